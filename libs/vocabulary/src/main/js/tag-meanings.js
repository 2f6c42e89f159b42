const ANY_VALUE = '*';
const NO_BUSINESS = '-';
const GENERIC_ENDING = / (store|shop|office|restaurant)$/i;

const rows = (text) => text.split('\n').filter((line) => line.trim() && !line.startsWith('#'));

/** Equal for a word and its plural, as in the importer's CategoryWords. */
const stem = (words) =>
  words
    .toLowerCase()
    .replace('&', 'and')
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/([^s])s$/, '$1')
    .replace(/(.{4})e$/, '$1')
    .replace(/y$/, 'i');

/**
 * Finds the category of a preset's tags in the importer's two tables. The importer asks only where a place belongs;
 * this also says whether the tags are what the category is, or just one of the things in it.
 */
export class TagMeanings {
  constructor(categoriesText, tagsText) {
    this.parents = new Map();
    this.byWord = new Map();
    this.byTag = new Map();
    this.readCategories(categoriesText);
    this.readTags(tagsText);
  }

  readCategories(text) {
    const ancestors = [];
    const categories = rows(text).map((line) => {
      const depth = line.search(/\S/) / 2;
      const [id, label, aliases = ''] = line.trim().split(/\s*\|\s*/);
      this.parents.set(id, ancestors[depth - 1]);
      ancestors[depth] = id;
      return { id, ranked: [[id], [label], aliases.split(',')] };
    });
    // An id beats a label, and a label an alias.
    for (const rank of [2, 1, 0]) {
      for (const { id, ranked } of [...categories].reverse()) {
        ranked[rank].filter(Boolean).forEach((word) => this.byWord.set(stem(word), id));
      }
    }
  }

  readTags(text) {
    for (const [category, ...columns] of rows(text).map((line) => line.trim().split(' | '))) {
      if (category !== NO_BUSINESS && !this.parents.has(category)) {
        throw new Error(`osm-tags.txt names the unknown category ${category}`);
      }
      for (const [key, values] of columns.map((column) => column.split('='))) {
        values.split(' ').forEach((value) => this.byTag.set(`${key}=${value}`, category));
      }
    }
  }

  isLeaf(category) {
    return ![...this.parents.values()].includes(category);
  }

  isUnder(category, ancestor) {
    return category !== undefined && (category === ancestor || this.isUnder(this.parents.get(category), ancestor));
  }

  /**
   * Returns the category, and whether it is `named` as the tag or the preset is. Undefined for tags that have no
   * category, or only that of `*`: a word for one rare kind of shop must not list every shop.
   */
  ofPreset({ tags, addTags = {} }, englishName) {
    const [main, ...details] = Object.entries(tags);
    // The preset of education=school also sets amenity=school, which is the tag that the importer reads.
    const added = Object.entries(addTags).filter(([key]) => !(key in tags) && this.byTag.has(`${key}=${main[1]}`));
    const [key, value] = [main, ...added].find((tag) => this.ofKind(...tag)) || main;
    const kind = this.ofKind(key, value);
    if (kind === undefined || kind === NO_BUSINESS) {
      return undefined;
    }
    if (details.length === 0) {
      return this.describe(kind, value, englishName);
    }
    const meanings = details.map((tag) => this.ofDetail(...tag, englishName));
    const { category } = meanings.find(Boolean) || { category: kind };
    // A detail that the table does not know, such as a church's denomination, makes the preset narrower.
    return meanings.every(Boolean) ? meanings[0] : this.describe(category, '', englishName);
  }

  ofDetail(key, value, englishName) {
    const category = this.byTag.get(`${key}=${value}`) || (key === 'cuisine' && this.byWord.get(stem(value)));
    return category && category !== NO_BUSINESS ? this.describe(category, value, englishName) : undefined;
  }

  ofKind(key, value) {
    const byWord = this.byTag.has(`${key}=${ANY_VALUE}`) ? this.byWord.get(stem(value)) : undefined;
    // A shop that sells barbecues is no restaurant, and one that sells religious goods is no church.
    const misread = ['restaurant', 'sights', 'worship'].some((branch) => this.isUnder(byWord, branch));
    return this.byTag.get(`${key}=${value}`) || (misread ? undefined : byWord);
  }

  describe(category, value, englishName) {
    const [byName, ...others] = [englishName, value, englishName.replace(GENERIC_ENDING, '')].map((words) =>
      this.byWord.get(stem(words)),
    );
    // amenity=cafe is imported as coffee, but its name is that of coffee's parent.
    if (this.isUnder(byName, category) || (byName === others[0] && this.isUnder(category, byName))) {
      return { category: byName, named: true };
    }
    return { category, named: others.includes(category) };
  }
}

const ANY_VALUE = '*';
const NO_BUSINESS = '-';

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
    this.firstTags = new Map();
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
        for (const tag of values.split(' ').map((value) => `${key}=${value}`)) {
          this.byTag.set(tag, category);
          this.firstTags.set(category, this.firstTags.get(category) || tag);
        }
      }
    }
  }

  isUnder(category, ancestor) {
    return category !== undefined && (category === ancestor || this.isUnder(this.parents.get(category), ancestor));
  }

  /**
   * Undefined for tags that have no category, or only that of `*`: a word for one rare kind of shop must not list
   * every shop. `named` says that the category is called as the tag or the preset is, and `first` that the category
   * has no children and the table gives this tag before its others.
   */
  ofPreset(tags, englishName) {
    const [[key, value], ...details] = Object.entries(tags);
    const kind = this.ofKind(key, value);
    if (kind === undefined || kind === NO_BUSINESS) {
      return undefined;
    }
    if (details.length === 0) {
      return this.describe(kind, key, value, englishName);
    }
    const detailed = details.map(([k, v]) => this.ofDetail(k, v, englishName)).find(Boolean);
    return detailed || { category: kind, named: false, first: false };
  }

  ofDetail(key, value, englishName) {
    const category = this.byTag.get(`${key}=${value}`) || (key === 'cuisine' && this.byWord.get(stem(value)));
    return category && category !== NO_BUSINESS ? this.describe(category, key, value, englishName) : undefined;
  }

  ofKind(key, value) {
    const byWord = this.byTag.has(`${key}=${ANY_VALUE}`) ? this.byWord.get(stem(value)) : undefined;
    // A shop that sells pasta or barbecues is no restaurant.
    return this.byTag.get(`${key}=${value}`) || (this.isUnder(byWord, 'restaurant') ? undefined : byWord);
  }

  describe(category, key, value, englishName) {
    const called = [value, englishName, englishName.replace(/ (store|shop|office|restaurant)$/i, '')].map((words) =>
      this.byWord.get(stem(words)),
    );
    // amenity=cafe is imported as coffee, but its name is that of coffee's parent.
    const ancestor = stem(called[0] || '') === stem(value) && this.isUnder(category, called[0]) && called[0];
    return {
      category: ancestor || category,
      named: Boolean(ancestor) || called.includes(category),
      first: this.firstTags.get(category) === `${key}=${value}` && ![...this.parents.values()].includes(category),
    };
  }
}

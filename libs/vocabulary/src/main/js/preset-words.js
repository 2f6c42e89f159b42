/** The field, or field and option, whose label is a word for each attribute. */
const ATTRIBUTE_LABELS = {
  wheelchair: ['wheelchair'],
  outdoor_seating: ['outdoor_seating'],
  takeaway: ['takeaway'],
  vegetarian: ['diet_multi vegetarian'],
  vegan: ['diet_multi vegan'],
  gluten_free: ['diet_multi gluten_free'],
  halal: ['diet_multi halal'],
  kosher: ['diet_multi kosher'],
  lactose_free: ['diet_multi lactose_free'],
  organic: ['organic'],
  wifi: ['internet_access', 'internet_access wlan'],
  delivery: ['delivery'],
  drive_through: ['drive_through'],
  reservations: ['reservation'],
  dogs: ['dog_check'],
  changing_table: ['changing_table'],
  toilets: ['toilets'],
  atm: ['atm'],
  cards: ['payment_multi cards', 'payment_multi credit_cards', 'payment_multi debit_cards'],
  contactless: ['payment_multi contactless'],
  air_conditioning: ['air_conditioning'],
  self_service: ['self_service'],
};
/** A term of more kinds of thing than this says little about any of them. */
const MAX_KINDS_PER_TERM = 2;
/** Nor does a word, such as "service", that is a part of the phrases of more kinds than this. */
const MAX_KINDS_PER_WORD = 3;
const MAX_WORDS = 5;
const DENSE_SCRIPT = /[\p{Script=Han}\p{Script=Hangul}]/u;
/** What is in brackets, and the Japanese endings "in general" and "or not". */
const REMARK = /[(（].*?[)）]|全般$|有無$/g;
const PLAIN_PHRASE = /^\p{L}[\p{L}\p{M}\p{N}\p{Cf} '’&.・·׳״"-]*$/u;

const tidy = (text) => text.normalize('NFC').replace(/İ/g, 'i').toLowerCase().replace(/\s+/g, ' ').trim();
const isUsable = (phrase) => PLAIN_PHRASE.test(phrase) && !/-$|\. /.test(phrase) && phrase.split(' ').length <= MAX_WORDS;
const isLongEnough = (term) => term.length >= (DENSE_SCRIPT.test(term) ? 2 : /[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(term) ? 3 : 4);

function addTo(map, key, value) {
  map.set(key, (map.get(key) || new Set()).add(value));
}

/** "Bar / Pub" is two names, but what follows the slash in "Shop for tea/coffee" is no name by itself. */
function splitLabel(label) {
  const parts = tidy(label.replace(REMARK, '')).split(/\s*[/／,，、;]\s*/);
  return parts.filter((part, i) => isUsable(part) && (i === 0 || !parts[0].includes(' ') || part.includes(' ')));
}

function labelsOf({ name = '', aliases = '' }) {
  return [name, ...aliases.split('\n')].filter(Boolean);
}

function termsOf({ terms = '' }) {
  return terms.split(/[,，、،;\n]/).map(tidy).filter(isUsable);
}

function fieldLabel(translation, field, option) {
  const { label, options = {} } = (translation.fields || {})[field] || {};
  const text = option ? options[option] : label;
  return (text && text.title) || text || '';
}

function attributeWords(translations) {
  const labels = (sources) => translations.flatMap((each) => sources.map((it) => fieldLabel(each, ...it.split(' '))));
  return Object.entries(ATTRIBUTE_LABELS)
    .map(([attribute, sources]) => [attribute, new Set(labels(sources).flatMap(splitLabel))])
    .filter(([, phrases]) => phrases.size > 0);
}

/** Turns the translations of the presets into the lines of a vocabulary file. */
export class PresetWords {
  constructor(presets, english, tagMeanings) {
    this.presets = presets;
    this.tagMeanings = tagMeanings;
    this.englishPhrases = new Set(
      Object.values(english.presets).flatMap((text) => [...labelsOf(text).flatMap(splitLabel), ...termsOf(text)]),
    );
    const known = (entries) => new Map(entries.filter(([, meaning]) => meaning));
    this.meanings = known(
      Object.entries(presets)
        .filter(([, { tags }]) => Object.keys(tags).length > 0)
        .map(([id, preset]) => [id, tagMeanings.ofPreset(preset, (english.presets[id] || {}).name || '')]),
    );
    // The only preset of a category without children is that category, however it is called.
    const all = [...this.meanings.values()];
    for (const meaning of all.filter(({ category }) => tagMeanings.isLeaf(category))) {
      meaning.named = meaning.named || all.every((other) => other === meaning || other.category !== meaning.category);
    }
    this.cuisines = known(
      Object.keys(english.fields.cuisine.options).map((value) => [
        value,
        tagMeanings.ofDetail('cuisine', value, fieldLabel(english, 'cuisine', value)),
      ]),
    );
  }

  /** @param translations those of one language's locales */
  of(translations, isEnglish) {
    const texts = translations.flatMap((translation) => Object.entries(translation.presets || {}));
    const labelled = [...this.presetNames(texts), ...this.cuisineNames(translations)];
    const categoriesByName = new Map();
    labelled
      .filter(([, { named }]) => named)
      .forEach(([name, { category }]) => addTo(categoriesByName, name, category));

    const names = new Map();
    const offers = new Map();
    for (const [name, categories] of categoriesByName) {
      // A translator may call a sushi restaurant just "restaurant".
      const all = [...categories];
      const broadest = all.filter((each) => !all.some((other) => other !== each && this.tagMeanings.isUnder(each, other)));
      broadest.forEach((category) => addTo(names, category, name));
    }
    const attributes = attributeWords(translations);
    const taken = new Set([...categoriesByName.keys(), ...attributes.flatMap(([, phrases]) => [...phrases])]);
    [...labelled, ...this.specificTerms(texts, isEnglish)]
      .filter(([phrase]) => !taken.has(phrase))
      .forEach(([phrase, { category }]) => addTo(offers, category, phrase));

    const list = (phrases = []) => [...phrases].sort().join(', ');
    const lines = [...new Set([...names.keys(), ...offers.keys()])]
      .sort()
      .map((category) => `${category} | ${list(names.get(category))} | ${list(offers.get(category))}`);
    attributes.forEach(([attribute, phrases]) => lines.push(`@${attribute} | ${list(phrases)}`));
    return { text: lines.map((line) => `${line.trim()}\n`).join(''), namedCategories: names.size };
  }

  presetNames(texts) {
    const isDetailed = (id) => Object.keys(this.presets[id].tags).length > 1;
    return texts
      .filter(([id]) => this.meanings.has(id))
      .flatMap(([id, text]) =>
        labelsOf(text)
          // Without its brackets, "Fast food (pizza)" is not a word for pizza.
          .filter((label) => !isDetailed(id) || !/[(（]/.test(label))
          // In Japanese, a dot joins a kind to its detail, or else separates two names.
          .map((label) => (isDetailed(id) ? label : label.replace(/・/g, '/')))
          .flatMap(splitLabel)
          .map((name) => [name, this.meanings.get(id)]),
      );
  }

  cuisineNames(translations) {
    return translations.flatMap((translation) =>
      [...this.cuisines].flatMap(([value, meaning]) =>
        splitLabel(fieldLabel(translation, 'cuisine', value)).map((name) => [name, meaning]),
      ),
    );
  }

  /** Terms help a mapper to find a preset in a list, so many are only loosely related to it. */
  specificTerms(texts, isEnglish) {
    const kindOf = (id) => (this.meanings.has(id) ? this.meanings.get(id).category : id.split('/', 2).join('/'));
    const kindsByTerm = new Map();
    const kindsByWord = new Map();
    const presetNames = new Set();
    for (const [id, text] of texts) {
      termsOf(text).forEach((term) => addTo(kindsByTerm, term, kindOf(id)));
      const names = labelsOf(text).flatMap(splitLabel);
      names.forEach((name) => presetNames.add(name));
      for (const phrase of [...names, ...termsOf(text)]) {
        [phrase, ...phrase.split(/[ -]/)].forEach((word) => addTo(kindsByWord, word, kindOf(id)));
      }
    }
    const isSpecific = (term) =>
      isLongEnough(term) &&
      kindsByTerm.get(term).size <= MAX_KINDS_PER_TERM &&
      kindsByWord.get(term).size <= MAX_KINDS_PER_WORD &&
      !presetNames.has(term) &&
      (isEnglish || !this.englishPhrases.has(term));
    const hasOwnTerms = ({ tags }) => !tags.cuisine && !Object.values(tags).includes('*');
    return texts
      .filter(([id]) => this.meanings.has(id) && hasOwnTerms(this.presets[id]))
      .flatMap(([id, text]) => termsOf(text).filter(isSpecific).map((term) => [term, this.meanings.get(id)]));
  }
}

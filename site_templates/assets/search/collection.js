// Mirrors indexer/collection.py, over the exported weights instead of Whoosh.

const CARDS = DATA.cards.map(([game, names, titleWords]) => ({ game, names, titleWords }));
const ENTRIES = DATA.entries.map(([id, title, path, text]) => ({ id, title, path, text }));
const SYNONYMS = new Map(DATA.synonyms);
const PACKED_POSTINGS = new Map(DATA.postings);
const COMPANIONS = new Map(DATA.companions);

const inFamily = (game, of) => game === of || game === COMPANIONS.get(of);
const synonyms = (firstTerm) => SYNONYMS.get(firstTerm) ?? [];

/** [entry number, weight] pairs. */
const postings = memoized((term) => {
  const packed = PACKED_POSTINGS.get(term) ?? [];
  const found = [];
  for (let index = 0, number = 0; index < packed.length; index += 2) found.push([(number += packed[index]), packed[index + 1]]);
  return found;
});

function rarity(term) {
  const found = postings(term).length;
  return found ? Math.log(1 + CARDS.length / (found + 2)) : 0;
}

const wordSequence = memoized((number) => {
  const { title, text } = ENTRIES[number];
  return ` ${[...foldedWords(title), ".", ...foldedWords(text)].join(" ")} `;
});

function withPhrase(phrase) {
  return [...ENTRIES.keys()].filter((number) => wordSequence(number).includes(` ${phrase.join(" ")} `));
}

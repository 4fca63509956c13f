// Mirrors indexer/collection.py, over the exported weights instead of Whoosh.

const CARDS = DATA.cards.map(([game, names, titleWords]) => ({ game, names: names.split("|"), titleWords }));
const ENTRIES = unpackedEntries(DATA.entries);
const SYNONYMS = new Map();
for (const synonym of DATA.synonyms) {
  const [first] = synonym[0].split(" ");
  SYNONYMS.set(first, [...(SYNONYMS.get(first) ?? []), synonym]);
}
const COMPANIONS = new Map(DATA.companions);

const inFamily = (game, of) => game === of || game === COMPANIONS.get(of);
const synonyms = (firstTerm) => SYNONYMS.get(firstTerm) ?? [];

const postings = unpackedPostings(DATA.postings);

function rarity(term) {
  const found = postings(term).length;
  return found ? Math.log(1 + CARDS.length / (found + 2)) : 0;
}

const wordSequence = memoized(({ title, text }) => ` ${[...foldedWords(title), ".", ...foldedWords(text)].join(" ")} `);

function withPhrase(phrase) {
  return [...ENTRIES.keys()].filter((number) => wordSequence(ENTRIES[number]).includes(` ${phrase.join(" ")} `));
}

// Mirrors indexer/collection.py, over the exported weights instead of Whoosh.

const CARDS = DATA.cards.map(([game, names, titleWords]) => ({ game, names, titleWords }));
const ENTRIES = DATA.entries.map(([id, title, path, text]) => ({ id, title, path, text }));
const SYNONYMS = new Map(DATA.synonyms);
const COMPANIONS = new Map(DATA.companions);

const inFamily = (game, of) => game === of || game === COMPANIONS.get(of);
const synonyms = (firstTerm) => SYNONYMS.get(firstTerm) ?? [];

/** A function from a term to its [entry number, weight] pairs. */
function unpackedPostings(byTerm) {
  return memoized((term) => {
    const packed = byTerm.get(term) ?? [];
    const found = [];
    for (let index = 0, number = 0; index < packed.length; index += 2) found.push([(number += packed[index]), packed[index + 1]]);
    return found;
  });
}

const postings = unpackedPostings(new Map(DATA.postings));

function rarity(term) {
  const found = postings(term).length;
  return found ? Math.log(1 + CARDS.length / (found + 2)) : 0;
}

const wordSequence = memoized(({ title, text }) => ` ${[...foldedWords(title), ".", ...foldedWords(text)].join(" ")} `);

function withPhrase(phrase) {
  return [...ENTRIES.keys()].filter((number) => wordSequence(ENTRIES[number]).includes(` ${phrase.join(" ")} `));
}

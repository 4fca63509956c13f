// Undoes the packing of indexer/export.py.

const numbersIn = (text) => Array.from(text, (character) => character.codePointAt(0)).map((code) => code - (code < 0xd800 ? 35 : 35 + 0x800));

function frontDecoded(text) {
  let word = "";
  return text ? text.split(" ").map((coded) => (word = word.slice(0, Number(coded[0])) + coded.slice(1))) : [];
}

const unpackedEntries = ([ids, titles, paths, texts]) => ids.map((id, at) => ({ id, title: titles[at], path: paths[at], text: texts[at] }));

/** A function from a term to its [entry number, weight] pairs. */
function unpackedPostings([terms, allGaps, weights]) {
  const gaps = allGaps.split(" ");
  const places = new Map();
  let start = 0;
  frontDecoded(terms).forEach((term, at) => {
    places.set(term, [gaps[at], start]);
    start += gaps[at].length - (gaps[at].match(/[\ud800-\udbff]/g)?.length ?? 0);
  });
  return memoized((term) => {
    const [own, first] = places.get(term) ?? ["", 0];
    let number = 0;
    return numbersIn(own).map((gap, at) => [(number += gap), weights.charCodeAt(first + at) - 35]);
  });
}

// Mirrors french/spelling.py and indexer/lexicon.py.

const SOUND_RULES = compile(LANGUAGE.soundRules, "g");
const SPELLINGS = frontDecoded(DATA.words[0]).map((spelt, index) => {
  const [written, folded = fold(written)] = spelt.split("|");
  return { folded, written, prominence: DATA.words[1].charCodeAt(index) - 35, letters: letterBits(folded) };
});
const KNOWN_WORDS = new Set(SPELLINGS.map((spelling) => spelling.folded));

const sound = memoized((word) => {
  for (const [pattern, replacement] of SOUND_RULES) word = word.replace(pattern, replacement);
  return word.replace(/(.)\1+/g, "$1");
});

function distance(first, second, limit) {
  let start = 0;
  while (start < first.length && first[start] === second[start]) start++;
  [first, second] = [first.slice(start), second.slice(start)];
  if (!first || !second) return Math.min(first.length + second.length, limit + 1);
  if (limit === 0 || Math.abs(first.length - second.length) > limit) return limit + 1;
  const rests = [[first.slice(1), second.slice(1)], [first.slice(1), second], [first, second.slice(1)]];
  if (first[0] === second[1] && first[1] === second[0]) rests.push([first.slice(2), second.slice(2)]);
  return 1 + Math.min(...rests.map(([one, other]) => distance(one, other, limit - 1)));
}

function letterBits(word) {
  let bits = 0;
  for (const letter of word) bits |= 1 << letter.codePointAt(0) % 31;
  return bits;
}

function bitCount(bits) {
  let count = 0;
  for (; bits; bits &= bits - 1) count++;
  return count;
}

const termOf = (spelling) => analyse(spelling.written)[0].term;

/** From [rank, spelling] pairs: lowest rank first, then the most prominent; each word once. */
function bestSpellings(ranked) {
  const alphabetical = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
  ranked.sort(([r, a], [s, b]) => r - s || b.prominence - a.prominence || alphabetical(a.folded, b.folded));
  const unique = new Map();
  for (const [, spelling] of ranked) if (!unique.has(spelling.folded)) unique.set(spelling.folded, spelling);
  return [...unique.values()];
}

function similar(word, lengthGap, letterGap) {
  const bits = letterBits(word);
  return SPELLINGS.filter((spelling) => Math.abs(spelling.folded.length - word.length) <= lengthGap)
    .map((spelling) => [bitCount(spelling.letters ^ bits), spelling])
    .filter(([unshared]) => unshared <= letterGap);
}

function completions(prefix) {
  const found = SPELLINGS.filter((spelling) => spelling.folded.startsWith(prefix));
  return bestSpellings(found.map((spelling) => [0, spelling])).slice(0, TUNING.most_completions);
}

function corrections(word) {
  if (word.length < 4) return [];
  const slips = word.length >= 8 ? 2 : 1;
  const key = sound(word);
  const found = [];
  for (const [, spelling] of similar(word, 2, 2 * slips)) {
    const apart = distance(word, spelling.folded, slips);
    if (apart <= slips) found.push([2 * apart - (sound(spelling.folded) === key), spelling]);
  }
  if (key.length >= 4) {
    for (const spelling of SPELLINGS) if (sound(spelling.folded) === key) found.push([2, spelling]);
  }
  const closest = Math.min(...found.map(([rank]) => rank));
  return bestSpellings(found.filter(([rank]) => rank <= closest + 1)).slice(0, TUNING.most_corrections);
}

function nearest(word) {
  const slips = word.length >= 4 ? Math.min(3, Math.floor(word.length / 2)) : 0;
  const pool = bestSpellings(similar(word, slips, 4)).slice(0, TUNING.nearest_pool);
  const found = pool.map((spelling) => [distance(word, spelling.folded, slips), spelling]);
  return bestSpellings(found.filter(([apart]) => apart <= slips))[0];
}

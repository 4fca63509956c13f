// Mirrors french/ and indexer/analyser.py, on the tables that they export.

const LANGUAGE = DATA.language;
const TUNING = DATA.tuning;
const TOKEN = new RegExp(LANGUAGE.token, "gu");
const STOPWORDS = new Set(LANGUAGE.stopwords);
const FIXED = new Map(LANGUAGE.fixed);
const MERGED = new Map(LANGUAGE.merged);
const compile = (rules, flags) => rules.map(([pattern, text]) => [new RegExp(pattern, flags), text]);
const PLURAL_RULES = compile(LANGUAGE.pluralRules, "");
const SUFFIX_RULES = compile(LANGUAGE.suffixRules, "");
const [DIE, DIE_SPELLINGS, BEFORE_DIE, AFTER_DIE] = LANGUAGE.die;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Remembers the result for each argument. */
function memoized(compute) {
  const known = new Map();
  return (key) => (known.has(key) ? known.get(key) : known.set(key, compute(key)).get(key));
}

const fold = memoized((text) => {
  const bare = text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "");
  return [...bare].map((letter) => LANGUAGE.foldings[letter] ?? letter).join("");
});

function tokenize(text) {
  return [...text.matchAll(TOKEN)]
    .map((match) => ({ written: match[0], folded: fold(match[0]), start: match.index, end: match.index + match[0].length }))
    .filter((token) => token.folded);
}

function applyRules(rules, word) {
  for (const [pattern, ending] of rules) {
    const match = pattern.exec(word);
    if (match) word = match[1] + ending;
  }
  return word;
}

const singular = (word) => applyRules(PLURAL_RULES, word);

const stem = memoized((word) => {
  word = singular(word);
  if (FIXED.has(word)) return FIXED.get(word);
  word = applyRules(SUFFIX_RULES, word);
  return MERGED.get(word) ?? word;
});

function analyse(text) {
  return tokenize(text).map(({ written, folded, start, end }, index, tokens) => {
    if (folded === "de" || folded === "des") {
      const before = tokens[index - 1]?.folded ?? "";
      const after = tokens[index + 1]?.folded ?? "";
      const spelt = DIE_SPELLINGS.includes(written.toLowerCase()) && after !== "que" && after !== "qu";
      if (spelt || after.startsWith(AFTER_DIE) || (folded === "de" && BEFORE_DIE.includes(before))) {
        return { folded, term: DIE, stop: false, start, end };
      }
    }
    const stop = STOPWORDS.has(folded);
    return { folded, term: stop ? folded : stem(folded), stop, start, end };
  });
}

const terms = (text) => analyse(text).filter((word) => !word.stop).map((word) => word.term);
const foldedWords = (text) => tokenize(text).map((token) => token.folded);

// Mirrors indexer/official.py, for a site that was built with the Comprehensive Rules.

const OFFICIAL = DATA.official && {
  entries: unpackedEntries(DATA.official.entries),
  postings: unpackedPostings(DATA.official.postings),
  stopwords: new Set(DATA.official.stopwords),
};

function wantedTerms(text, query) {
  const meant = new Map();
  for (const [found] of readIn("magic", query.ideas).flatMap(([, readings]) => readings.flat())) {
    for (const [term, confidence] of found) meant.set(term, Math.max(confidence, meant.get(term) ?? 0));
  }
  const sure = [...meant].filter(([, confidence]) => confidence >= TUNING.official_guess);
  const typed = analyse(text).filter((word) => !word.stop && !OFFICIAL.stopwords.has(word.folded));
  return new Map([...new Map([...sure, ...typed.map((word) => [word.term, 1])])].slice(0, TUNING.most_ideas));
}

function rankRules(wanted, phrases, limit) {
  const holdsPhrases = (number) => phrases.every((phrase) => wordSequence(OFFICIAL.entries[number]).includes(` ${phrase.join(" ")} `));
  const sums = new Map(phrases.length ? [...OFFICIAL.entries.keys()].filter(holdsPhrases).map((number) => [number, [0, 0]]) : []);
  let total = 0;
  for (const [term, confidence] of wanted) {
    const found = OFFICIAL.postings(term);
    const rarity = found.length ? confidence * Math.log(1 + OFFICIAL.entries.length / (found.length + 2)) : 0;
    total += rarity;
    for (const [number, weight] of found) {
      if (phrases.length && !sums.has(number)) continue;
      const [strength, coverage] = sums.get(number) ?? [0, 0];
      sums.set(number, [strength + (rarity * weight) / 100, coverage + rarity]);
    }
  }
  const best = ordered([...sums].map(([number, [strength, coverage]]) => [number, (strength + coverage / 2) / (total || 1)]));
  return best.slice(0, limit).filter(([, score]) => score >= best[0][1] * TUNING.official_share);
}

function isEnglish(text) {
  const words = analyse(text).filter((word) => !word.stop);
  const foreign = words.filter(({ folded, term }) => !KNOWN_WORDS.has(folded) && (OFFICIAL.stopwords.has(folded) || OFFICIAL.postings(term).length));
  const isNumber = /^(cr|r[eè]gle)?[0-9]{3}(\.[0-9]{1,3}([a-z]{1,2})?)?\.?$/.test(text.toLowerCase().replace(/\s/g, ""));
  return isNumber || (words.length > 1 && 2 * foreign.length >= words.length);
}

function withRules(text, query, french, limit) {
  const rulesFirst = isEnglish(text);
  if (!rulesFirst && french.length && !inFamily(french[0].game, "magic")) return french;
  const wanted = wantedTerms(text, query);
  const asIdeas = [...wanted.keys()].map((term) => [1, [[[new Map([[term, 1]]), 1]]]]);
  const rules = rankRules(wanted, query.phrases, rulesFirst || !french.length ? limit : TUNING.most_rules).map(([number, score]) => {
    const entry = OFFICIAL.entries[number];
    return { ...entry, game: "magic", ...snippet(entry, asIdeas, query.phrases), score };
  });
  const [leading, other] = rulesFirst ? [rules, french] : [french, rules];
  const keyed = [...leading.map((hit, at) => [2 * at, hit]), ...other.map((hit, at) => [2 * at + 3, hit])];
  return keyed.sort(([one], [another]) => one - another).map(([, hit]) => hit).slice(0, limit);
}

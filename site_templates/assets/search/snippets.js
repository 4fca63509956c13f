// Mirrors indexer/snippets.py.

const PASSAGE = new RegExp(LANGUAGE.passage, "gu");

const passages = memoized((number) =>
  [...ENTRIES[number].text.matchAll(PASSAGE)].map(([text]) => ({ text, held: new Set(terms(text)) })),
);

/** `wanted` has, for each idea of the query, its terms and its weight. */
function snippet(number, wanted, phrases) {
  const titled = new Set(terms(ENTRIES[number].title));
  const inTitle = ([group]) => group.some((term) => titled.has(term));
  const worth = (idea) => idea[1] * (inTitle(idea) ? TUNING.shown_in_title : 1);
  let [best, bestScore] = ["", -1];
  passages(number).forEach(({ text, held }, index) => {
    const shown = wanted.filter(([group]) => group.some((term) => held.has(term))).map(worth);
    let score = sum(shown);
    if (index === 0) score += sum(wanted.filter(inTitle).map(worth));
    if (phrases.length && (shown.length || !wanted.length) && phraseWords(analyse(text), phrases).length) score += 1000;
    if (score > bestScore + 1e-9) [best, bestScore] = [text, score];
  });
  const everything = new Set(wanted.flatMap(([group]) => group));
  const words = analyse(best);
  const quoted = phraseWords(words, phrases);
  const shown = words.filter((word) => (!word.stop && everything.has(word.term)) || quoted.includes(word));
  return { snippet: best, highlights: shown.map((word) => [word.start, word.end]) };
}

function phraseWords(words, phrases) {
  const at = (phrase, start) => phrase.every((word, offset) => words[start + offset]?.folded === word);
  return phrases.flatMap((phrase) =>
    words.flatMap((_, start) => (at(phrase, start) ? words.slice(start, start + phrase.length) : [])),
  );
}

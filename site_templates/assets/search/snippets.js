// Mirrors indexer/snippets.py.

const PASSAGE = new RegExp(LANGUAGE.passage, "gu");

const passages = memoized((entry) => [...entry.text.matchAll(PASSAGE)].map(([text]) => ({ text, held: terms(text) })));

function snippet(entry, wanted, phrases) {
  const everything = new Set(wanted.flatMap(([, readings]) => readings.flat()).flatMap(([found]) => [...found.keys()]));
  const inTitle = terms(entry.title);
  let [best, bestScore] = ["", -1];
  passages(entry).forEach(({ text, held }, index) => {
    const shown = held.filter((term) => everything.has(term));
    let score = worth(wanted, [...shown, ...inTitle]) + TUNING.shown_in_title * worth(wanted, shown);
    if (index === 0) score += TUNING.shown_in_title * worth(wanted, inTitle);
    if (phrases.length && (shown.length || !wanted.length) && phraseWords(analyse(text), phrases).length) score += 1000;
    if (score > bestScore + 1e-9) [best, bestScore] = [text, score];
  });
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

// Mirrors indexer/search.py.

Arbitre.search = (text, game, limit, { frenchOnly = false } = {}) => {
  if ([...text].length > DATA.longestQuery) return { error: "La recherche dépasse la limite de 2 000 caractères." };
  const query = readQuery(text);
  const results = rank(query, game, limit).map(([number, score]) => {
    const { game } = CARDS[number];
    return { ...ENTRIES[number], game, ...snippet(ENTRIES[number], readIn(game, query.ideas), query.phrases), score };
  });
  if (!OFFICIAL || frenchOnly || (game && !inFamily(game, "magic"))) return { query: text, suggestion: query.suggestion, results };
  return { query: text, suggestion: isEnglish(text) ? null : query.suggestion, results: withRules(text, query, results, limit) };
};

// Cut the entries into passages between keystrokes, so that no keystroke has to.
(function prepare(number = 0) {
  const until = performance.now() + 4;
  while (number < ENTRIES.length && performance.now() < until) passages(ENTRIES[number++]);
  if (number < Math.min(ENTRIES.length, 500)) setTimeout(prepare, 10, number);
})();

// Mirrors indexer/search.py.

Arbitre.search = (text, game, limit) => {
  if ([...text].length > DATA.longestQuery) return { error: "La recherche dépasse la limite de 2 000 caractères." };
  const query = readQuery(text);
  const results = rank(query, game, limit).map(([number, score]) => {
    const { game } = CARDS[number];
    return { ...ENTRIES[number], game, ...snippet(number, readIn(game, query.ideas), query.phrases), score };
  });
  return { query: text, suggestion: query.suggestion, results };
};

// Cut the entries into passages between keystrokes, so that no keystroke has to.
(function prepare(number = 0) {
  const until = performance.now() + 4;
  while (number < ENTRIES.length && performance.now() < until) passages(number++);
  if (number < Math.min(ENTRIES.length, 500)) setTimeout(prepare, 10, number);
})();

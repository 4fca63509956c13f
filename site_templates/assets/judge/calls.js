// The judge's two calls. Each gives a ruling, or {error}.

Arbitre.check = (check, facts, house) => inPython("check", { check, facts }, house);

/** The worker cannot search: when it needs entries, it says for which words. */
Arbitre.ask = async (question, game, facts, house) => {
  const found = Object.create(null);
  for (;;) {
    const answer = await inPython("ask", { question, game: game ?? "", facts, found }, house);
    if (!answer.search) return answer;
    const [words, within] = answer.search;
    if (!Arbitre.search) await Arbitre.loadScript("recherche.js").catch(() => {});
    found[words] = (Arbitre.search?.(words, within ?? "", 5, { frenchOnly: true }).results ?? []).map((hit) => hit.id);
  }
};

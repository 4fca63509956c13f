// The judge's two calls. Each gives a ruling, or {error}.

/** The worker has neither search nor the cards: it says what it needs, and is called again with that. */
async function supplied(method, args, house) {
  let cards = DATA.hasCards ? {} : null;
  for (;;) {
    const answer = await inPython(method, { ...args, cards }, house);
    if (answer.names) {
      const named = await lookUp(answer.names);
      cards = named && { ...cards, ...named };
    } else if (answer.search) {
      const [words, within] = answer.search;
      if (!Arbitre.search) await Arbitre.loadScript("recherche.js").catch(() => {});
      args.found[words] = (Arbitre.search?.(words, within ?? "", 5, { frenchOnly: true }).results ?? []).map((hit) => hit.id);
    } else {
      return DATA.hasCards && !cards ? { ...answer, notices: [...(answer.notices ?? []), NO_CARDS] } : answer;
    }
  }
}

Arbitre.check = (check, facts, house) => supplied("check", { check, facts }, house);
Arbitre.ask = (question, game, facts, house) => supplied("ask", { question, game: game ?? "", facts, found: Object.create(null) }, house);

// The box in the header, for a keyword or a question. While it holds one, results replace the page.

/** A few words are a search. A sentence, or anything that ends with a question mark, goes to the judge. */
function isQuestion(text) {
  const words = text.trim().split(/\s+/).length;
  return engine.isBuiltIn && !text.includes('"') && (words >= 7 || (words >= 3 && text.includes("?")));
}

onReady(() => {
  const input = document.querySelector(".finder input");
  const panel = document.querySelector(".found");
  const status = panel.querySelector(".found-status");
  const list = panel.querySelector(".hits");
  const toJudge = panel.querySelector(".to-ask");
  const filters = [...panel.querySelectorAll(".filters button")];
  const onSearchPage = document.body.dataset.page === "search";
  let game = "";
  let loading;
  let remembering;
  let readingAt = 0;

  const loadIndex = () => (loading ??= loadScript("recherche.js"));
  const address = () => toFragment({ q: input.value, jeu: game });

  async function show() {
    const searching = input.value.trim() !== "";
    if (searching && panel.hidden) readingAt = scrollY;
    if (searching || !panel.hidden) {
      panel.hidden = !searching;
      scrollTo(0, searching ? 0 : readingAt);
    }
    for (const button of filters) {
      if (button.ariaPressed !== String(button.value === game)) button.ariaPressed = button.value === game;
    }
    if (!searching) return list.replaceChildren();
    offerTheJudge();
    if (Arbitre.search) return showResults();
    status.textContent = "Chargement de l'index…";
    try {
      await loadIndex();
      if (!panel.hidden) showResults();
    } catch {
      loading = null;
      status.textContent = "L'index de recherche n'a pas pu être chargé. Vérifiez la connexion, puis réessayez.";
    }
  }

  function offerTheJudge() {
    toJudge.hidden = !engine.isBuiltIn || input.value.trim().split(/\s+/).length < 3;
    toJudge.href = `${root}juge.html${address()}`;
    toJudge.classList.toggle("likely", isQuestion(input.value));
    toJudge.querySelector("q").textContent = frenchSpaces(input.value.trim().slice(0, 400));
  }

  function showResults() {
    const found = Arbitre.search(input.value, game, 10);
    if (found.error) {
      status.textContent = frenchSpaces(found.error);
      return list.replaceChildren();
    }
    const count = found.results.length;
    const summary = count > 1 ? `Les ${count} meilleurs résultats.` : count ? "1 résultat." : "Aucun résultat.";
    status.replaceChildren(summary, ...(found.suggestion ? suggestion(found.suggestion) : []));
    place(found.results);
  }

  /** From one letter to the next most results stay. Laying them out again would cost more than the search. */
  function place(hits) {
    const keys = hits.map((hit) => JSON.stringify([hit.id, hit.snippet, hit.highlights]));
    for (const item of [...list.children]) if (!keys.includes(item.key)) item.remove();
    keys.forEach((key, index) => {
      const item = [...list.children].find((each) => each.key === key) ?? Object.assign(result(hits[index]), { key });
      if (list.children[index] !== item) list.insertBefore(item, list.children[index] ?? null);
    });
  }

  function suggestion(text) {
    const link = element("a", { href: `${root}recherche.html${toFragment({ q: text, jeu: game })}` }, text);
    return [" Vouliez-vous dire «\u00a0", link, "\u00a0»\u00a0?"];
  }

  function result(hit) {
    const snippet = frenchSpaces(hit.snippet);
    const words = new Set(hit.highlights.map(([start, end]) => hit.snippet.slice(start, end)));
    const state = toFragment({ mots: [...words].join(" "), passage: passageKey(hit.snippet).slice(0, 60) });
    const link = element(
      "a",
      { href: `${root}${hit.id}.html${state}`, "data-entry": hit.id, "data-game": hit.game },
      element("strong", {}, frenchSpaces(hit.title)),
      element("span", { class: "path" }, frenchSpaces(hit.path.join(" › "))),
      element("span", { class: "snippet" }, marked(snippet, hit.highlights, rich)),
    );
    return element("li", {}, link);
  }

  /** So that Back finds the results again. */
  function remember() {
    clearTimeout(remembering);
    if (onSearchPage) history.replaceState(null, "", address());
    else history.replaceState({ query: input.value, game }, "");
  }

  function update() {
    remember();
    show();
  }

  /** Writing the history at each letter is slow, and Safari refuses it past a hundred times. */
  function typed() {
    clearTimeout(remembering);
    remembering = setTimeout(remember, 400);
    show();
  }

  function followAddress() {
    clearTimeout(remembering);
    const state = fragment();
    if (!state.has("q") && location.hash.length > 1 && !state.has("jeu")) return; // A place in the page.
    input.value = state.get("q") ?? "";
    game = filters.some((button) => button.value === state.get("jeu")) ? state.get("jeu") : "";
    show();
  }

  function clear() {
    input.value = "";
    update();
  }

  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const stops = [input, ...(toJudge.hidden ? [] : [toJudge]), ...list.querySelectorAll("a")];
    const at = stops.indexOf(document.activeElement);
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "/" && !event.target.matches("input, textarea, dialog *")) {
      input.focus();
      input.select();
    } else if (event.key === "Escape" && !panel.hidden) {
      clear();
      input.focus();
    } else if (move && at >= 0 && !panel.hidden) {
      stops[at + move]?.focus();
    } else return;
    event.preventDefault();
  }

  input.addEventListener("focus", () => loadIndex().catch(() => (loading = null)), { once: true });
  input.addEventListener("input", typed);
  input.form.addEventListener("submit", (event) => {
    event.preventDefault();
    remember();
    if (isQuestion(input.value)) toJudge.click();
    else if (onSearchPage) list.querySelector("a")?.focus();
    else location.href = `${root}recherche.html${address()}`;
  });
  for (const button of filters) {
    button.addEventListener("click", () => {
      game = button.value;
      update();
    });
  }
  // A link may lead to this very page, which then does not load again.
  panel.addEventListener("click", (event) => {
    remember();
    if (onSearchPage || event.target.closest("a")?.pathname !== location.pathname) return;
    clear();
    input.blur();
  });
  document.addEventListener("keydown", onKey);
  Arbitre.editInBox = (text) => {
    input.value = text;
    input.focus();
    update();
  };
  addEventListener("hashchange", onSearchPage ? followAddress : clear);
  if (onSearchPage) followAddress();
  else {
    input.value = history.state?.query ?? input.value;
    game = history.state?.game ?? "";
    show();
  }
});

/** The text as strings and <mark> elements. `draw` makes the nodes of each stretch. */
function marked(text, spans, draw = (stretch) => stretch) {
  const parts = [];
  let done = 0;
  for (const [start, end] of spans) {
    parts.push(draw(text.slice(done, start)), element("mark", {}, draw(text.slice(start, end))));
    done = end;
  }
  return [...parts, draw(text.slice(done))];
}

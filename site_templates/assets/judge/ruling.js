// A ruling as a card: the verdict first.

const [SYMBOL_PATTERN, SYMBOL_PICTURES] = DATA.symbols;
const TITLES = DATA.digest[0][2];

/** The text, with its mana symbols drawn. */
function rich(text) {
  return frenchSpaces(text).split(new RegExp(SYMBOL_PATTERN)).map((part, index) => {
    if (index % 3 === 0 || part === undefined) return part;
    if (index % 3 === 1) return element("span", { class: "generic" }, part);
    return element("img", { class: "symbol", src: SYMBOL_PICTURES[part], alt: `{${part}}` });
  });
}

function section(title, tag, items) {
  return items.length > 0 && [element("h2", {}, title), element(tag, {}, items.map((item) => element("li", {}, item)))];
}

/** One line for all that concerns one creature. */
function byOwner(facts) {
  const lines = new Map();
  for (const { owner, text, detail } of facts) lines.set(owner ?? text, owner ? [...(lines.get(owner) ?? []), detail] : []);
  return [...lines].map(([start, details]) => (details.length ? `${start} : ${details.join(", ")}` : start));
}

function step({ text, cites, rules }) {
  const sources = [
    ...cites.map((id) => element("a", { href: `${id}.html` }, TITLES[id])),
    ...rules.map((rule) => `règle\u00a0${rule.number}`),
  ];
  return [rich(text), element("span", { class: "cites" }, sources.map((source, index) => [index ? " · " : "", source]))];
}

function checkAddress(check, facts) {
  return Arbitre.toFragment({ check, facts: JSON.stringify(facts) });
}

function lead({ kind, id, title, facts }) {
  return element("a", { href: kind === "entry" ? `${id}.html` : checkAddress(id, facts) }, frenchSpaces(title));
}

function rulingCard(ruling) {
  const texts = (items) => items.map((item) => rich(item.text));
  const answer = { true: "Oui", false: "Non" }[ruling.answer] ?? ruling.answer;
  return element(
    "article",
    { class: "ruling", "data-status": ruling.status, "data-answer": JSON.stringify(ruling.answer) },
    ruling.restated && element("p", { class: "restated" }, rich(ruling.restated)),
    (ruling.notices ?? []).map((notice) => element("p", { class: "notice" }, rich(notice))),
    element("p", { class: "verdict" }, answer !== null && element("span", { class: "answer" }, `${answer} `), rich(ruling.verdict)),
    section("À demander aux joueurs", "ul", ruling.missing.map((fact) => rich(fact.question))),
    !ruling.check && section(ruling.status === "explained" ? "À lire" : "Pistes", "ul", ruling.related.map(lead)),
    section("Lectures", "ul", texts(ruling.readings)),
    section("Raisonnement", "ol", ruling.steps.map(step)),
    section("Supposé, faute de précision", "ul", byOwner(ruling.assumed).map(rich)),
    section("Faits", "ul", byOwner(ruling.understood).map(rich)),
    ruling.flips.length > 0 &&
      element(
        "details",
        {},
        element("summary", {}, "Ce qui changerait la décision"),
        element("ul", {}, texts(ruling.flips).map((flip) => element("li", {}, flip))),
      ),
    ruling.check && element("p", { class: "source" }, `Édition du livre\u00a0: ${ruling.edition}`),
  );
}

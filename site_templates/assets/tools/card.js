// A ruling as a card: the verdict, the facts, the steps, the edition. It never holds what would flip the verdict.

function section(title, tag, items, attributes = {}) {
  const list = element(tag, attributes, items.map((item) => element("li", {}, item)));
  return items.length > 0 && [element("h2", {}, title), list];
}

/** A line for each creature, and one for all the other facts: `[owner, facts]`. */
function byOwner(facts) {
  const lines = new Map();
  for (const fact of facts) lines.set(fact.owner, [...(lines.get(fact.owner) ?? []), fact]);
  return [...lines];
}

function factLines(facts) {
  return byOwner(facts).flatMap(([owner, own]) =>
    owner ? `${owner} : ${own.map((fact) => fact.detail).join(", ")}` : own.map((fact) => fact.text),
  );
}

/** If the site has the Comprehensive Rules, a link to that rule there, and any warning that it has moved or changed. */
function officialRule({ number }) {
  const label = `règle\u00a0${number}`;
  if (!DATA.official) return label;
  const [id, warning] = DATA.official.moves[number] ?? [`${DATA.official.book}/${number.replace(".", "-")}`];
  return [id ? citation(id, label) : label, warning && element("strong", {}, ` ${warning}`)];
}

function authorLines(readings) {
  const lines = [...new Set(readings.map((each) => each.ambiguity))].flatMap((id) => DATA.authorLines[id]);
  const quoted = ({ text, line, differs }) => [rich(text), element("span", { class: "cites" }, `ligne ${line}${differs ? ", qui diffère du texte que nous avons lu" : ""}`)];
  return section("Texte de l'auteur", "ul", lines.map(quoted));
}

function step({ text, cites, rules }) {
  const sources = [...cites.map((id) => citation(id)), ...rules.map(officialRule)];
  return [rich(text), element("span", { class: "cites" }, sources.map((source, index) => [index ? " · " : "", source]))];
}

function checkAddress(check, facts, origin = {}) {
  return `juge.html${toFragment({ check, facts: JSON.stringify(facts), ...origin })}`;
}

/** A check that is offered for a question which was not understood keeps that question. */
function lead({ kind, id, title, facts, mentions }, question) {
  const origin = mentions && { question, cite: mentions.join() };
  return kind === "entry" ? citation(id) : element("a", { href: checkAddress(id, facts, origin) }, frenchSpaces(title));
}

function answerInWords(answer) {
  return answer === null || answer === undefined ? "" : ({ true: "Oui", false: "Non" }[answer] ?? String(answer));
}

/** Each open point's readings, side by side. `choose` makes one the house ruling. */
function readingsSideBySide(readings, choose) {
  const points = [...new Set(readings.map((reading) => reading.ambiguity))];
  const column = (reading) =>
    element(
      "li",
      {},
      answerInWords(reading.answer) && element("strong", {}, answerInWords(reading.answer)),
      element("p", {}, rich(reading.text)),
      choose && button("Retenir cette lecture", () => choose(reading)),
    );
  return points.map((id) => [
    element("h2", {}, rich(AMBIGUITIES.get(id).question)),
    element("ul", { class: "readings" }, readings.filter((reading) => reading.ambiguity === id).map(column)),
  ]);
}

/** A named card. Its English text is the one that rules. */
function printedFace(face) {
  const size = face.toughness ? `${face.power}/${face.toughness}` : face.loyalty;
  const lines = (text, attributes) => text.split("\n").filter(Boolean).map((line) => element("p", attributes, rich(line)));
  return element(
    "section",
    { class: "printed" },
    element("h2", {}, face.french_name || face.name, " ", rich(face.cost)),
    element("p", { class: "muted" }, [face.french_name && face.name, face.french_type || face.type_line, size].filter(Boolean).join(" · ")),
    lines(face.text, { lang: "en" }),
    face.french_text && element("details", {}, element("summary", {}, "Texte français imprimé"), lines(face.french_text, {})),
  );
}

function editionLine(ruling) {
  return `${DATA.games[ruling.game]}, édition ${ruling.edition}`;
}

/** `prompt` follows the verdict, and `listFacts` draws facts otherwise than as plain lines. */
function rulingCard(ruling, { prompt, choose, hint, listFacts = (facts) => factLines(facts).map(rich) } = {}) {
  const answer = answerInWords(ruling.answer);
  const entries = ruling.related.filter((link) => link.kind === "entry");
  const printed = (ruling.cards ?? []).flatMap((card) => card.faces.map(printedFace));
  const leads = (title, links) => section(title, "ul", links.map((link) => lead(link, ruling.question)), { class: "rows" });
  return element(
    "article",
    { class: `ruling ${ruling.status}`, "data-game": ruling.game },
    element("p", { class: "verdict" }, answer && element("span", { class: "answer" }, `${answer} `), rich(ruling.verdict)),
    !ruling.steps.length && printed,
    prompt,
    ruling.restated && element("p", { class: "restated" }, rich(ruling.restated)),
    (ruling.notices ?? []).map((text) => element("p", { class: "aside" }, rich(text))),
    !prompt && section("À demander aux joueurs", "ul", ruling.missing.map((fact) => rich(fact.question))),
    readingsSideBySide(ruling.readings, choose),
    authorLines([...ruling.readings, ...ruling.house]),
    section(["Faits", hint && element("small", {}, ` · ${hint}`)], "ul", listFacts(ruling.understood, true), { class: "stated" }),
    section("Supposé, faute de précision", "ul", listFacts(ruling.assumed, false), { class: "stated assumed" }),
    section("Raisonnement", "ol", ruling.steps.map(step)),
    ruling.steps.length > 0 && printed,
    section("Décision de l'arbitre en chef", "ul", ruling.house.map(({ text }) => rich(text))),
    section("Note du club", "ul", ruling.notes.map(({ text }) => rich(text))),
    !ruling.steps.length && leads(ruling.status === "explained" || ruling.check ? "À lire" : "Entrées proches", entries),
    !ruling.check && leads("Questions proches", ruling.related.filter((link) => link.kind === "check")),
    ruling.status === "not_understood" && !prompt &&
      element("p", {}, element("a", { href: `recherche.html${toFragment({ q: ruling.question })}` }, "Chercher ces mots dans tous les livres")),
    ruling.check && element("p", { class: "source" }, editionLine(ruling)),
  );
}

/** The same, to paste in a message. */
function rulingText(ruling, question) {
  const part = (title, lines) => (lines.length ? [`\n${title} :`, ...lines.map((line) => `- ${line}`)] : []);
  const sourced = ({ text, cites, rules }) =>
    `${text} [${[...cites.map((id) => DATA.titles[id]), ...rules.map((rule) => `règle ${rule.number}`)].join(" ; ")}]`;
  const texts = (items) => items.map((item) => item.text);
  return [
    question,
    [answerInWords(ruling.answer), ruling.verdict].filter(Boolean).join(" — "),
    ...(ruling.notices ?? []),
    ...part("Lectures", texts(ruling.readings)),
    ...part("Faits", factLines(ruling.understood)),
    ...part("Supposé, faute de précision", factLines(ruling.assumed)),
    ...part("Raisonnement", ruling.steps.map(sourced)),
    ...part("Décision de l'arbitre en chef", texts(ruling.house)),
    ...part("Note du club", texts(ruling.notes)),
    `\n${editionLine(ruling)}.`,
  ].join("\n");
}

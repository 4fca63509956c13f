// table.html: every tap adds an event to the log. Python replays it and says what to show; only then is it kept.

const gameArea = $(".game");
const areas = Object.fromEntries(["status", "news", "question", "counts"].map((name) => [name, element("div", { class: `${name}-area` })]));
areas.news.ariaLive = "polite";

let shown = null; // Python's view of the kept log.
let shownAnswers = 0;
let editing = null; // The Créature whose sheet is open: {number, body}.
let queue = Promise.resolve();

/** One change at a time, in the order of the taps. `change` gives the next log, or nothing. */
function changeLog(change) {
  return (queue = queue.then(async () => {
    const events = change(keptTable().events);
    if (!events) return;
    const view = events.length ? await inPython("table", { events }) : null;
    if (view?.error) return view.error;
    keepTable({ events });
    show(view, events);
  }));
}

/** A second tap on a button that has already been answered is dropped. */
function answerQuestion(panel, event) {
  return changeLog((events) => panel().isConnected && [...events, event]);
}

async function correct(eventFor) {
  const problem = await changeLog((events) => {
    const event = eventFor(shown);
    return event && [...events, event];
  });
  if (problem) {
    toast(problem);
    drawCounts();
  }
  return problem;
}

async function undo() {
  const isFirst = keptTable().events.length === 1;
  if (isFirst && !(await confirmed("Revenir à la mise en place ?", "Les noms et les titres seront à redonner.", "Revenir"))) return;
  const problem = await changeLog((events) => (isFirst || events.length > 1) && events.slice(0, -1));
  if (problem) toast(problem);
}

async function newGame() {
  const text = "La partie en cours n'est pas finie : elle sera effacée de cet appareil.";
  if (!shown.result && !(await confirmed("Abandonner la partie ?", text, "Abandonner"))) return;
  const cleared = shown.players.filter((player) => !player.victime).map((player) => player.name);
  const results = [...keptTable().results, ...(shown.result ? [{ ...shown.result, readings: shown.readings, cleared }] : [])];
  keepTable({ results });
  changeLog(() => []);
}

function editCreature(number) {
  editing = { number, body: element("div") };
  const made = sheet(ownerIn(shown, { creature: number }).name, editing.body);
  made.dataset.game = "westeros";
  made.addEventListener("close", () => (editing = null));
  drawCounts();
}

function addCreature() {
  const values = {};
  formSheet("Ajouter une Créature", fieldList(shown.newcomer, values), "Ajouter", () => changeLog((events) => [...events, { add: values }]));
}

async function showMore(title, show, draw) {
  const answer = await inPython("table", { events: keptTable().events, show });
  sheet(title, answer.error ? notice(answer.error) : draw(answer)).dataset.game = "westeros";
}

function wholeGame({ lines }) {
  const rounds = [...new Set(lines.map((line) => line.round))].reverse();
  return rounds.map((round) => [element("h3", {}, `Tour ${round}`), stepList(lines.filter((line) => line.round === round))]);
}

function prefilledChecks({ groups }) {
  const link = (each) => element("li", {}, judgeLink({ ...each, readings: shown.readings }, each.title));
  return groups.map(({ title, checks }) => [element("h3", {}, title), element("ul", { class: "rows" }, checks.map(link))]);
}

function resultPanel({ verdict, result }) {
  const markers = result.winter.map(([name, winter]) => `${name} ${winter}`).join(", ");
  return element(
    "section",
    { class: "panel question ending", "data-result": JSON.stringify(result) },
    element("h2", { tabindex: "-1" }, rich(verdict)),
    element("p", {}, frenchSpaces(`Brèches : ${result.breaches}. Marqueurs Hiver : ${markers}.`)),
    element(
      "div",
      { class: "answers stacked" },
      button("Envoyer le résultat à l'organisateur", () => shareLink("Résultat de la partie", resultLink(result)), { class: "primary" }),
      button("Partie suivante", newGame),
    ),
    element("p", { class: "cites" }, element("a", { href: resultLink(result) }, "J'organise\u00a0: l'ajouter à ma campagne")),
  );
}

/** Drawing again keeps what was unfolded, and the keyboard's place. */
function drawCounts() {
  const open = [...areas.counts.querySelectorAll("details[open]")].map((fold) => fold.dataset.fold);
  const { key } = document.activeElement?.dataset ?? {};
  fill(
    areas.counts,
    heartPanel(shown, { correct, editCreature, addCreature }),
    shown.players.map((player, index) => playerPanel(player, index, correct)),
    element(
      "p",
      { class: "actions" },
      button("Vérifier un point", () => showMore("Vérifier un point", "prefilled", prefilledChecks)),
      button("Historique", () => showMore("Historique", "history", wholeGame)),
      button("Nouvelle partie", newGame),
    ),
  );
  for (const fold of areas.counts.querySelectorAll("details")) fold.open = open.includes(fold.dataset.fold);
  const creature = editing && ownerIn(shown, { creature: editing.number });
  if (creature) fill(editing.body, creatureControls(creature, correct));
  if (key) $(`[data-key="${key}"]`)?.focus({ preventScroll: true });
}

function showSetup() {
  const kept = keptTable();
  const earlier = ({ readings, cleared, ...result }) => {
    const label = `${dayInWords(result.date)}, ronde ${result.round} : ${result.winter.map(([name]) => name).join(", ")}`;
    return element("li", {}, button(label, () => shareLink("Résultat de la partie", resultLink(result))));
  };
  const start = (setup) => {
    fill($(".messages"));
    return changeLog(() => [{ setup }]);
  };
  const results = kept.results.length > 0 && element("ul", { class: "rows" }, [...kept.results].reverse().map(earlier));
  const form = setupForm(kept, start);
  fill(gameArea, element("div", { class: "narrow" }, form, folded("Renvoyer un résultat précédent", [results])));
}

function show(view, events) {
  // A correction leaves the question, and what is typed in it, unless it changes it.
  const answers = events.filter((event) => "to" in event).length;
  const isNextStep = !shown || answers !== shownAnswers || !view?.question !== !shown.question;
  const asked = (each) => JSON.stringify([each?.question, each?.result]);
  const isOtherQuestion = isNextStep || asked(view) !== asked(shown);
  const countsTop = areas.counts.getBoundingClientRect().top;
  shown = view;
  gameArea.dataset.events = events.length;
  $(".westeros").classList.toggle("playing", Boolean(view));
  if (!view) return showSetup();
  if (!areas.status.isConnected) fill(gameArea, areas.status, element("div", { class: "turn" }, areas.news, areas.question), areas.counts);
  fill(areas.status, statusBar(view), button("↶ Annuler", undo, { "aria-label": "Annuler la dernière étape" }));
  if (isOtherQuestion) {
    const panel = view.question ? questionPanel(view.question, (event) => answerQuestion(() => panel, event)) : resultPanel(view);
    fill(areas.news, stepList(view.news));
    fill(areas.question, panel);
  }
  shownAnswers = answers;
  drawCounts();
  if (!isNextStep) return scrollBy(0, areas.counts.getBoundingClientRect().top - countsTop);
  scrollTo(0, 0);
  areas.question.querySelector("h2").focus({ preventScroll: true });
}

/** A log that no longer replays is left as it is, until the players choose to drop its last steps. */
function showUnreadable(problem) {
  const drop = () => {
    keepTable({ events: keptTable().events.slice(0, -1) });
    load();
  };
  const copy = () => saveFile("partie.json", "application/json", JSON.stringify(keptTable()));
  const actions = [button("Réessayer", load), button("En garder une copie", copy), button("Retirer la dernière étape", drop)];
  fill(gameArea, notice(`La partie enregistrée n'a pas pu être rejouée, et n'a pas été modifiée. ${problem}`, element("p", { class: "actions" }, actions)));
}

async function load() {
  const { value, problem } = tableStore.read();
  shown = null;
  if (problem) return fill(gameArea, tableStore.rescue(load));
  if (!value.events.length) return show(null, []);
  fill(gameArea, waiting());
  const view = await inPython("table", { events: value.events });
  if (view.error) showUnreadable(view.error);
  else show(view, value.events);
}

/** Tonight's settings wait for the next game: they never touch the one in progress. */
function followEveningLink() {
  const text = fragment().get("soiree");
  const { value, problem } = text === null ? {} : readLink(text, 1, isEvening);
  fill($(".messages"), problem && notice(problem));
  if (value) {
    keepTable({ evening: { ...value, opened: localDay() } });
    history.replaceState(null, "", location.pathname);
    if (keptTable().events.length) $(".messages").append(element("p", { class: "aside" }, "Les réglages de ce lien serviront à la prochaine partie."));
  }
  load();
}

tableStore.onChange(load);
engine.start();
onAddress(followEveningLink);

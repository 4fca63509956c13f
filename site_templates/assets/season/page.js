// campagne.html: where the season stands, and what still exists only on this device.

function unsavedWarning() {
  const waitingGames = Object.keys(keptSeason().evenings).length > 0;
  if (!hasUnsavedFile() && !waitingGames) return null;
  const text = hasUnsavedFile()
    ? "Des changements n'existent que sur cet appareil."
    : "Les parties en attente n'existent que sur cet appareil, jusqu'à la clôture du tournoi et l'enregistrement du fichier.";
  const save = hasUnsavedFile() && element("div", { class: "answers" }, button("Enregistrer le fichier", saveSeason));
  return element("div", { class: "aside unsaved", role: "status" }, text, save);
}

async function chooseNextDate({ target }) {
  const answer = await onSeason(season.file, "", {}, target.value || null);
  if (answer.error) return say(notice(answer.error));
  [season, nextDate] = [answer, target.value || null];
  say();
  showSeason();
}

async function keepReading({ ambiguity, id }) {
  const problem = chooseReadings({ [ambiguity]: id });
  await loadSeason();
  if (problem) say(notice(problem));
}

function standingPanel({ status, chart }) {
  const isOn = status.outcome === "ongoing";
  const tile = (name, value) => element("div", {}, element("dt", {}, name), element("dd", {}, value));
  const orElse = (value, name, none, unknown) => value || (status.unknown.includes(name) ? unknown : none);
  const { act, percee, outcome } = status;
  return element(
    "section",
    { class: "panel", "data-act": act, "data-percee": percee, "data-outcome": outcome },
    element("h2", {}, status.name),
    isOn
      ? element(
          "dl",
          { class: "figures" },
          tile("Acte", ACT_NAMES[act]),
          tile("Percée", String(percee)),
          tile("Gardien", orElse(status.gardien, "gardien", "aucun", "inconnu")),
          tile("Victimes", orElse(status.victimes.join(", "), "victimes", "aucune", "inconnues")),
        )
      : element("p", { class: "mark" }, status.verdict),
    status.depends_on_date.map(({ text }) => aside(text)),
    readingsSideBySide(status.readings, keepReading),
    status.house.map(({ text }) => element("p", { class: "source" }, rich(text))),
    isOn && status.tournaments.length > 0 && textField("Date du prochain tournoi", { type: "date", name: "next", value: nextDate, onchange: chooseNextDate }),
    isOn && element("div", { class: "answers" }, button("Lien pour les tables", eveningLinkForm, { class: "primary" })),
    status.tournaments.length > 0 && [element("h3", {}, "Percée"), perceeChart(chart)],
    folded("Pourquoi", [element("ol", {}, status.steps.map((each) => element("li", {}, step(each))))]),
  );
}

function setupsTable({ players, gold }) {
  const row = (cells, tag = "td") => element("tr", {}, cells.map((cell) => element(tag, {}, cell)));
  const line = ({ name, gold: own, winter, gardien, victime }) =>
    row([name, [gardien && "Gardien", victime && "Victime"].filter(Boolean).join(", "), `${own}`, `${winter}`]);
  const table = element("table", {}, row(["Joueur", "Titre", "Or", "Hiver"], "th"), players.map(line), row(["Tout autre", "", `${gold}`, "0"]));
  return gold !== null && [element("h2", {}, "Mises en place"), element("div", { class: "setups" }, table)];
}

function pastTournament({ date, act, percee, games, breaches, heart_wins, steps }) {
  const reopen = () => {
    keepEvening(date, eveningOf(date));
    $(`[data-evening="${date}"]`).scrollIntoView();
  };
  const remove = async () => {
    if (!(await confirmed("Retirer ce tournoi ?", `Le tournoi du ${dayInWords(date)} ne comptera plus.`, "Retirer"))) return;
    const problem = await changeSeason({ do: "remove", day: date });
    if (problem) say(notice(problem));
  };
  const totals = `${counted(games, "partie")}, ${counted(breaches, "Brèche")}, ${counted(heart_wins, "victoire")} du Cœur.`;
  return folded(`${dayInWords(date)} · Acte ${ACT_NAMES[act]}, Percée ${percee}`, [
    element("p", {}, totals),
    element("ol", {}, steps.map((each) => element("li", {}, step(each)))),
    element("p", { class: "actions" }, date in season.recorded && button("Corriger", reopen), button("Retirer", remove)),
  ]);
}

async function undoLast() {
  if (!(await confirmed("Annuler la dernière saisie ?", `Cela annule ${season.last}.`, "Oui, revenir en arrière"))) return;
  const { recorded } = season;
  const problem = await changeSeason({ do: "undo" });
  if (problem) return say(notice(problem));
  const isGone = (day) => !season.status.tournaments.some((each) => each.date === day) && !(day in keptSeason().evenings);
  for (const day of Object.keys(recorded).filter(isGone)) keepEvening(day, recorded[day]); // Its games wait again.
}

function showSeason() {
  const evenings = Object.entries(keptSeason().evenings).sort().map(eveningPanel);
  const actions = (...buttons) => element("p", { class: "actions" }, buttons);
  fill($(".file-actions"), season && actions(button("Enregistrer sous…", saveSeason), button("Fermer la campagne", forgetSeason)));
  if (!season) {
    const lead = element("p", { class: "lead" }, "Suivez l'Acte, la Percée et les titres d'un tournoi à l'autre.");
    return fill($(".season"), lead, unsavedWarning(), evenings, element("div", { class: "answers" }, button("Commencer une campagne", startForm, { class: "primary" })));
  }
  const past = [...season.status.tournaments].reverse().map(pastTournament);
  fill(
    $(".season"),
    unsavedWarning(),
    evenings,
    standingPanel(season),
    element("h2", {}, "Résultats"),
    element("p", { class: "muted" }, "Ouvrez sur cet appareil les liens que les tables vous envoient, ou saisissez-les."),
    actions(button("Saisir une partie", () => gameForm()), button("Saisir les totaux", totalsForm), button("Lire une feuille CSV", sheetForm)),
    setupsTable(season.status),
    past.length > 0 && [element("h2", {}, "Tournois joués"), past],
    actions(season.last && button("Annuler la dernière saisie", undoLast), button("Imposer un état", overrideForm)),
  );
}

/** False if what is kept cannot be used. It is then left as it is. */
async function loadSeason() {
  const { value, problem } = seasonStore.read();
  season = null;
  if (problem) return void fill($(".season"), seasonStore.rescue(loadSeason));
  if (value.file !== null) {
    fill($(".season"), waiting());
    const answer = await onSeason(value.file, value.name);
    const copy = element("p", { class: "actions" }, button("En garder une copie", () => saveFile(value.name, "application/json", value.file)));
    if (answer.error) return void fill($(".season"), notice(answer.error, copy));
    [season, nextDate] = [answer, null];
  }
  showSeason();
  return true;
}

let arrivals = Promise.resolve(); // Links are taken one at a time.

function followResultLink() {
  const text = fragment().get("resultat");
  arrivals = arrivals.then(async () => {
    say(houseWarning());
    if (!(await loadSeason()) || text === null) return;
    const { value, problem } = readLink(text, 1, (result) => isGame(result) && isDay(result.date));
    await (problem ? say(notice(problem)) : takeResult(value));
    if (fragment().get("resultat") === text) history.replaceState(null, "", location.pathname);
  });
}

$(".opener").addEventListener("change", ({ target }) => {
  const [file] = target.files;
  if (file) arrivals = arrivals.then(() => openSeason(file)).then(() => (target.value = ""));
});
seasonStore.onChange(loadSeason);
engine.start();
onAddress(followResultLink);

// journal.html: the rulings given on this device, latest first.

const inFrench = (at, options) => new Date(at).toLocaleString("fr-FR", options);
const hour = (at) => inFrench(at, { hour: "2-digit", minute: "2-digit" });

/** A spreadsheet would run a cell that starts like a formula. */
function csvCell(text) {
  return `"${text.replace(/^(?=\s*[=+\-@])/, "'").replaceAll('"', '""')}"`;
}

function logAsCsv(rulings) {
  const rows = rulings.map((each) => [
    localDay(new Date(each.at)),
    hour(each.at),
    DATA.games[each.game] ?? each.game,
    each.question,
    each.answer,
    each.verdict,
    each.edition,
    replayAddress(each),
  ]);
  const head = ["Date", "Heure", "Jeu", "Question", "Réponse", "Verdict", "Édition", "Lien"];
  return `\ufeff${[head, ...rows].map((row) => row.map(csvCell).join(";")).join("\r\n")}\r\n`;
}

function replayAddress({ address }) {
  return absolute(`juge.html#${address.replace(/^#/, "")}`);
}

function loggedRuling(each) {
  const link = element(
    "a",
    { href: replayAddress(each) },
    element("span", { class: "eyebrow" }, `${hour(each.at)} · ${DATA.games[each.game] ?? each.game}`),
    element("span", { class: "muted" }, rich(each.question)),
    element("strong", {}, rich([each.answer, each.verdict].filter(Boolean).join(" — "))),
  );
  return element("li", { "data-game": each.game }, link);
}

async function clearLog() {
  if (!(await confirmed("Vider le journal ?", "Toutes les décisions notées sur cet appareil seront effacées.", "Vider"))) return;
  logStore.clear();
  showLog();
}

function showLog() {
  const { value, problem } = logStore.read();
  if (problem) return fill($(".log"), logStore.rescue(showLog));
  if (!value.rulings.length) return fill($(".log"), element("p", { class: "empty" }, "Le journal est vide."));
  const day = (each) => inFrench(each.at, { dateStyle: "full" });
  const latestFirst = [...value.rulings].reverse();
  const name = `journal-${localDay()}`;
  fill(
    $(".log"),
    element(
      "p",
      { class: "actions" },
      button("Exporter pour un tableur", () => saveFile(`${name}.csv`, "text/csv", logAsCsv(value.rulings))),
      button("Exporter en JSON", () => saveFile(`${name}.json`, "application/json", JSON.stringify(value, null, 2))),
      button("Vider", clearLog),
    ),
    [...new Set(latestFirst.map(day))].map((title) => [
      element("h2", {}, title),
      element("ol", { class: "rows" }, latestFirst.filter((each) => day(each) === title).map(loggedRuling)),
    ]),
  );
}

logStore.onChange(showLog);
showLog();

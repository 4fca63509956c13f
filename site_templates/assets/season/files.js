// Opening and saving the campaign file, and reading a results sheet.

/** As people save it: UTF-8, UTF-16 with its mark, or Windows's own. */
async function readText(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  const decoded = (encoding) => new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n").normalize();
  try {
    return decoded(marked ?? "utf-8");
  } catch {
    return decoded("windows-1252");
  }
}

function tooLarge(file, megabytes) {
  return file.size > megabytes * 1024 * 1024 && `${file.name} dépasse la taille limite de ${megabytes} Mo.`;
}

function mayDiscard() {
  const text = "La campagne de cet appareil a des changements qui ne sont dans aucun fichier. Ils seront perdus.";
  return !hasUnsavedFile() || confirmed("Remplacer la campagne ?", text, "Remplacer");
}

async function openSeason(file) {
  const problem = seasonStore.read().problem || tooLarge(file, 20);
  if (problem) return say(notice(problem));
  say(waiting());
  const opened = await onSeason(await readText(file), file.name);
  if (opened.error) return say(notice(`${opened.error} La campagne de cet appareil n'a pas changé.`));
  say();
  if (opened.file !== keptSeason().file && !(await mayDiscard())) return;
  keepSeason({ file: opened.file, saved: opened.file, name: file.name, evenings: withRecordedGames(opened.recorded) });
  [season, nextDate] = [opened, null];
  showSeason();
  scrollTo(0, 0);
}

function saveSeason() {
  const { file, name } = keptSeason();
  saveFile(name, "application/json", file);
  keepSeason({ saved: file });
  showSeason();
}

async function forgetSeason() {
  const text = "La campagne et les parties en attente seront retirées de cet appareil. Les fichiers enregistrés restent.";
  if (!(await mayDiscard()) || !(await confirmed("Fermer la campagne ?", text, "Fermer la campagne"))) return;
  seasonStore.clear();
  season = null;
  say();
  showSeason();
}

function sheetForm() {
  const date = textField("Date du tournoi, si la feuille ne la donne pas", { type: "date", name: "date" });
  const picker = textField("Feuille de résultats (CSV)", { type: "file", accept: ".csv,.tsv,.txt", required: true, maxlength: null });
  formSheet("Lire une feuille de résultats", [picker, date], "Lire", async () => {
    const [file] = picker.input.files;
    if (/\.(xlsx?|ods)$/i.test(file.name)) return `${file.name} est un classeur. Enregistrez-le au format CSV.`;
    const args = { file: keptSeason().file, day: date.input.value || null };
    const read = tooLarge(file, 1) ? { error: tooLarge(file, 1) } : await inPython("sheet", { ...args, content: await readText(file) });
    if (read.error) return `${file.name}, ${read.error}`;
    if (read.date in keptSeason().evenings) return `Des parties du ${dayInWords(read.date)} sont déjà en attente. Closez-les ou retirez-les d'abord.`;
    say(read.ignored.map((heading) => aside(`La colonne « ${heading} » n'a pas été lue.`)));
    keepEvening(read.date, read.evening);
  });
}

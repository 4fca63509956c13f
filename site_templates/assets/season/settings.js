// The forms that set a season's state, and the link that gives it to the tables.

const nameList = (text) => text.split(/[,;\n]/).map((name) => name.trim()).filter(Boolean);

/** `[controls, read]`. What is left blank reads as null. */
function stateFields({ act, percee, gardien, victimes } = {}) {
  const values = { act: act && String(act), percee };
  const warden = textField("Gardien du Nord", { name: "gardien", value: gardien });
  const victims = textField("Victimes du Nord, séparées par des virgules", { name: "victimes", value: victimes?.join(", "), maxlength: 2000 });
  const controls = [
    options(ACT_FIELD, values.act, (value) => (values.act = value)),
    counter({ name: "percee", label: "Percée", most: 30 }, percee, (value) => (values.percee = value)),
    warden,
    victims,
  ];
  const read = () => ({
    act: values.act ? Number(values.act) : null,
    percee: values.percee ?? null,
    gardien: warden.input.value.trim(),
    victimes: nameList(victims.input.value),
  });
  return [controls, read];
}

const notANumber = (...values) => values.some((value) => typeof value === "string") && "Écrivez les nombres en chiffres.";

function startForm() {
  const name = textField("Nom de la saison", { name: "name", value: "L'Hiver de Westeros", required: true, maxlength: 200 });
  const [controls, read] = stateFields();
  const start = () => notANumber(read().percee) || changeSeason({ name: name.input.value, ...read() });
  formSheet("Commencer une campagne", [name, folded("La saison est déjà entamée", controls)], "Commencer", start);
}

function overrideForm() {
  const { status } = season;
  const reason = textField("Raison", { name: "reason", required: true, maxlength: 500 });
  const [controls, read] = stateFields(status);
  formSheet("Imposer l'état de la campagne", [controls, reason], "Imposer", () => {
    const state = read();
    const isKept = (name) => !status.unknown.includes(name) && String(state[name] ?? "") === String(status[name] ?? "");
    const changed = Object.entries(state).filter(([name]) => !isKept(name) || (name === "percee" && !isKept("act")));
    return notANumber(state.percee) || changeSeason({ do: "override", reason: reason.input.value, ...Object.fromEntries(changed) });
  });
}

function totalsForm() {
  const date = textField("Date du tournoi", { type: "date", name: "date", required: true, value: localDay() });
  const values = {};
  const declared = Object.entries({ games: "Parties", breaches: "Brèches, en tout", heart_wins: "Victoires du Cœur", removed: "Brèches retirées" });
  const content = [
    element("p", { class: "muted" }, "Les totaux suffisent pour l'Acte et la Percée, mais pas pour les titres."),
    date,
    fieldList(declared.map(([name, label]) => ({ name, label, default: name === "removed" ? 0 : null })), values),
  ];
  formSheet("Saisir les totaux", content, "Valider", async () => {
    const day = date.input.value;
    const text = `Le tournoi du ${dayInWords(day)} est déjà dans le fichier.`;
    const isTaken = season.status.tournaments.some((each) => each.date === day);
    if (isTaken && !(await confirmed("Remplacer ce tournoi ?", text, "Remplacer"))) return text;
    return changeSeason({ do: "totals", day, games: null, breaches: null, heart_wins: null, removed: 0, ...values });
  });
}

/** The Act may depend on the date, so the link is for one day. */
function eveningLinkForm() {
  const summary = element("div", { "aria-live": "polite" });
  const isTodayFree = season.status.tournaments.every((each) => each.date < localDay());
  let status;
  const update = async () => {
    const answer = isDay(date.input.value) ? await onSeason(season.file, "", {}, date.input.value) : { error: "Il manque la date." };
    status = answer.status;
    fill(summary, answer.error ? notice(answer.error) : [aside(status.verdict), status.readings.length > 0 && notice("Un point reste à trancher : ce lien suit la lecture par défaut.")]);
  };
  const date = textField("Date du tournoi", { type: "date", name: "date", required: true, value: nextDate ?? (isTodayFree ? localDay() : null), onchange: update });
  const made = formSheet("Lien pour les tables", [date, summary], "Envoyer le lien", async () => {
    await update();
    if (!status) return "Choisissez une autre date.";
    const { act, percee, gardien, victimes, players } = status;
    const readings = Object.fromEntries(Object.entries(currentHouse().readings).filter(([id]) => AMBIGUITIES.get(id).entry.startsWith("westeros/")));
    const evening = { format: 1, date: date.input.value, act, percee, gardien: gardien ?? "", victimes, players: players.map((each) => each.name), readings };
    made.close();
    shareLink("Réglages du tournoi", absolute(`table.html${toFragment({ soiree: JSON.stringify(evening) })}`));
  });
  if (date.input.value) update();
}

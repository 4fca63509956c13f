// An evening's games, from the tables' links or typed in. They reach the file together, when the tournament is closed.

const playersOf = (game) => game.winter.map(([name]) => name);

/** A player has one game a round, so that is what tells a game from another. */
function shareASeat(one, other) {
  return String(one.round) === String(other.round) && playersOf(one).some((name) => playersOf(other).some((each) => sameName(each, name)));
}

/** The waiting games, with those that a newly opened file has for the same days. */
function withRecordedGames(recorded) {
  const merged = ([day, { games, houses, ranks }]) => {
    const known = recorded[day] ?? { games: [] };
    const others = known.games.filter((game) => !games.some((each) => shareASeat(game, each)));
    return [day, { games: [...others, ...games], houses: { ...known.houses, ...houses }, ranks: { ...known.ranks, ...ranks } }];
  };
  return Object.fromEntries(Object.entries(keptSeason().evenings).map(merged));
}

/** The games waiting for that day, or else those that the file already has. */
function eveningOf(day) {
  return structuredClone(keptSeason().evenings[day] ?? season?.recorded[day] ?? { games: [], houses: {}, ranks: {} });
}

function keepEvening(day, evening, more = {}) {
  const { evenings } = keptSeason();
  if (evening?.games.length) evenings[day] = evening;
  else delete evenings[day];
  keepSeason({ evenings, ...more });
  showSeason();
}

/** Two tables may have left the same number. */
function withFreeTable(game, others) {
  const taken = others.filter((each) => String(each.round) === String(game.round)).map((each) => String(each.table));
  let table = game.table;
  while (taken.includes(String(table))) table = (Number(table) || 0) + 1;
  return { ...game, table };
}

/** Adds a game in place of `replaced` ones. Gives back any refusal. */
async function addGame(day, game, replaced = () => false, more = {}) {
  const evening = eveningOf(day);
  const others = evening.games.filter((each, index) => !replaced(each, index));
  evening.games = [...others, withFreeTable(game, others)];
  const { error } = await inPython("evening", { file: keptSeason().file, games: evening.games });
  if (!error) keepEvening(day, evening, more);
  return error;
}

async function takeResult({ id, date, round, table, act, percee, breaches, removed, heart_wins, winter }) {
  const game = { round, table, breaches, removed, heart_wins, winter };
  const clashes = (other) => shareASeat(game, other);
  const figures = (each) => JSON.stringify([each.breaches, each.removed, each.heart_wins, each.winter.length]);
  const isSame = (other) =>
    figures(other) === figures(game) && winter.every(([name, markers]) => other.winter.some((pair) => sameName(pair[0], name) && pair[1] === markers));
  const { games } = eveningOf(date);
  const { seen } = keptSeason();
  if (games.some((other) => isSame(other) && (clashes(other) || seen.includes(id)))) return say(aside("Ce résultat était déjà compté."));
  const more = { seen: [...new Set([...seen, id])] };
  const done = async (problem) => {
    const played = season?.status.tournaments.find((each) => each.date === date) ?? (season && (await onSeason(season.file, "", {}, date)).status);
    const differs = played && (played.act !== act || played.percee !== percee);
    const warning = `Cette table a joué à l'Acte ${ACT_NAMES[act]}, à Percée ${percee} : ce n'est pas ce que la campagne prévoyait ce jour-là.`;
    if (problem) say(notice(problem));
    else say(aside(`Résultat ajouté : ronde ${round}, ${playersOf(game).join(" contre ")}.`), differs && notice(warning));
  };
  if (!games.some(clashes)) return done(await addGame(date, game, undefined, more));
  const choose = (...choice) => async () => {
    closeSheets();
    done(await addGame(date, ...choice, more));
  };
  const next = 1 + Math.max(...games.map((each) => Number(each.round) || 0));
  const answers = [button("Remplacer l'ancien", choose(game, clashes)), button(`C'est la ronde ${next}`, choose({ ...game, round: next }, undefined))];
  const text = `La ronde ${round} a déjà un autre résultat pour l'un de ces joueurs (${playersOf(game).join(", ")}).`;
  sheet("Deux résultats pour une ronde", [element("p", {}, text), element("div", { class: "answers stacked" }, answers)]);
}

/** A new game, or the one at `index` of that day. */
function gameForm(day, index) {
  const games = day ? eveningOf(day).games : [];
  const old = games[index];
  const values = { round: games.at(-1)?.round ?? 1, table: 1, breaches: null, removed: 0, ...old, heart_wins: Boolean(old?.heart_wins) && old.breaches < 5 };
  const date = textField("Date du tournoi", { type: "date", name: "date", required: true, value: day ?? localDay(), readonly: Boolean(old) });
  const seats = [];
  const seat = ([name, markers] = ["", null]) => {
    const number = seats.length + 1;
    const field = textField(`Joueur ${number}`, { name: `name${number}`, list: "known-names", value: name, required: number <= 2 });
    const made = { field, markers };
    seats.push(made);
    const winter = { name: `winter${number}`, label: "Marqueurs Hiver", group: `joueur ${number}` };
    return element("div", { class: "seat" }, field, counter(winter, markers, (value) => (made.markers = value)));
  };
  const number = (name, label, least = 0) => counter({ name, label, least }, values[name], (value) => (values[name] = value));
  const more = element("p", { class: "actions" }, button("+ Joueur", () => more.before(seat())));
  const drop = () => {
    keepEvening(day, { ...eveningOf(day), games: games.filter((each) => each !== old) });
    closeSheets();
  };
  const content = [
    date,
    number("round", "Ronde", 1),
    knownNames(season?.status.players.map((player) => player.name) ?? []),
    (old?.winter ?? [undefined, undefined]).map((pair) => seat(pair)),
    more,
    number("breaches", "Brèches à la fin"),
    number("removed", "Brèches retirées"),
    flag({ name: "heart_wins", label: "Les joueurs ont concédé" }, values.heart_wins, (value) => (values.heart_wins = value)),
    old && element("p", { class: "actions" }, button("Retirer cette partie", drop)),
  ];
  formSheet(old ? "Corriger la partie" : "Saisir une partie", content, "Valider", () => {
    const winter = seats.filter(({ field }) => field.input.value.trim()).map(({ field, markers }) => [field.input.value.trim(), markers]);
    const game = { ...values, round: values.round ?? 1, removed: values.removed ?? 0, heart_wins: values.heart_wins || values.breaches >= 5, winter };
    return addGame(date.input.value, game, (_, at) => at === index);
  });
}

/** Asks only for what the titles depend on: a ranking among the tied, and the Houses of the Gardiens. */
async function closeEvening(day) {
  const { games, houses, ranks } = eveningOf(day);
  const { error, winter, tied, doubts } = await inPython("evening", { file: keptSeason().file, games });
  if (error) return say(notice(error));
  const most = Math.max(...winter.map(([, markers]) => markers));
  const sitting = season.status.tournaments.findLast((each) => each.date < day)?.after.gardien ?? season.status.gardien;
  const housed = winter.filter(([name, markers]) => name === sitting || markers === most).map(([name]) => name);
  const houseFields = housed.map((name) => [name, textField(`Maison jouée par ${name}`, { value: Object.hasOwn(houses, name) ? houses[name] : "" })]);
  const rankFields = tied.map((name, index) => counter({ name: `rank${index}`, label: name, least: 1 }, ranks[name], (value) => (ranks[name] = value)));
  const replaces = season.status.tournaments.some((each) => each.date === day);
  const content = [
    element("p", {}, `${counted(games.length, "partie")}, ${counted(winter.length, "joueur")}. Toutes les tables ont-elles rendu leur résultat\u00a0?`),
    replaces && aside("Ces résultats remplaceront ceux que le fichier a pour ce jour."),
    doubts.map(aside),
    tied.length > 0 && element("fieldset", { class: "titled" }, element("legend", {}, "Classement des joueurs à égalité d'Hiver"), rankFields),
    element("p", { class: "muted" }, frenchSpaces("Un Gardien qui change de Maison perd son titre. Sans Maison notée, il est censé l'avoir gardée.")),
    houseFields.map(([, field]) => field),
  ];
  formSheet(`Clore le tournoi du ${dayInWords(day)}`, content, "Clore le tournoi", () => {
    const present = (pairs) => Object.fromEntries(pairs.filter(([name, value]) => value && winter.some(([each]) => each === name)));
    const typed = houseFields.map(([name, field]) => [name, field.input.value.trim()]);
    const change = { do: "close", day, games, houses: present([...Object.entries(houses), ...typed]), ranks: present(Object.entries(ranks)) };
    const { [day]: _, ...evenings } = keptSeason().evenings;
    return changeSeason(change, { evenings });
  });
}

function eveningPanel([day, { games }]) {
  const row = (game, index) => {
    const score = game.winter.map(([name, markers]) => `${name} (${markers})`).join(", ");
    const end = `${counted(game.breaches, "Brèche")}${game.heart_wins ? ", victoire du Cœur" : ""}`;
    return element("li", {}, button([element("strong", {}, `Ronde ${game.round} · ${score}`), element("span", { class: "muted" }, end)], () => gameForm(day, index)));
  };
  const discard = async () => {
    const text = "Les parties en attente de ce jour seront effacées. Le fichier de campagne ne change pas.";
    if (await confirmed("Retirer ces parties ?", text, "Retirer")) keepEvening(day, null);
  };
  return element(
    "section",
    { class: "panel evening", "data-evening": day },
    element("h2", {}, `Tournoi du ${dayInWords(day)}`, element("small", {}, counted(games.length, "partie"))),
    element("p", { class: "muted" }, season ? "Ces parties compteront une fois le tournoi clos." : "Ouvrez ou commencez une campagne pour les y ajouter."),
    element("ul", { class: "rows" }, games.map(row)),
    season && element("div", { class: "answers" }, button("Clore le tournoi", () => closeEvening(day), { class: "primary" })),
    element("p", { class: "actions" }, button("+ Partie", () => gameForm(day)), button("Tout retirer", discard)),
  );
}

// Before the game: the Act, the Percée, and who sits at the table. Tonight's link fills in what it can.

const MOST_SEATS = 6;
const FIRST_PERCEE = { 1: 0, 2: 2, 3: 4, 4: 1 };

function seatFields(number, evening) {
  const seat = { name: "", gardien: false, victime: false };
  const title = (name, label) => {
    const input = element("input", { type: "checkbox", name: `${name}${number}`, onchange: () => (seat[name] = input.checked) });
    return Object.assign(element("label", {}, input, label), { input, key: name });
  };
  const titles = [title("gardien", "Gardien"), title("victime", "Victime")];
  const oninput = ({ target }) => {
    seat.name = target.value;
    if (!evening) return;
    const holders = { gardien: [evening.gardien], victime: evening.victimes };
    for (const { input, key } of titles) seat[key] = input.checked = holders[key].some((name) => name && sameName(name, seat.name));
  };
  const name = textField(`Joueur ${number}`, { name: `name${number}`, list: "known-names", required: number <= 2, oninput });
  return { seat, node: element("div", { class: "seat" }, name, element("div", { class: "options" }, titles)) };
}

/** `start` takes the settings, and gives back any refusal. A reading chosen earlier tonight is kept. */
function setupForm({ evening: latest, results }, start) {
  const yesterday = localDay(new Date(Date.now() - 12 * 3600 * 1000)); // An evening may run past midnight.
  const evening = latest && (latest.date >= yesterday || latest.opened >= yesterday) ? latest : null;
  const last = results.findLast((each) => each.date === (evening?.date ?? localDay()));
  const values = { act: String(evening?.act ?? last?.act ?? 1), percee: evening?.percee ?? last?.percee ?? 0, round: (last?.round ?? 0) + 1, table: null };
  const cleared = results.filter((each) => each.date === evening?.date).flatMap((each) => each.cleared ?? []);
  const titles = evening && { ...evening, victimes: evening.victimes.filter((name) => !cleared.some((each) => sameName(each, name))) };
  const seats = [1, 2].map((number) => seatFields(number, titles));
  const date = textField("Date du tournoi", { type: "date", name: "date", required: true, value: evening?.date ?? localDay() });
  const number = (name, label, least) => counter({ name, label, least }, values[name], (value) => (values[name] = value));
  const percee = number("percee", "Percée", 0);
  const act = options(ACT_FIELD, values.act, (value) => {
    values.act = value;
    percee.querySelector("input").value = values.percee = FIRST_PERCEE[value];
  });
  const more = button("+ Joueur", () => {
    seats.push(seatFields(seats.length + 1, titles));
    more.parentElement.before(seats.at(-1).node);
    more.hidden = seats.length === MOST_SEATS;
  });
  const submit = () =>
    start({
      ...values,
      id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
      date: date.input.value,
      act: Number(values.act),
      table: values.table ?? 1,
      players: seats.map(({ seat }) => seat).filter((seat) => seat.name.trim()),
      readings: { ...last?.readings, ...currentHouse().readings, ...evening?.readings },
    });
  const announced = evening && `Réglages de l'organisateur pour le ${dayInWords(evening.date)}. Les titres se cochent d'après les noms. Décochez-les pour un Gardien qui a changé de Maison, ou une Victime qui s'est défaite de son titre ce soir.`;
  return askingForm(
    [
      announced && element("p", { class: "aside" }, frenchSpaces(announced)),
      act,
      percee,
      knownNames(evening?.players ?? []),
      seats.map(({ node }) => node),
      element("p", { class: "actions" }, more),
      number("round", "Ronde", 1),
      number("table", "Table", 1),
      date,
    ],
    "Commencer la partie",
    submit,
  );
}

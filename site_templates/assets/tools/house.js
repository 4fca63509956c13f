// House rulings: the club's, built into the site, under this device's own. A null reopens one of the club's.

const AMBIGUITIES = new Map(DATA.ambiguities.map((each) => [each.id, each]));

const houseStore = stored({
  key: "arbitre.house",
  format: 1,
  what: "La liste des décisions",
  empty: { readings: {} },
  isSound: ({ readings }) => isObject(readings),
});

const isReading = ([id, reading]) => AMBIGUITIES.has(id) && Object.hasOwn(AMBIGUITIES.get(id).readings, reading);

function currentHouse() {
  const readings = Object.entries({ ...DATA.house.readings, ...houseStore.read().value.readings });
  return { readings: Object.fromEntries(readings.filter(isReading)), notes: DATA.house.notes };
}

/** By ambiguity, a reading or null. Returns a message if they could not be kept. */
function chooseReadings(chosen) {
  const readings = { ...houseStore.read().value.readings, ...chosen };
  for (const id of Object.keys(chosen)) if (chosen[id] === (DATA.house.readings[id] ?? null)) delete readings[id];
  return houseStore.write({ readings });
}

/** In a link: "O2:tour-de-la-partie,blocked:loss". */
function writeReadings(readings) {
  return Object.entries(readings).map((pair) => pair.join(":")).sort().join(",");
}

/** Null if the text is damaged, or names a point that this site lacks. */
function readReadings(text) {
  const pairs = text ? text.split(",").map((pair) => pair.split(":")) : [];
  return pairs.every((pair) => pair.length === 2 && isReading(pair)) ? Object.fromEntries(pairs) : null;
}

/** Those that a ruling depended on. */
function readingsUsed(ruling) {
  return Object.fromEntries(ruling.house.map(({ ambiguity, id }) => [ambiguity, id]));
}

function houseWarning() {
  const { problem } = houseStore.read();
  const link = element("a", { href: "decisions.html" }, "Voir les décisions");
  return problem && notice(`${problem} Les décisions de l'arbitre en chef qu'elle contient ne sont pas appliquées.`, link);
}

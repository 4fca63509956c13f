// The game on this device: its log of events, tonight's settings, and the results of the games before it.

const isNames = (names) => Array.isArray(names) && names.every((name) => typeof name === "string");

function isEvening({ date, act, percee, gardien, victimes, players, readings }) {
  const hasTitles = typeof gardien === "string" && isNames(victimes) && isNames(players);
  return isDay(date) && act in ACT_NAMES && Number.isInteger(percee) && hasTitles && Object.entries(readings).every(isReading);
}

const tableStore = stored({
  key: "arbitre.table",
  format: 1,
  what: "La partie",
  empty: { evening: null, events: [], results: [] },
  isSound: ({ evening, events, results }) =>
    (evening === null || (isObject(evening?.readings) && isEvening(evening))) &&
    Array.isArray(events) &&
    Array.isArray(results) &&
    results.every((each) => Array.isArray(each?.winter)),
});

const keptTable = () => tableStore.read().value;

function keepTable(changes) {
  const problem = tableStore.write({ ...keptTable(), ...changes });
  if (problem) fill($(".messages"), notice(problem));
}

function resultLink(result) {
  return absolute(`campagne.html${toFragment({ resultat: JSON.stringify(result) })}`);
}

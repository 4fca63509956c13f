// The season on this device: the campaign file as text, and the evenings whose games are still coming in.

const isGame = ({ round, breaches, removed, heart_wins, winter } = {}) =>
  round !== undefined &&
  [breaches, removed].every(Number.isInteger) &&
  typeof heart_wins === "boolean" &&
  Array.isArray(winter) &&
  winter.every((pair) => typeof pair?.[0] === "string" && Number.isInteger(pair[1]));

const seasonStore = stored({
  key: "arbitre.campaign",
  format: 1,
  what: "La campagne",
  empty: { file: null, saved: null, name: "campagne.json", evenings: {}, seen: [] },
  isSound: ({ file, name, evenings, seen }) =>
    (file === null || typeof file === "string") &&
    typeof name === "string" &&
    Array.isArray(seen) &&
    isObject(evenings) &&
    Object.entries(evenings).every(([day, each]) => isDay(day) && Array.isArray(each?.games) && each.games.every((game) => isGame(game ?? {}))),
});

const keptSeason = () => seasonStore.read().value;

let season = null; // Python's answer for the kept file.
let nextDate = null;

function say(...messages) {
  fill($(".messages"), messages);
  if (messages.some(Boolean)) scrollTo(0, 0);
}

const aside = (text) => element("p", { class: "aside", role: "status" }, rich(text));

function keepSeason(changes) {
  const problem = seasonStore.write({ ...keptSeason(), ...changes });
  if (problem) say(notice(problem));
}

function onSeason(file, name, change = {}, day = null) {
  return inPython("season", { file, name, change, next_date: day });
}

/** The file changes only if the whole season still replays. Otherwise the refusal is returned. */
async function changeSeason(change, alsoKept = {}) {
  const { file, name } = keptSeason();
  const changed = await onSeason(file, name, change);
  if (changed.error) return changed.error;
  say();
  keepSeason({ file: changed.file, ...alsoKept });
  [season, nextDate] = [changed, null];
  showSeason();
}

function hasUnsavedFile() {
  const { file, saved } = keptSeason();
  return file !== null && file !== saved;
}

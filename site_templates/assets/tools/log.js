// The log of this device's rulings.

const LOGGED_TEXTS = ["at", "question", "answer", "verdict", "game", "edition", "address"];

const logStore = stored({
  key: "arbitre.log",
  format: 1,
  what: "Le journal",
  empty: { rulings: [] },
  isSound: ({ rulings }) =>
    Array.isArray(rulings) &&
    rulings.every((each) => LOGGED_TEXTS.every((name) => typeof each?.[name] === "string") && Date.parse(each.at)),
});

/** A ruling takes the place of `corrected`, the address of the one that it corrects, if that is the latest. */
function logRuling(ruling, question, address, corrected) {
  const { rulings } = logStore.read().value;
  const isToday = (each) => localDay(new Date(each.at)) === localDay();
  if (rulings.some((each) => each.address === address && isToday(each))) return;
  if (corrected && rulings.at(-1)?.address === corrected) rulings.pop();
  const { verdict, game, edition } = ruling;
  rulings.push({ at: new Date().toISOString(), question, answer: answerInWords(ruling.answer), verdict, game, edition, address });
  return logStore.write({ rulings });
}

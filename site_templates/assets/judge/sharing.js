// A ruling leaves the judge's hands: shown to the players, copied, printed, or sent as a link that replays it.

function sharedFragment({ q, jeu, check, facts }, ruling) {
  const given = Object.keys(facts).length ? JSON.stringify(facts) : "";
  return toFragment({ edition: ruling.edition, maison: writeReadings(readingsUsed(ruling)), q, jeu, check, facts: given });
}

function sharingActions(situation, ruling, question) {
  const show = () => sheet("Décision", [element("p", { class: "asked" }, rich(question)), rulingCard(ruling)], "shown");
  return [
    element("div", { class: "answers to-players" }, button("Montrer aux joueurs", show, { class: "primary" })),
    element(
      "div",
      { class: "answers sharing" },
      button("Copier", () => copyText(rulingText(ruling, question), "Décision copiée.")),
      button("Partager", () => shareLink(question, absolute(`juge.html${sharedFragment(situation, ruling)}`))),
      button("Imprimer", () => print()),
    ),
  ];
}

/** Play advice: for the judge's eyes, so folded, and outside the card. */
function foldedFlips({ flips }) {
  return (
    flips.length > 0 &&
    element(
      "details",
      { class: "flips" },
      element("summary", {}, "Ce qui changerait la décision"),
      element("p", { class: "muted" }, frenchSpaces("À garder pour vous : ce serait un conseil de jeu.")),
      element("ul", {}, flips.map(({ text }) => element("li", {}, rich(text)))),
    )
  );
}

/** How the reader's site differs from the sender's. `own` is the ruling under the reader's house rulings. */
function linkWarnings(link, ruling, own, ruleAsOwn) {
  const edition = `Ce lien vient de l'édition ${link.edition.slice(0, 40)} du livre, et ce site a l'édition ${ruling.edition} : la décision affichée peut différer de celle qui a été partagée.`;
  const house = "Vos décisions d'arbitre en chef diffèrent de celles de ce lien. La décision affichée suit celles du lien.";
  const otherHouse = !own.error && writeReadings(readingsUsed(own)) !== writeReadings(readingsUsed(ruling));
  return [
    link.edition && ruling.edition && link.edition !== ruling.edition && notice(edition),
    otherHouse && notice(house, element("p", { class: "actions" }, button("Trancher avec les miennes", ruleAsOwn))),
  ];
}

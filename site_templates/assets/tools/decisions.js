// decisions.html: the head judge's choices, and the link that passes them on.

const readingName = (id, reading) => (reading ? `« ${AMBIGUITIES.get(id).readings[reading]} »` : "aucune décision");

function report(problem, done) {
  fill($(".kept"), problem && notice(problem));
  if (!problem && done) toast(done);
}

function point({ id, entry, question, readings, settled }, chosen) {
  const option = (value, label) => {
    const onchange = () => report(chooseReadings({ [id]: value }), "Décision enregistrée sur cet appareil.");
    const input = element("input", { type: "radio", name: id, value: value ?? "", checked: value === chosen, onchange });
    const isClubs = value !== null && value === DATA.house.readings[id];
    return element("label", {}, input, element("span", {}, rich(label), isClubs && element("small", {}, " (choix du club)")));
  };
  const undecided = settled ? "Suivre le livre" : "Pas de décision : montrer les deux lectures";
  return element(
    "fieldset",
    { class: "point" },
    element("legend", {}, /^O\d/.test(id) && element("span", { class: "badge" }, id), " ", rich(question)),
    element("div", { class: "options stacked" }, option(null, undecided), Object.entries(readings).map((each) => option(...each))),
    element("p", { class: "cites" }, citation(entry)),
  );
}

function showPoints() {
  const { readings } = currentHouse();
  const game = ([id, name]) => {
    const own = DATA.ambiguities.filter((each) => each.entry.startsWith(`${id}/`));
    const points = own.map((each) => point(each, readings[each.id] ?? null));
    return own.length > 0 && element("section", { "data-game": id }, element("h2", {}, name), points);
  };
  fill($(".points"), houseStore.rescue(showPoints) || Object.entries(DATA.games).reverse().map(game));
}

/** A link changes nothing until it is accepted. `points` tells a whole list from one that was cut short. */
function showOffer() {
  const state = fragment();
  const dismiss = () => {
    history.replaceState(null, "", location.pathname);
    showOffer();
  };
  if (!state.has("maison") && !state.has("points")) return fill($(".offer"));
  const offered = readReadings(state.get("maison"));
  if (!offered || (state.has("points") && state.get("points") !== String(Object.keys(offered).length))) {
    return fill($(".offer"), notice("Ce lien est abîmé, ou vient d'une autre version du site. Rien n'a été modifié."));
  }
  const own = currentHouse().readings;
  const changes = [...AMBIGUITIES.keys()].filter((id) => offered[id] !== own[id]);
  if (!changes.length) return fill($(".offer"), element("p", { class: "aside" }, "Vous avez déjà les décisions de ce lien."));
  const accept = () => {
    report(chooseReadings(Object.fromEntries(changes.map((id) => [id, offered[id] ?? null]))), "Décisions adoptées.");
    dismiss();
    showPoints();
  };
  const change = (id) => [
    rich(AMBIGUITIES.get(id).question),
    element("strong", {}, rich(`${readingName(id, offered[id])}, au lieu de : ${readingName(id, own[id])}`)),
  ];
  fill(
    $(".offer"),
    element(
      "section",
      { class: "panel" },
      section("Adopter les décisions de ce lien\u00a0?", "ul", changes.map(change)),
      element("div", { class: "answers" }, button("Adopter", accept, { class: "primary" }), button("Ne rien changer", dismiss)),
    ),
  );
}

$(".pass-on").addEventListener("click", () => {
  const { readings } = currentHouse();
  const state = toFragment({ points: String(Object.keys(readings).length), maison: writeReadings(readings) });
  shareLink("Décisions de l'arbitre en chef", absolute(`decisions.html${state}`));
});
houseStore.onChange(showPoints);
onAddress(showOffer);
showPoints();

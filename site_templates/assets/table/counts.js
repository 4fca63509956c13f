// The counts of the game, each of which can be corrected by hand. `correct` takes a function from the view to an event.

const ownerIn = (view, { player, creature }) =>
  player !== undefined ? view.players[player] : creature !== undefined ? view.creatures.find((each) => each.number === creature) : view;

/** Quick taps add up, so each reads the count as the one before left it. `whose` is `{player}`, `{creature}` or `{}`. */
function correctable(field, whose, group, correct) {
  const shift = (by) =>
    correct((view) => {
      const value = ownerIn(view, whose).fields.find((each) => each.name === field.name).default + by;
      return value >= field.least && value <= field.most && { set: field.name, ...whose, value };
    });
  const changed = (value) => correct(() => value !== null && { set: field.name, ...whose, value });
  const name = [...Object.entries(whose).flat(), field.name].join(".");
  return fieldControl({ ...field, name, group }, field.default, changed, { event: "onchange", shift });
}

function statusBar(view) {
  const pips = Array.from({ length: 5 }, (_, index) => element("i", { class: index < view.breaches && "lit" }));
  return element(
    "p",
    { class: "status-bar", "data-round": view.round, "data-breaches": view.breaches },
    element("strong", {}, `Tour\u00a0${view.round} · ${view.question ? view.phase : "Fin"}`),
    element("span", {}, `Brèches\u00a0${view.breaches}`, element("span", { class: "pips", "aria-hidden": "true" }, pips)),
  );
}

function creatureTile(creature, edit) {
  return button(
    [
      element("small", {}, creature.name),
      element("strong", {}, `FOR\u00a0${creature.strengths.join("/")}`),
      element("small", {}, creature.knelt ? "inclinée" : "redressée"),
      creature.repelled > 0 && element("small", { class: "repelled" }, `${creature.repelled}\u00a0Repoussé`),
    ],
    () => edit(creature.number),
    { class: `creature${creature.knelt ? " knelt" : ""}${creature.origin === "autre" ? " autre" : ""}`, "data-key": `creature${creature.number}` },
  );
}

function creatureControls(creature, correct) {
  const whose = { creature: creature.number };
  const remove = async () => (await correct(() => ({ remove: creature.number }))) || closeSheets();
  return [
    element("p", { class: "muted" }, `Origine\u00a0: ${creature.kind}.`),
    creature.fields.filter((field) => field.least < field.most).map((field) => correctable(field, whose, "", correct)),
    element("p", { class: "actions" }, button("Retirer du Cœur", remove)),
  ];
}

function heartPanel(view, { correct, editCreature, addCreature }) {
  const plots = view.plots ? `, ${counted(view.plots, "complot")} « Les\u00a0Autres »` : "";
  return element(
    "section",
    { class: "panel" },
    element("h2", {}, element("span", { class: "whole" }, "Le Cœur"), element("small", {}, frenchSpaces(`Acte ${ACT_NAMES[view.act]}${plots}`))),
    view.creatures.length
      ? element("div", { class: "creatures" }, view.creatures.map((each) => creatureTile(each, editCreature)))
      : element("p", { class: "muted" }, "Aucune Créature."),
    folded(
      "Corriger la partie",
      [
        view.fields.map((field) => correctable(field, {}, "", correct)),
        element("p", { class: "actions" }, button("Ajouter une Créature", addCreature)),
      ],
      { "data-fold": "game" },
    ),
  );
}

function playerPanel(player, index, correct) {
  const control = (field) => correctable(field, { player: index }, player.name, correct);
  const titles = [player.gardien && (player.redirected ? "Gardien, a redirigé" : "Gardien"), player.victime && "Victime"];
  const pile = `Pile des morts : ${player.dead}${player.phantom ? ` + ${player.phantom}` : ""}`;
  return element(
    "section",
    { class: "panel", "data-player": player.name },
    element("h2", {}, element("span", {}, player.name, titles.filter(Boolean).map((title) => [" ", element("span", { class: "badge" }, title)])), element("small", {}, player.score)),
    player.fields.filter((field) => !field.seldom).map(control),
    folded(pile, player.fields.filter((field) => field.seldom).map(control), { "data-fold": `player${index}` }),
  );
}

// emergo.html: the address holds a position and the moves played from it. Python referees each of them.

const MOST_FIXES = 4;

let game; // Python's report on the address.
let fault = null; // Why the last move tried was refused.
let tapped = []; // The cells of the move being made.
let latestMove = 0;

function gameAddress({ start, played }) {
  return toFragment({ position: start, coups: played.join(" ") });
}

/** Replay, and show the result. A position or record that cannot be read changes nothing: its message is returned. */
async function replay(start, moves, { record = "", method = "pushState" } = {}) {
  const request = ++latestMove;
  const report = await inPython("emergo", { start, moves, record });
  if (request !== latestMove || report.error) return report.error;
  [game, fault, tapped] = [report, report.illegal, []];
  if (method && gameAddress(game) !== location.hash) history[method](null, "", gameAddress(game));
  showGame();
}

const play = (move) => replay(game.start, [...game.played, move], { method: "replaceState" });

/** The legal moves that begin with these cells. */
function movesAlong(cells) {
  return game.legal.filter((move) => cells.every((cell, index) => cellsOf(move)[index] === cell));
}

function tapCell(cell) {
  const { stacks, side } = splitPosition(game.position);
  const route = [...tapped, cell];
  const matching = movesAlong(route);
  const whole = matching.find((move) => cellsOf(move).length === route.length);
  if (whole) return play(whole);
  if (matching.length || (!tapped.length && stacks[cell]?.[0] === side)) tapped = route;
  else if (cell === tapped.at(-1)) tapped = tapped.slice(0, -1);
  else if (tapped.length === 1 && stacks[cell]?.[0] === side) tapped = [cell];
  else return play(route.join("-"));
  fault = null;
  showGame();
}

function standing() {
  const { hands, side } = splitPosition(game.position);
  const inHand = (owner) => element("span", {}, element("span", { class: `man ${owner}` }), `${SIDES[owner]}\u00a0: ${hands[owner]} en main`);
  return [
    element(
      "p",
      { class: `duty ${game.result === "ongoing" ? side : "over"}`, "data-position": game.position, "data-result": game.result },
      rich(game.text),
    ),
    element("p", { class: "hands" }, [..."JR"].map(inHand)),
  ];
}

function refusal() {
  const fixes = fault.fixes.slice(0, MOST_FIXES).map((move) => button(move, () => play(move)));
  const made = notice(
    `Coup ${fault.index} refusé (${fault.move.slice(0, 40)}). ${fault.text}`,
    element("p", { class: "cites" }, fault.cites.map((id) => citation(id))),
    fixes.length > 0 && element("p", { class: "actions" }, fixes),
  );
  made.dataset.reason = fault.reason;
  return made;
}

function pasteRecord() {
  const box = element("textarea", { rows: 6, required: true, autocapitalize: "off", spellcheck: "false" });
  const problem = element("div");
  const onsubmit = async (event) => {
    event.preventDefault();
    const text = box.value.trim();
    const isPosition = /^(hex|square|carr)\S*\s+(-|\w+\s*:)/i.test(text) && !text.includes("\n");
    const from = event.submitter?.value === "here" ? game.played : [];
    const refused = await (isPosition ? replay(text, []) : replay(game.start, from, { record: text }));
    if (refused) fill(problem, notice(refused));
    else closeSheets();
  };
  const label = element("span", {}, frenchSpaces("Les coups (« 1. d4 c3 2. e5… »), ou une position"));
  const answers = [
    element("button", { class: "primary" }, game.played.length ? "Rejouer depuis le début" : "Rejouer"),
    game.played.length > 0 && element("button", { value: "here" }, "Continuer la partie"),
  ];
  sheet("Coller une partie", element("form", { onsubmit }, element("label", { class: "field" }, label, box), problem, element("div", { class: "answers" }, answers)));
}

function showGame() {
  const moves = movesAlong(tapped);
  const marks = {
    playable: moves.map((move) => cellsOf(move)[tapped.length]),
    chosen: tapped,
    last: cellsOf(game.played.at(-1) ?? ""),
  };
  const routes = moves.filter((move) => move.includes("x")).map(cellsOf);
  const undo = () => replay(game.start, game.played.slice(0, -1), { method: "replaceState" });
  const edit = () => setUp(splitPosition(game.position), (start) => (start ? replay(start, []) : showGame()));
  const numbered = game.played.map((move, index) => (index % 2 ? move : `${index / 2 + 1}.\u00a0${move}`)).join(" ");
  const listed = game.legal.map((move) => button(move, () => play(move), { "data-move": move }));
  fill($(".standing"), standing());
  placeBoard(drawBoard(splitPosition(game.position), { marks, routes, tap: tapCell }));
  fill(
    $(".controls"),
    houseWarning(),
    fault && refusal(),
    tapped.length > 1 && element("div", { class: "answers" }, button(`S'arrêter en ${tapped.at(-1)}`, () => play(tapped.join("x")))),
    element(
      "div",
      { class: "answers switch" },
      button("↶ Annuler", undo, { disabled: !game.played.length, "aria-label": "Annuler le coup" }),
      button("Composer", edit),
      button("Coller", pasteRecord),
    ),
    game.readings.length > 0 && element("div", { class: "panel" }, readingsSideBySide(game.readings)),
    listed.length > 0 &&
      element(
        "details",
        { open: listed.length <= 8 },
        element("summary", {}, listed.length > 1 ? `${listed.length} coups permis` : "Un seul coup permis"),
        element("p", { class: "actions" }, listed),
      ),
    element("p", { class: "cites" }, "Règle\u00a0: ", game.cites.map((id, index) => [index ? " · " : "", citation(id)])),
    game.house.map(({ text }) => element("p", { class: "source" }, rich(text))),
    numbered && [element("h2", {}, "Coups joués"), element("p", { class: "record" }, numbered)],
    element(
      "p",
      { class: "actions" },
      button("Nouvelle partie", () => replay(splitPosition(game.position).board, [])),
      button("Partager", () => shareLink("Position d'Emergo", absolute(`emergo.html${gameAddress(game)}`))),
      button("Copier la position", () => copyText(game.position, "Position copiée.")),
    ),
  );
}

async function followGameAddress() {
  const state = fragment();
  const moves = (state.get("coups") ?? "").split(/[\s,]+/).filter(Boolean);
  fill($(".standing"), waiting());
  fill($(".controls"));
  if (!game) placeBoard(drawBoard({ board: state.get("position")?.startsWith("square") ? "square" : "hex", stacks: {} }, {}));
  const problem = await replay(state.get("position") || "hex", moves, { method: null });
  if (!problem) return;
  fill($(".standing"), notice(problem, element("p", { class: "actions" }, button("Nouvelle partie", () => replay("hex", [])))));
  fill($(".board-place"));
}

houseStore.onChange(followGameAddress);
onAddress(followGameAddress);

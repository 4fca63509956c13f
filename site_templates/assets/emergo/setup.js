// Sets a position up by tapping. Python says whether it is possible once it is done.

const MEN_EACH = 12;
const SETUP_TOOLS = { J: "+ Jaune", R: "+ Rouge", turn: "Inverser", erase: "Effacer" };

/** `done` receives the notation, or nothing to cancel, and gives back any refusal. */
function setUp(from, done) {
  let position = structuredClone(from);
  let tool = "J";
  let problem = "";

  const onBoard = (side) => menOf(Object.values(position.stacks).join(""), side);
  const isStart = () => !Object.keys(position.stacks).length;

  function tap(cell) {
    const stack = position.stacks[cell] ?? "";
    if (tool in SIDES && onBoard(tool) === MEN_EACH) return change(() => (problem = `${SIDES[tool]} a déjà ses 12 pions sur le plateau.`));
    change(() => {
      if (tool === "turn") position.stacks[cell] = [...stack].reverse().join("");
      else if (tool === "erase") position.stacks[cell] = "";
      else position.stacks[cell] = stack[0] === tool ? tool + stack : stack + tool;
      for (const side of "JR") {
        const added = menOf(position.stacks[cell], side) - menOf(stack, side);
        position.hands[side] = Math.max(0, position.hands[side] - added);
      }
      if (!position.stacks[cell]) delete position.stacks[cell];
    });
  }

  function change(action) {
    const focused = document.activeElement?.dataset.control;
    problem = "";
    action();
    draw();
    $(`[data-control="${focused}"]`)?.focus({ preventScroll: true });
  }

  function control(name, label, action, attributes = {}) {
    return button(label, () => change(action), { "data-control": name, ...attributes });
  }

  function choice(title, options, current, choose) {
    const option = ([value, label]) =>
      control(`${title} ${value}`.replace(/\W/g, ""), label, () => choose(value), { "aria-pressed": String(value === current) });
    return element("div", { class: "answers switch", role: "group", "aria-label": title }, Object.entries(options).map(option));
  }

  function hand(side) {
    const shift = (by, sign, words) =>
      control(side + sign, sign, () => (position.hands[side] = Math.min(MEN_EACH - onBoard(side), Math.max(0, position.hands[side] + by))), {
        "aria-label": `Un pion de ${words} dans la main de ${SIDES[side]}`,
      });
    return element(
      "div",
      { class: "counter" },
      element("span", {}, `Main de ${SIDES[side]}`),
      shift(-1, "−", "moins"),
      element("output", {}, String(position.hands[side])),
      shift(1, "+", "plus"),
    );
  }

  function draw() {
    const fresh = (board) => (position = { board, stacks: {}, hands: { J: MEN_EACH, R: MEN_EACH }, side: "J" });
    const finish = async () => {
      const refusal = await done(joinPosition(position));
      if (refusal) change(() => (problem = refusal));
    };
    fill($(".standing"), element("p", { class: "muted" }, "Touchez une case pour y ajouter un pion. La première couleur posée reste au sommet."));
    placeBoard(drawBoard(position, { tap }));
    fill(
      $(".controls"),
      choice("Outil", SETUP_TOOLS, tool, (value) => (tool = value)),
      problem && notice(problem),
      [..."JR"].map(hand),
      choice("Trait", { J: "À Jaune de jouer", R: "À Rouge de jouer" }, position.side, (side) => (position.side = side)),
      isStart() && choice("Plateau", { hex: "Hexagone", square: "Carré" }, position.board, fresh),
      element(
        "p",
        { class: "actions" },
        control("hands", "Aucun pion en main", () => (position.hands = { J: 0, R: 0 })),
        !isStart() && control("empty", "Vider le plateau", () => fresh(position.board)),
      ),
      element("div", { class: "answers" }, button("Jouer cette position", finish, { class: "primary" }), button("Annuler", () => done())),
    );
  }

  draw();
}

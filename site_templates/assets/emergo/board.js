// Draws a position: a button for each cell, and the routes of captures over them. It knows no rule.

const CELL = 48; // The unit of DATA.boards.
const SIDES = { J: "Jaune", R: "Rouge" };
const EXTENTS = { hex: [340, 310], square: [436, 436] };

/** Python has checked and normalised the notation: "hex c3:JJR,d4:R 10 10 R". */
function splitPosition(text) {
  const [board, stacks, yellow, red, side] = text.split(" ");
  const pairs = stacks === "-" ? [] : stacks.split(",").map((item) => item.split(":"));
  return { board, stacks: Object.fromEntries(pairs), hands: { J: Number(yellow), R: Number(red) }, side };
}

function joinPosition({ board, stacks, hands, side }) {
  const listed = Object.entries(stacks).map((pair) => pair.join(":")).sort().join(",");
  return `${board} ${listed || "-"} ${hands.J} ${hands.R} ${side}`;
}

const cellsOf = (move) => move.match(/[a-i][1-9]/g) ?? [];
const menOf = (stack, side) => [...stack].filter((man) => man === side).length;

function describeStack(stack) {
  if (!stack) return "vide";
  const own = menOf(stack, stack[0]);
  const prisoners = stack.length - own;
  const held = prisoners ? `, sur ${prisoners} prisonnier${prisoners > 1 ? "s" : ""}` : "";
  return `${own} pion${own > 1 ? "s" : ""} à ${SIDES[stack[0]]}${held}`;
}

function drawRoutes(board, routes) {
  const [width, height] = EXTENTS[board];
  const picture = shape("svg", { viewBox: `${-width / 2} ${-height / 2} ${width} ${height}`, "aria-hidden": true });
  for (const route of routes) {
    const points = route.map((cell) => DATA.boards[board][cell]);
    const [cx, cy] = points.at(-1);
    picture.append(shape("polyline", { points: points.join(" ") }), shape("circle", { cx, cy, r: 15 }));
  }
  return picture;
}

/** `marks` maps a class, such as "playable", to its cells. */
function drawBoard({ board, stacks }, { marks = {}, routes = [], tap }) {
  const [width, height] = EXTENTS[board];
  const disc = (stack, side, kind) => element("span", { class: `${kind} ${side}`, "data-men": menOf(stack, side) });
  const cell = ([name, [x, y]]) => {
    const stack = stacks[name];
    const kinds = Object.keys(marks).filter((kind) => marks[kind].includes(name));
    const state = kinds.includes("chosen") ? ", choisie" : kinds.includes("playable") ? ", jouable" : "";
    const made = button(
      [
        element("span", { class: "name" }, name),
        stack && stack.at(-1) !== stack[0] && disc(stack, stack.at(-1), "prisoners"),
        stack && disc(stack, stack[0], "men"),
      ],
      () => tap?.(name),
      {
        class: ["cell", stack && "held", !x && !y && "centre", ...kinds].filter(Boolean).join(" "),
        "data-cell": name,
        "aria-label": `${name} : ${describeStack(stack)}${state}`,
      },
    );
    made.style.cssText = `left: ${50 + (100 * x) / width}%; top: ${50 + (100 * y) / height}%; width: ${(100 * CELL) / width}%`;
    return made;
  };
  const made = element("div", { class: `emergo ${board}`, role: "group", "aria-label": "Plateau" });
  made.style.aspectRatio = `${width} / ${height}`;
  made.append(...Object.entries(DATA.boards[board]).map(cell), drawRoutes(board, routes));
  return made;
}

/** Drawing again must not lose the keyboard's place. */
function placeBoard(drawn) {
  const focused = document.activeElement?.dataset.cell;
  fill($(".board-place"), drawn);
  if (focused) drawn.querySelector(`[data-cell="${focused}"]`)?.focus({ preventScroll: true });
}

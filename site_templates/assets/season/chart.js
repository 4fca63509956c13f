// The Percée of each tournament, then where it stands. Python places the points.

function perceeChart({ points, grid }) {
  const text = (x, y, words, kind = "") => shape("text", { x, y, class: kind }, words);
  const label = `Percée de chaque tournoi : ${points.map((point) => point.level).join(", ")}.`;
  const spacing = Math.ceil(points.length / 6); // Fewer dates than on paper: they must be read on a phone.
  return shape(
    "svg",
    { class: "chart", viewBox: "0 -8 640 232", role: "img", "aria-label": label },
    ...grid.flatMap(([level, y]) => [shape("line", { x1: 40, x2: 620, y1: y, y2: y }), text(16, y + 7, level)]),
    shape("polyline", { points: points.map(({ x, y }) => [x, y]).join(" ") }),
    ...points.flatMap(({ x, y, act, label: day, is_next }, index) => [
      shape("circle", { cx: x, cy: y, r: 7, class: is_next ? "next" : "" }),
      text(x, 194, act === points[index - 1]?.act ? "" : act, "act"),
      text(x, 220, (points.length - 1 - index) % spacing ? "" : day),
    ]),
  );
}

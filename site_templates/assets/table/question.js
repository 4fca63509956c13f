// What just happened, each step with its reasons, and the question that the table asks next.

const MOST_DIGITS = 10;

function judgeLink({ check, facts, readings = {} }, label) {
  const state = toFragment({ maison: writeReadings(readings), check, facts: JSON.stringify(facts) });
  return element("a", { href: `juge.html${state}` }, frenchSpaces(label));
}

/** The reasons are drawn when the line is unfolded: a whole game has hundreds. */
function stepLine(line) {
  const said = [line.who && element("strong", {}, /^\p{Ll}/u.test(line.text) ? `${line.who} ` : `${line.who}\u00a0· `), rich(line.text)];
  if (!line.steps.length) return element("li", { class: "bare" }, said);
  const explain = () =>
    fold.append(
      element("ol", {}, line.steps.map((each) => element("li", {}, step(each)))),
      line.check ? element("p", { class: "cites" }, judgeLink(line, "Ouvrir dans le juge")) : "",
    );
  const fold = element("details", {}, element("summary", {}, said));
  fold.addEventListener("toggle", explain, { once: true });
  return element("li", {}, fold);
}

function stepList(lines) {
  return lines.length > 0 && element("ul", { class: "news" }, lines.map(stepLine));
}

/** A lone small number takes one tap. */
function digitsFor({ name, least, most, or_more }, give) {
  const numbers = Array.from({ length: Math.min(most - least + 1, MOST_DIGITS) }, (_, index) => least + index);
  const label = (number) => (or_more && number === most ? `${number} ou plus` : `${number}`);
  const digit = (number) => button(label(number), () => give({ [name]: number }), { "data-digit": number });
  return element("div", { class: or_more ? "answers" : "answers digits" }, numbers.map(digit));
}

/** `answer` takes the event, and gives back any refusal. */
function questionPanel({ id, title, text, entry, fields, buttons }, answer) {
  const values = {};
  const refusal = element("div");
  const tap = async ({ id: tapped, takes_fields }, given = values) => {
    const problem = await answer({ to: id, tap: tapped, ...(takes_fields && { values: { ...given } }) });
    fill(refusal, problem && notice(problem));
    refusal.scrollIntoView({ block: "nearest" });
  };
  const confirm = buttons.find((each) => each.takes_fields);
  const isLone = fields.length === 1 && fields[0].default === null;
  const isShort = isLone && fields[0].most - fields[0].least < MOST_DIGITS;
  const [usual, seldom] = isShort ? [[], []] : fieldList(fields, values);
  const draw = (each) => button(each.label, () => tap(each), { class: each.rank === 0 && "primary", "data-tap": each.id });
  const row = (some) => some.length > 0 && element("div", { class: "answers stacked" }, some.map(draw));
  const onsubmit = (event) => {
    event.preventDefault();
    if (confirm) tap(confirm);
  };
  return element(
    "form",
    { class: "panel question", "data-question": id, onsubmit },
    element("h2", { tabindex: "-1" }, rich(title)),
    text && element("p", { class: "muted" }, rich(text)),
    isLone && digitsFor(fields[0], (given) => tap(confirm, given)),
    usual,
    refusal,
    row(buttons.filter((each) => each.rank < 2 && !(isShort && each === confirm))),
    folded("Autres cas", [seldom, row(buttons.filter((each) => each.rank === 2))]),
    entry && element("p", { class: "cites" }, "Règle\u00a0: ", citation(entry)),
    element("input", { type: "submit", hidden: true }),
  );
}

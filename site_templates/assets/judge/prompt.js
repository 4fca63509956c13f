// One fact, asked with large buttons.

const MOST_NUMBER_BUTTONS = 10;
const MOST_ITEM_BUTTONS = 4;

/** `[value, label]` for each answer that takes a single tap. */
function quickAnswers(fact) {
  const numbers = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
  if (fact.type === "boolean") return [[true, "Oui"], [false, "Non"]];
  if (fact.type === "choice") return fact.choices.map((value) => [value, fact.labels[value]]);
  if (fact.type === "list") {
    return numbers(0, Math.min(fact.maximum, MOST_ITEM_BUTTONS)).map((size) => [Array(size).fill({}), `${size}`]);
  }
  if (fact.type !== "integer") return [];
  const first = Math.max(fact.minimum, 0);
  return numbers(first, Math.min(fact.maximum, first + MOST_NUMBER_BUTTONS - 1)).map((value) => [value, `${value}`]);
}

/** For the answers that buttons do not cover: `[control, read]`. */
function otherAnswer(fact, current, buttons) {
  if (fact.type === "choices") {
    const box = (value) => element("input", { type: "checkbox", value, checked: Boolean(current?.includes(value)) });
    const boxes = fact.choices.map(box);
    const labels = boxes.map((each) => element("label", {}, each, rich(fact.labels[each.value])));
    return [element("div", { class: "toggles" }, labels), () => boxes.filter((each) => each.checked).map((each) => each.value)];
  }
  const isNumber = fact.type === "integer" || fact.type === "list";
  if (isNumber ? fact.maximum - (fact.minimum ?? 0) < buttons : fact.type !== "text") return [];
  const input = element("input", {
    "aria-label": isNumber ? "Autre nombre" : fact.label,
    placeholder: isNumber ? "Autre…" : `par exemple ${fact.shorthand}`,
    inputmode: isNumber && !(fact.minimum < 0 && fact.seldom) && "numeric",
    pattern: fact.type === "list" && "[0-9]{1,3}",
    autocapitalize: "off",
    autocomplete: "off",
    required: true,
    value: fact.type === "text" ? current : null,
  });
  return [input, () => (fact.type === "list" ? Array(Number(input.value)).fill({}) : input.value.trim())];
}

/** `answer` receives the value, or null for "Je ne sais pas", and gives a message back if it is refused. */
function factPrompt(fact, answer, { current, title } = {}) {
  const refusal = element("div");
  const give = async (value) => {
    const problem = await answer(value);
    fill(refusal, problem && notice(problem));
  };
  const quick = quickAnswers(fact);
  const [other, read] = otherAnswer(fact, current, quick.length);
  const onsubmit = (event) => {
    event.preventDefault();
    give(read());
  };
  const tap = ([value, label]) => button(label, () => give(value), { "aria-current": value === current && "true" });
  const layout = { integer: "digits", list: "digits", choice: "stacked" }[fact.type] ?? "";
  return element(
    "form",
    { class: "prompt", onsubmit },
    title && element("h2", { tabindex: "-1" }, rich(title), fact.type === "list" && element("small", {}, "Donnez d'abord leur nombre.")),
    quick.length > 0 && element("div", { class: `answers ${layout}` }, quick.map(tap)),
    other && element("div", { class: "answers" }, other, element("button", { class: "primary" }, "Valider")),
    !["jeu", "sens"].includes(fact.name) &&
      element("div", { class: "answers" }, button("Je ne sais pas", () => give(null), { class: "quiet" })),
    refusal,
  );
}

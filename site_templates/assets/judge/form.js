// A form made from declared facts. It edits `values` in place and calls `changed`; it knows no check.

const KEYWORDS_IN_SIGHT = 10;

/** Exceptions are folded away until one is stated or asked for. A creature's usual keywords stay one tap away. */
function fields(declared, values, prefix, changed) {
  const make = (fact) => control({ fact, values, path: prefix + fact.name, changed });
  const isToggle = (fact) => fact.type === "boolean" && fact.assume !== null;
  const keywords = prefix ? declared.filter(isToggle).slice(0, KEYWORDS_IN_SIGHT) : [];
  const exceptions = declared.filter((fact) => fact.seldom && !keywords.includes(fact));
  const toggles = exceptions.filter(isToggle);
  return element(
    "div",
    { class: "fields" },
    declared.filter((fact) => !fact.seldom).map(make),
    keywords.length > 0 && element("div", { class: "toggles" }, keywords.map(make)),
    exceptions.length > 0 &&
      element(
        "details",
        { open: exceptions.some((fact) => fact.name in values) },
        element("summary", {}, "Précisions et exceptions"),
        toggles.length > 0 && element("div", { class: "toggles" }, toggles.map(make)),
        exceptions.filter((fact) => !toggles.includes(fact)).map(make),
      ),
  );
}

/** On a site with cards, a name stands for what is printed on the card. */
function withName(declared) {
  const name = { name: "nom", type: "text", label: "Nom de la carte", question: "Nom de la carte", shorthand: "Ange de Serra" };
  return DATA.hasCards ? [name, ...declared] : declared;
}

function declaredFor({ facts, card_names: named }) {
  const own = facts.map((fact) => (named.includes(fact.name) ? { ...fact, facts: withName(fact.facts) } : fact));
  return named.includes("nom") ? withName(own) : own;
}

function control(slot) {
  const { fact } = slot;
  if (fact.type === "object") return objectControl(slot);
  if (fact.type === "list") return listControl(slot);
  if (fact.type === "integer") return numberControl(slot);
  if (fact.type === "text") return textControl(slot);
  if (fact.type === "choices") return setControl(slot);
  if (fact.type === "choice") return optionsControl(slot, Object.entries(fact.labels));
  return fact.assume === null ? optionsControl(slot, [[true, "Oui"], [false, "Non"]]) : toggleControl(slot);
}

/** Inside a group, whose title says who it is about, the short label is enough. */
const caption = ({ fact, path }) => frenchSpaces(path.includes(".") ? fact.label : fact.question);

function set({ fact, values, changed }, value) {
  if (value === undefined) delete values[fact.name];
  else values[fact.name] = value;
  changed();
}

function numberControl(slot) {
  const { fact, values, path } = slot;
  // Text that is not a number goes to Python as typed, which says what is wrong with it.
  const read = (text) => (text === "" ? undefined : /^-?[0-9]{1,15}$/.test(text) ? Number(text) : text);
  const input = element("input", {
    name: path,
    inputmode: fact.minimum < 0 && fact.seldom ? "text" : "numeric", // Numeric keypads have no minus sign.
    autocomplete: "off",
    placeholder: values[fact.name] === null ? "?" : (fact.assume ?? "?"),
    value: values[fact.name],
    oninput: () => set(slot, read(input.value.trim())),
  });
  return element("label", { class: "field", "data-fact": path }, element("span", {}, caption(slot)), input);
}

function textControl(slot) {
  const { fact, values, path } = slot;
  const input = element("input", {
    name: path,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    placeholder: `par exemple ${fact.shorthand}`,
    value: values[fact.name],
    oninput: () => set(slot, input.value.trim() || undefined),
  });
  return element("label", { class: "field text", "data-fact": path }, element("span", {}, caption(slot)), input);
}

/** Nothing ticked means unstated. To say "none", there is a box for it. */
function setControl(slot) {
  const { fact, values, path } = slot;
  const current = Array.isArray(values[fact.name]) ? values[fact.name] : null;
  const box = (value, checked) => element("input", { type: "checkbox", name: path, value, checked, onchange });
  const boxes = fact.choices.map((value) => box(value, Boolean(current?.includes(value))));
  const none = box("", current?.length === 0);
  function onchange({ target }) {
    for (const other of target === none ? boxes : [none]) other.checked = false;
    const ticked = boxes.filter((each) => each.checked).map((each) => each.value);
    set(slot, ticked.length || none.checked ? ticked : undefined);
  }
  const labels = [...boxes, none].map((each) => element("label", {}, each, fact.labels[each.value] ?? "Rien de cela"));
  const legend = element("legend", {}, caption(slot));
  return element("fieldset", { "data-fact": path }, legend, element("div", { class: "options" }, labels));
}

function optionsControl(slot, options) {
  const { fact, values, path } = slot;
  const current = fact.name in values ? values[fact.name] : (fact.assume ?? undefined);
  const radios = [...options, [null, "Je ne sais pas"]].map(([value, label]) => {
    const attributes = { type: "radio", name: path, value: String(value), checked: value === current };
    return element("label", {}, element("input", { ...attributes, onchange: () => set(slot, value) }), label);
  });
  const legend = element("legend", {}, caption(slot));
  return element("fieldset", { "data-fact": path }, legend, element("div", { class: "options" }, radios));
}

function toggleControl(slot) {
  const { fact, values, path } = slot;
  const input = element("input", {
    type: "checkbox",
    name: path,
    checked: (values[fact.name] ?? fact.assume) === true,
    onchange: () => set(slot, input.checked),
  });
  input.indeterminate = values[fact.name] === null;
  return element("label", { "data-fact": path }, input, element("span", {}, fact.label));
}

function fieldGroup(title, ...content) {
  return element("fieldset", { class: "group" }, element("legend", {}, title), content);
}

function objectControl(slot) {
  const { fact, values, path } = slot;
  const inner = isObject(values[fact.name]) ? values[fact.name] : {};
  return fieldGroup(fact.label, fields(fact.facts, inner, `${path}.`, () => set(slot, inner)));
}

function listControl(slot) {
  const { fact, values, path } = slot;
  const stated = Array.isArray(values[fact.name]);
  const items = stated ? values[fact.name].slice(0, fact.maximum).map((item) => (isObject(item) ? item : {})) : [];
  const action = (text, attributes, next, focus) => {
    const onclick = () => {
      set(slot, next());
      const fresh = listControl(slot);
      made.replaceWith(fresh);
      fresh.querySelector(focus)?.focus();
    };
    return button(text, onclick, attributes);
  };
  const groups = items.map((item, index) => {
    const title = `${fact.item.label} ${index + 1}`;
    const without = () => items.filter((other) => other !== item);
    return fieldGroup(
      title,
      fields(fact.facts, item, `${path}.${index}.`, () => set(slot, items)),
      action("Retirer", { class: "remove", "aria-label": `Retirer : ${title}` }, without, ":scope > .actions .add"),
    );
  });
  const actions = element(
    "p",
    { class: "actions" },
    action(`+ ${fact.item.label}`, { class: "add" }, () => [...items, {}], ":scope > .group:last-of-type input"),
    !items.length && action("Aucun", { class: "none", "aria-pressed": String(stated) }, () => [], ":scope > .actions .none"),
  );
  const made = element("fieldset", { "data-fact": path }, element("legend", {}, caption(slot)), groups, actions);
  return made;
}

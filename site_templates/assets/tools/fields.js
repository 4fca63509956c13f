// Controls for the Westeros pages. A field is `{name, label, default, least, most, options, …}`, as Python declares it.

/** A number between two buttons. `changed` gets a number, null when it is emptied, or the text if it is no number. */
function counter({ name, label, group, least = 0, most = 999 }, value, changed, { event = "oninput", shift } = {}) {
  const spoken = group ? `${label} (${group})` : label;
  const read = () => (input.value.trim() === "" ? null : /^\s*[0-9]{1,9}\s*$/.test(input.value) ? Number(input.value) : input.value);
  const input = element("input", {
    name,
    value,
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: "?",
    "aria-label": spoken,
    onfocus: () => input.select(),
    [event]: () => changed(read()),
  });
  const move = (by) => {
    if (shift) return shift(by);
    input.value = Math.min(most, Math.max(least, (Number(read()) || 0) + by));
    changed(read());
  };
  const key = (by, sign, words) => button(sign, () => move(by), { "aria-label": `${words} : ${spoken}`, "data-key": `${name}${sign}` });
  return element("div", { class: "counter" }, element("span", {}, rich(label)), key(-1, "−", "Un de moins"), input, key(1, "+", "Un de plus"));
}

function flag({ name, label }, value, changed) {
  const input = element("input", { type: "checkbox", name, checked: value, onchange: () => changed(input.checked) });
  return element("div", { class: "options stacked" }, element("label", {}, input, element("span", {}, rich(label))));
}

function options({ name, label, options: labels }, value, changed) {
  const option = ([each, text]) =>
    element("label", {}, element("input", { type: "radio", name, value: each, checked: each === value, onchange: () => changed(each) }), text);
  return element("fieldset", {}, element("legend", {}, rich(label)), element("div", { class: "options" }, Object.entries(labels).map(option)));
}

function fieldControl(field, value, changed, settings) {
  if (Object.keys(field.options ?? {}).length) return options(field, value, changed);
  return typeof field.default === "boolean" ? flag(field, value, changed) : counter(field, value, changed, settings);
}

/** Under their groups' titles. It edits `values` in place, and leaves out of it what keeps its default. */
function fieldList(declared, values) {
  const control = (field) =>
    fieldControl(field, values[field.name] ?? field.default, (value) => {
      if (value === null || value === field.default) delete values[field.name];
      else values[field.name] = value;
    });
  const grouped = (some) =>
    [...new Set(some.map((field) => field.group ?? ""))].map((title) => {
      const controls = some.filter((field) => (field.group ?? "") === title).map(control);
      return title ? element("fieldset", { class: "titled" }, element("legend", {}, title), controls) : controls;
    });
  return [grouped(declared.filter((field) => !field.seldom)), grouped(declared.filter((field) => field.seldom))];
}

function folded(title, content, attributes = {}) {
  return content.flat(Infinity).some(Boolean) && element("details", attributes, element("summary", {}, rich(title)), content);
}

function textField(label, attributes) {
  const input = element("input", { autocomplete: "off", maxlength: 80, ...attributes });
  return Object.assign(element("label", { class: "field text" }, element("span", {}, rich(label)), input), { input });
}

/** `submit` gives back a message if it refuses, which the form then shows. */
function askingForm(content, label, submit) {
  const refusal = element("div");
  const onsubmit = async (event) => {
    event.preventDefault();
    const problem = await submit();
    fill(refusal, problem && notice(problem));
    refusal.scrollIntoView({ block: "nearest" });
  };
  const go = element("div", { class: "answers" }, element("button", { class: "primary" }, label));
  return element("form", { class: "fields-form", onsubmit }, content, refusal, go);
}

/** The same in a sheet, which closes once it is accepted. */
function formSheet(title, content, label, submit) {
  const made = sheet(title, askingForm(content, label, async () => (await submit()) || made.close()));
  made.dataset.game = "westeros";
  return made;
}

const ACT_NAMES = { 1: "I", 2: "II", 3: "III", 4: "IV" };
const ACT_FIELD = { name: "act", label: "Acte", options: ACT_NAMES };

const isDay = (text) => typeof text === "string" && /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));
const dayInWords = (day) => new Date(`${day}T12:00`).toLocaleDateString("fr-FR", { dateStyle: "long" });
const sameName = (one, other) => one.trim().localeCompare(other.trim(), "fr", { sensitivity: "base", ignorePunctuation: true }) === 0;
const counted = (number, noun) => `${number}\u00a0${noun}${number > 1 ? "s" : ""}`;

/** The JSON of a link, which has a format number: `{value}` or `{problem}`. */
function readLink(text, format, isSound) {
  try {
    const value = JSON.parse(text);
    if (value.format > format) return { problem: "Ce lien vient d'une version plus récente du site. Rien n'a été modifié." };
    if (value.format === format && isSound(value)) return { value };
  } catch {
    // Damaged, as below.
  }
  return { problem: "Ce lien est abîmé. Rien n'a été modifié." };
}

function knownNames(names) {
  return element("datalist", { id: "known-names" }, names.map((name) => element("option", { value: name })));
}

// What every tool's script starts with.

const { root, element, engine, fragment, toFragment, frenchSpaces, rich } = Arbitre;

const $ = (selector) => document.querySelector(selector);
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** A fragment without "=" is a place in the page, such as the skip link's, and no change of state. */
function onAddress(follow) {
  addEventListener("hashchange", () => {
    if (location.hash.length > 1 && !location.hash.includes("=")) return;
    closeSheets();
    follow();
  });
  follow();
}

function button(label, onclick, attributes = {}) {
  return element("button", { type: "button", onclick, ...attributes }, typeof label === "string" ? rich(label) : label);
}

/** An SVG element. */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function notice(text, ...more) {
  return element("div", { class: "notice", role: "alert" }, element("p", {}, rich(text)), more);
}

/** Replace an element's children, skipping what is false or null. */
function fill(parent, ...children) {
  parent.replaceChildren(...element("div", {}, children).childNodes);
}

function absolute(address) {
  return new URL(address, location.href).href;
}

/** A method of Python's `Judge`, or `{error}`. */
function inPython(method, args, house = currentHouse()) {
  const withoutPath = (answer) => (answer.fact ? { ...answer, error: answer.error.replace(` (${answer.fact})`, "") } : answer);
  return engine.call(method, house, args).then(withoutPath, (error) => {
    console.error(error);
    return { error: "Le juge n'a pas pu répondre. Rechargez la page ; la lecture et la recherche restent possibles." };
  });
}

/** What to show while Python starts. */
function waiting() {
  const stages = ["Téléchargement du juge", "Démarrage du juge", "Lecture des règles", "Le juge réfléchit"];
  const bar = element("progress", { max: stages.length + 1, "aria-label": "Préparation du juge" });
  const text = element("span");
  const hint = element("small", {}, "La première fois, c'est plus long. La recherche et les livres fonctionnent déjà.");
  const show = () => {
    const stage = engine.progress();
    text.textContent = `${stages[stage - 1] ?? "Le juge se prépare"}…`;
    hint.hidden = !stage || stage === stages.length;
    if (stage) bar.value = stage;
  };
  if (engine.progress() < stages.length) engine.events.addEventListener("stage", show);
  show();
  return element("p", { class: "waiting", role: "status" }, text, bar, hint);
}

function saveFile(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** As the device's clock has it: 2026-03-14. */
function localDay(date = new Date()) {
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, "0")).join("-");
}

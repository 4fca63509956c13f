// juge.html: the address holds the check and its facts; the form edits them; the card follows.

const linkError = chooser.querySelector(".link-error");
const bench = document.querySelector(".bench");
const form = bench.querySelector(".facts");
const decision = bench.querySelector(".decision");
const glance = bench.querySelector(".glance");

let check;
let facts;
let latest = 0; // Only the answer to the latest request may be shown.
let ready = false;

function followAddress() {
  const state = Arbitre.fragment();
  if (location.hash.length > 1 && !location.hash.includes("=")) return; // A place in the page.
  check = DATA.checks.find((each) => each.id === state.get("check"));
  let problem = state.get("check") && !check ? "Ce lien désigne une question que le juge ne connaît pas." : "";
  try {
    facts = JSON.parse(state.get("facts") || "{}");
  } catch {
    facts = null;
  }
  if (!isObject(facts)) [check, problem] = [null, "Ce lien est abîmé : ses faits sont illisibles."];
  showQuestion(check || problem ? "" : (state.get("q") ?? ""), state.get("jeu"), facts);

  latest++;
  decision.replaceChildren();
  linkError.textContent = frenchSpaces(problem);
  linkError.hidden = !problem;
  chooser.hidden = Boolean(check);
  bench.hidden = !check;
  scrollTo(0, 0);
  if (!check) return state.get("q") || showGame(state.get("jeu"));
  bench.classList.toggle("factless", !check.facts.length);
  bench.dataset.game = check.game;
  bench.querySelector("h1").textContent = frenchSpaces(check.title);
  drawForm();
  rule({ fromLink: true });
}

function drawForm() {
  form.replaceChildren(fields(check.facts, facts, "", edited));
}

function edited() {
  history.replaceState(null, "", Arbitre.toFragment({ check: check.id, facts: JSON.stringify(facts) }));
  rule({ fromLink: false });
}

function replaceFacts(next) {
  facts = structuredClone(next);
  drawForm();
  edited();
}

function announce(text, attributes) {
  decision.replaceChildren(element("p", attributes, frenchSpaces(text)));
  glance.textContent = frenchSpaces(text);
}

async function rule({ fromLink }) {
  const request = ++latest;
  // The card on show is about other facts now.
  for (const name of ["data-status", "data-answer"]) decision.firstElementChild?.removeAttribute(name);
  if (!ready) announce("Le juge se prépare… Vous pouvez déjà donner les faits.", { class: "muted", role: "status" });
  const ruling = await Arbitre.check(check.id, facts).catch(failure);
  ready = true;
  if (request !== latest) return;
  for (const input of form.querySelectorAll("input")) input.ariaInvalid = input.name === ruling.fact ? "true" : null;
  if (ruling.error) return announce(ruling.error, { class: "notice", role: "alert" });

  // A link may write its facts in shorthand, which only Python reads.
  if (fromLink && JSON.stringify(facts) !== JSON.stringify(ruling.facts)) {
    facts = ruling.facts;
    drawForm();
  }
  decision.replaceChildren(rulingCard(ruling));
  glance.replaceChildren(element("span", {}, rich(ruling.missing[0]?.question ?? ruling.verdict)));
  for (const field of form.querySelectorAll("[data-fact]")) {
    const wanted = field.classList.toggle("wanted", ruling.missing.some((fact) => fact.name === field.dataset.fact));
    if (wanted) for (const fold of form.querySelectorAll("details")) fold.open ||= fold.contains(field);
  }
}

form.addEventListener("submit", (event) => event.preventDefault());
bench.querySelector(".example").addEventListener("click", () => replaceFacts(check.example));
bench.querySelector(".clear").addEventListener("click", () => replaceFacts({}));
glance.addEventListener("click", () => {
  const wanted = form.querySelector(".wanted");
  (wanted ?? decision).scrollIntoView({ block: wanted ? "center" : "start" });
  (wanted?.querySelector("input, button") ?? decision).focus({ preventScroll: true });
});
// On a phone the card is below the form: a bar repeats the verdict until the card is in view.
new IntersectionObserver(([seen]) => glance.classList.toggle("redundant", seen.isIntersecting), {
  rootMargin: "0px 0px -110px 0px",
}).observe(decision);
addEventListener("hashchange", followAddress);
followAddress();

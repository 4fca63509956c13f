// juge.html: the address holds a question or a check, and facts. The card follows it; taps and the form edit it.

const linkError = chooser.querySelector(".link-error");
const bench = $(".bench");
const form = bench.querySelector(".facts");
const decision = bench.querySelector(".decision");
const glance = bench.querySelector(".glance");

let situation; // {q, jeu, facts} or {check, facts}. With a question, the facts are corrections to what was read.
let link; // For a shared link: {edition, readings}.
let logged; // The address under which this situation stands in the log.
let latest = 0; // Only the answer to the latest request may be shown.

const titleOf = ({ q, check }) => q ?? CHECKS.get(check).title;

/** `{situation, link}`, `{problem}`, or nothing for the list of checks. */
function readAddress() {
  const state = fragment();
  const [q, check] = [state.get("q")?.trim(), state.get("check")];
  let facts;
  try {
    facts = JSON.parse(state.get("facts") || "{}");
  } catch {
    facts = null;
  }
  const readings = readReadings(state.get("maison"));
  if (check && !CHECKS.has(check)) return { problem: "Ce lien désigne une question que le juge ne connaît pas." };
  if (!isObject(facts)) return { problem: "Ce lien est abîmé : ses faits sont illisibles." };
  if (!readings) return { problem: "Ce lien est abîmé : ses décisions d'arbitre en chef sont illisibles." };
  const isShared = state.has("edition") || state.has("maison");
  if (!q && !check) return isShared ? { problem: "Ce lien est abîmé : il y manque la question." } : {};
  return {
    situation: check ? { check, facts, question: state.get("question"), cite: state.get("cite") } : { q, jeu: state.get("jeu"), facts },
    link: isShared ? { edition: state.get("edition") ?? "", readings } : null,
  };
}

function followAddress() {
  const read = readAddress();
  ({ situation, link } = read);
  logged = null;
  latest++;
  linkError.textContent = frenchSpaces(read.problem ?? "");
  linkError.hidden = !read.problem;
  chooser.hidden = Boolean(situation);
  bench.hidden = !situation;
  fill(decision, situation && waiting());
  glance.replaceChildren();
  scrollTo(0, 0);
  if (!situation) return showGame(fragment().get("jeu"));
  const check = CHECKS.get(situation.check);
  bench.classList.toggle("questioned", !check);
  bench.classList.toggle("formless", !check?.facts.length);
  bench.dataset.game = check?.game ?? "";
  fill(bench.querySelector("h1"), rich(titleOf(situation).slice(0, 2000)));
  drawForm();
  rule({ redraw: true });
}

function drawForm() {
  fill(form, situation.check && fields(declaredFor(CHECKS.get(situation.check)), situation.facts, "", typed));
}

function rulingOn({ q, jeu, check, facts }, house) {
  return check ? Arbitre.check(check, facts, house) : Arbitre.ask(q, jeu, facts, house);
}

/** Once its facts are changed, a shared ruling is the reader's own. */
function writeAddress(method) {
  link = null;
  const facts = Object.keys(situation.facts).length ? JSON.stringify(situation.facts) : "";
  history[method](null, "", toFragment({ ...situation, facts }));
}

function typed() {
  writeAddress("replaceState");
  rule({ redraw: false });
}

function replaceFacts(facts) {
  situation.facts = structuredClone(facts);
  drawForm();
  typed();
}

/** Values by path. Refused ones change nothing, and their message is returned. */
async function correct(changes) {
  const request = ++latest;
  const next = { ...situation, facts: { ...situation.facts, ...changes } };
  const ruling = await rulingOn(next);
  if (request !== latest || ruling.error) return ruling.error;
  situation = next.check ? { ...next, facts: ruling.facts } : next;
  writeAddress("pushState");
  drawForm();
  show(ruling);
  if (decision.getBoundingClientRect().top < 0) decision.scrollIntoView();
  setTimeout(() => (decision.querySelector(".prompt h2") ?? decision).focus({ preventScroll: true }));
}

async function rule({ redraw }) {
  const request = ++latest;
  // The card on show is about other facts now.
  for (const name of ["data-status", "data-answer"]) decision.querySelector(".ruling")?.removeAttribute(name);
  const own = await rulingOn(situation);
  const ruling = link && request === latest ? await rulingOn(situation, { ...currentHouse(), readings: link.readings }) : own;
  if (request !== latest) return;
  // A link may write its facts in shorthand, which only Python reads.
  if (redraw && situation.check && ruling.facts && JSON.stringify(situation.facts) !== JSON.stringify(ruling.facts)) {
    situation.facts = ruling.facts;
    drawForm();
  }
  const formTop = form.getBoundingClientRect().top;
  show(ruling, link && !ruling.error && linkWarnings(link, ruling, own, typed));
  if (!redraw) scrollBy(0, form.getBoundingClientRect().top - formTop); // The form stays under the thumb.
}

async function adopt({ ambiguity, id }) {
  const text = `Cet appareil tranchera désormais selon la lecture « ${AMBIGUITIES.get(ambiguity).readings[id]} ». Vous pourrez y revenir dans les décisions de l'arbitre en chef.`;
  if (!(await confirmed("Retenir cette lecture ?", text, "Retenir"))) return;
  const problem = chooseReadings({ [ambiguity]: id });
  if (problem) toast(problem);
  typed();
}

/** After a question that was not understood, what it speaks of is asked for instead of assumed. */
function unassuming(ruling) {
  const mentioned = situation.cite?.split(",") ?? [];
  const doubtful = (ruling.assumed ?? []).filter(({ fact }) => mentioned.includes(fact.split(".").at(-1)));
  const missing = doubtful.map(({ fact, owner }) => {
    const declared = declaredAt(CHECKS.get(ruling.check), fact);
    return { ...declared, name: fact, question: [owner, declared.question].filter(Boolean).join(". ") };
  });
  const verdict = "Votre question parle d'un point à préciser.";
  return missing.length ? { ...ruling, status: "needs_facts", verdict, answer: null, missing, assumed: [], steps: [], flips: [], readings: [] } : ruling;
}

function unreadWarning() {
  const { question } = situation;
  return question && notice(`Je n'ai pas compris toute votre question : « ${question.slice(0, 2000)} ». La décision ne vaut que pour les faits ci-dessous : vérifiez-les.`);
}

function show(given, warnings) {
  const ruling = unassuming(given);
  for (const input of form.querySelectorAll("input")) input.ariaInvalid = input.name === ruling.fact ? "true" : null;
  fill(glance, element("span", {}, rich(ruling.error ?? ruling.missing[0]?.question ?? ruling.verdict)));
  if (ruling.error) return fill(decision, notice(ruling.error));
  const card = rulingCard(ruling, {
    prompt: nextPrompt(ruling, correct, situation.facts),
    choose: adopt,
    hint: "touchez pour corriger",
    listFacts: editableFacts(ruling, correct),
  });
  Object.assign(card.dataset, { status: ruling.status, answer: JSON.stringify(ruling.answer) });
  const isSettled = ["ruled", "disputed"].includes(ruling.status);
  const toForm = element("a", { href: checkAddress(ruling.check, ruling.facts) }, "Ouvrir le formulaire de cette question");
  const unlogged = isSettled && log(ruling);
  fill(
    decision,
    houseWarning(),
    warnings,
    unreadWarning(),
    card,
    isSettled && sharingActions(situation, ruling, titleOf(situation)),
    !link && foldedFlips(ruling),
    situation.q && CHECKS.get(ruling.check)?.facts.length > 0 && element("p", { class: "to-form" }, toForm),
    unlogged && element("p", { class: "source unlogged" }, frenchSpaces(`Journal : ${unlogged[0].toLowerCase()}${unlogged.slice(1)}`)),
  );
  for (const field of form.querySelectorAll("[data-fact]")) {
    const wanted = field.classList.toggle("wanted", ruling.missing.some((fact) => fact.name === field.dataset.fact));
    if (wanted) for (const fold of form.querySelectorAll("details")) fold.open ||= fold.contains(field);
  }
}

/** Neither someone else's ruling nor a book's example is one of the day's. */
function log(ruling) {
  const example = CHECKS.get(situation.check)?.example ?? {};
  const isExample = Object.keys(example).length > 0 && JSON.stringify(example) === (fragment().get("facts") ?? "");
  if (link || isExample) return;
  const [earlier, address] = [logged, sharedFragment(situation, ruling)];
  logged = address;
  return logRuling(ruling, titleOf(situation), address, earlier);
}

form.addEventListener("submit", (event) => event.preventDefault());
bench.querySelector(".reword").addEventListener("click", () => Arbitre.editInBox(situation.q));
bench.querySelector(".example").addEventListener("click", () => replaceFacts(CHECKS.get(situation.check).example));
bench.querySelector(".clear").addEventListener("click", () => replaceFacts({}));
glance.addEventListener("click", () => {
  decision.scrollIntoView();
  decision.focus({ preventScroll: true });
});
// On a phone the form is below the card: a bar repeats the verdict once the card has scrolled past.
new IntersectionObserver(([seen]) => glance.classList.toggle("redundant", seen.isIntersecting), {
  rootMargin: "-50% 0px 100000px 0px",
}).observe(decision);
houseStore.onChange(() => situation && rule({ redraw: true }));
engine.start();
onAddress(followAddress);

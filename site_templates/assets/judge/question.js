// juge.html#q=…: a question in French, what was understood of it, and its ruling.

const asking = document.querySelector(".asking");
const questionBox = asking.querySelector("textarea");
const reply = asking.querySelector(".reply");

let asked = 0; // Only the answer to the latest question may be shown.

/** The worker cannot search: when it needs entries, it says for which words. */
Arbitre.ask = async (question, game, facts) => {
  const searches = {};
  for (;;) {
    const answer = await inWorker("ask", question, game ?? "", JSON.stringify(facts), JSON.stringify(searches));
    if (!answer.search) return answer;
    const [words, within] = answer.search;
    if (!Arbitre.search) await Arbitre.loadScript("recherche.js");
    const entries = (Arbitre.search(words, within ?? "", 5).results ?? []).map((hit) => hit.id);
    Object.defineProperty(searches, words, { value: entries, enumerable: true });
  }
};

async function showQuestion(question, game, facts) {
  const request = ++asked;
  questionBox.value = question;
  reply.replaceChildren();
  if (!question.trim()) return;
  reply.append(element("p", { class: "muted", role: "status" }, "Le juge lit votre question…"));
  const ruling = await Arbitre.ask(question, game, facts).catch(failure);
  if (request !== asked) return;
  if (ruling.error) {
    return reply.replaceChildren(element("p", { class: "notice", role: "alert" }, frenchSpaces(ruling.error)));
  }
  const answerWith = (name, value) => {
    location.hash = Arbitre.toFragment({ q: question, jeu: game, facts: JSON.stringify({ ...facts, [name]: value }) });
  };
  const wanted = ruling.missing.find((fact) => !(fact.name in facts));
  const card = rulingCard(ruling);
  if (wanted) card.querySelector(".verdict").after(prompt(wanted, answerWith));
  reply.replaceChildren(card);
  if (ruling.check && (ruling.understood.length || ruling.assumed.length || ruling.missing.length)) {
    reply.append(element("p", {}, element("a", { href: checkAddress(ruling.check, ruling.facts) }, "Corriger les faits")));
  }
}

/** One missing fact: buttons if it has few values, a field otherwise. */
function prompt(fact, answerWith) {
  const options = fact.type === "boolean" ? { oui: "Oui", non: "Non" } : fact.type === "choice" ? fact.labels : null;
  const button = (value, label) =>
    element("button", { type: "button", onclick: () => answerWith(fact.name, value) }, frenchSpaces(label));
  const input = element("input", {
    "aria-label": fact.question,
    inputmode: fact.type === "integer" && "numeric",
    placeholder: fact.shorthand ?? fact.choices?.join(", "),
    required: true,
  });
  const onsubmit = (event) => {
    event.preventDefault();
    answerWith(fact.name, input.value);
  };
  return element(
    "form",
    { class: "prompt", onsubmit },
    element("p", {}, rich(fact.question)),
    options ? Object.entries(options).map((option) => button(...option)) : [input, element("button", {}, "Valider")],
    !["jeu", "sens"].includes(fact.name) && button("?", "Je ne sais pas"),
  );
}

asking.querySelector("form").addEventListener("submit", (event) => {
  event.preventDefault();
  location.hash = Arbitre.toFragment({ q: questionBox.value.trim(), jeu: Arbitre.fragment().get("jeu") });
});
questionBox.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  questionBox.form.requestSubmit();
});

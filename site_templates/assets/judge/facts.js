// The facts of a ruling, as buttons that correct them. `correct` takes values by path, and gives back any refusal.

const CHECKS = new Map(DATA.checks.map((check) => [check.id, check]));

/** The declaration at a path such as "bloqueurs.0.endurance". An item of a list has the list's. */
function declaredAt(check, path) {
  const names = path.split(".").filter((name) => !/^[0-9]+$/.test(name));
  return names.reduce((parent, name) => parent?.facts?.find((fact) => fact.name === name), check);
}

function valueAt(facts, path) {
  return path.split(".").reduce((parent, name) => parent?.[name], facts);
}

/** The first missing fact that the players have not already said they do not know. */
function nextPrompt(ruling, correct, corrections) {
  const isUnknown = (name) => corrections[name] === null || (!ruling.question && valueAt(ruling.facts, name) === null);
  const wanted = ruling.missing.find(({ name }) => !isUnknown(name));
  return wanted && factPrompt(wanted, (value) => correct({ [wanted.name]: value }), { title: wanted.question });
}

async function closingOnSuccess(refusal) {
  const problem = await refusal;
  if (!problem) closeSheets();
  return problem;
}

function editFact(check, { fact: path, value, owner }, correct) {
  const fact = declaredAt(check, path);
  const answer = (given) => closingOnSuccess(correct({ [path]: given }));
  sheet(owner ? `${owner} : ${fact.label.toLowerCase()}` : fact.question, factPrompt(fact, answer, { current: value }));
}

/** All the facts of one creature or player, keywords included. */
function editOwner(ruling, path, owner, correct) {
  const declared = declaredAt(CHECKS.get(ruling.check), path).facts;
  const before = valueAt(ruling.facts, path) ?? {};
  const values = structuredClone(before);
  const refusal = element("div");
  const onsubmit = async (event) => {
    event.preventDefault();
    const changed = declared.filter(({ name }) => JSON.stringify(values[name]) !== JSON.stringify(before[name]));
    const changes = changed.map(({ name, assume }) => [`${path}.${name}`, name in values ? values[name] : assume]);
    const problem = await closingOnSuccess(correct(Object.fromEntries(changes)));
    fill(refusal, problem && notice(problem));
  };
  const submit = element("div", { class: "answers pinned" }, element("button", { class: "primary" }, "Valider"));
  sheet(owner, element("form", { class: "facts owner", onsubmit }, fields(declared, values, `${path}.`, () => {}), refusal, submit));
}

function editableFacts(ruling, correct) {
  const check = CHECKS.get(ruling.check);
  const chip = (fact) =>
    button(fact.owner ? fact.detail : fact.text, () => editFact(check, fact, correct), {
      class: "fact",
      "data-fact": fact.fact,
      "aria-label": `${fact.owner ? `${fact.owner}, ${fact.detail}` : fact.text}. Corriger`,
    });
  const more = (owner, [{ fact }]) =>
    button("+", () => editOwner(ruling, fact.replace(/\.[^.]+$/, ""), owner, correct), {
      class: "fact more",
      "aria-label": `${owner} : ajouter une précision`,
    });
  return (facts, areGiven) =>
    byOwner(facts).map(([owner, own]) => [
      owner && element("span", { class: "owner" }, owner),
      own.map(chip),
      owner && areGiven && more(owner, own),
    ]);
}

// entrainement.html: a situation, its verdict hidden until the trainee has answered. The address holds the draw.

const drill = $(".drill");
const gameFilters = [...document.querySelectorAll(".drill-games button")];
const score = { right: 0, answered: 0 };
let latestDraw = 0;

function draw(game) {
  location.hash = toFragment({ jeu: game, tirage: String(crypto.getRandomValues(new Uint32Array(1))[0]) });
}

function reveal(situation, guess, game) {
  const isRight = guess === situation.answer;
  if (guess !== undefined) {
    score.answered++;
    score.right += isRight;
  }
  const tally = `${score.right} sur ${score.answered}`;
  const card = rulingCard(situation);
  Object.assign(card.dataset, { status: situation.status, answer: JSON.stringify(situation.answer) });
  const next = button("Situation suivante", () => draw(game), { class: "primary" });
  fill(
    drill,
    element("h2", {}, rich(situation.title)),
    guess !== undefined &&
      element("p", { class: `mark ${isRight ? "right" : "wrong"}`, role: "status" }, isRight ? "Juste\u00a0!" : "Ce n'est pas cela.", element("span", {}, tally)),
    card,
    element("div", { class: "answers next" }, next),
  );
  next.focus({ preventScroll: true });
}

function pose(situation, game) {
  const answer = (guess) => reveal(situation, guess, game);
  const input = element("input", { inputmode: "numeric", autocomplete: "off", placeholder: "Nombre", "aria-label": "Votre réponse" });
  const onsubmit = (event) => {
    event.preventDefault();
    const typed = input.value.trim().toUpperCase();
    const number = ["I", "II", "III", "IV"].indexOf(typed) + 1 || parseInt(typed, 10);
    if (Number.isNaN(number)) toast("Répondez par un nombre.");
    else answer(number);
  };
  const controls = {
    boolean: [button("Oui", () => answer(true)), button("Non", () => answer(false))],
    number: [input, element("button", { class: "primary" }, "Répondre")],
  };
  fill(
    drill,
    element("h2", {}, rich(situation.title)),
    element(
      "div",
      { class: "panel", "data-game": situation.game },
      element("p", { class: "eyebrow" }, DATA.games[situation.game]),
      section("Faits", "ul", factLines(situation.understood).map(rich)),
      section("Par ailleurs", "ul", factLines(situation.assumed).map(rich), { class: "muted" }),
      element("form", { class: "answers", onsubmit }, controls[typeof situation.answer], button("Voir le verdict", () => answer(), { class: "quiet" })),
    ),
  );
}

async function showDraw() {
  const state = fragment();
  const game = Object.hasOwn(DATA.games, state.get("jeu")) ? state.get("jeu") : "";
  const seed = /^[0-9]{1,15}$/.test(state.get("tirage")) ? Number(state.get("tirage")) : Date.now();
  const request = ++latestDraw;
  for (const filter of gameFilters) filter.setAttribute("aria-pressed", filter.value === game);
  fill(drill, waiting());
  const situation = await inPython("train", { games: game ? [game] : Object.keys(DATA.games), seed });
  if (request !== latestDraw) return;
  if (situation.error) return fill(drill, notice(situation.error));
  pose(situation, game);
  scrollTo(0, 0);
}

for (const filter of gameFilters) filter.addEventListener("click", () => draw(filter.value));
onAddress(showDraw);

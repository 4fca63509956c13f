// The list of questions, narrowed as one types.

const chooser = $(".chooser");
const sieve = chooser.querySelector(".sieve input");

const bare = (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase().replaceAll("œ", "oe");

function narrow() {
  const words = bare(sieve.value).split(/[\s'’]+/).filter(Boolean);
  const holdsAny = (parent) => Boolean(parent.querySelector("li:not([hidden])"));
  for (const item of chooser.querySelectorAll(".docket li")) {
    const text = bare(`${item.textContent} ${item.dataset.subject}`);
    item.hidden = !words.every((word) => text.includes(word));
  }
  for (const group of chooser.querySelectorAll(".docket, .docket details")) group.hidden = !holdsAny(group);
  for (const fold of chooser.querySelectorAll("details")) fold.open = words.length > 0;
  chooser.querySelector(".sieve-empty").hidden = holdsAny(chooser);
}

function showGame(game) {
  [...chooser.querySelectorAll(".docket")].find((section) => section.dataset.game === game)?.scrollIntoView();
}

sieve.addEventListener("input", narrow);

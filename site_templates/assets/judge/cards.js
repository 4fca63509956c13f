// The cards of `site --cards`. They are fetched when a ruling first needs a name.

const NO_CARDS = "Les cartes n'ont pas pu être chargées : il faut une connexion la première fois.";

/** For each key, its cards and faces, as `judge.browser` reads them. Null if the cards cannot be had. */
async function lookUp(keys) {
  if (!Arbitre.cards) await Arbitre.loadScript("cartes.js").then(keepOffline, () => {});
  if (!Arbitre.cards) return null;
  const { cards, endings, names } = Arbitre.cards;
  const whole = ([ending, ...fields]) => [...fields, ...endings[ending]];
  const named = (flat) => flat.flatMap((value, at) => (at % 2 ? [] : [[whole(cards[value]), flat[at + 1]]]));
  return Object.fromEntries(keys.map((key) => [key, Object.hasOwn(names, key) ? named(names[key]) : []]));
}

/** On a first visit, the cards may arrive before the service worker is there to keep them. */
function keepOffline() {
  const worker = navigator.serviceWorker;
  const { src } = document.querySelector("script[src*='cartes.js']") ?? {};
  if (src && worker && !worker.controller) worker.addEventListener("controllerchange", () => fetch(src).catch(() => {}));
}

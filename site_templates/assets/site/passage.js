// An entry opened from a result: highlight the words that were found, and bring their passage into view.

/** Letters alone, without symbols or list numbers, so that plain text can be found again in its rendering. */
function passageKey(text) {
  return text.replace(/\{[^{}]*\}/g, "").replace(/[^\p{L}]/gu, "").toLowerCase();
}

function highlight(prose, words) {
  const escaped = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const pattern = new RegExp(`(^|[^\\p{L}\\p{N}])(${escaped.join("|")})(?![\\p{L}\\p{N}])`, "giu");
  const walker = document.createTreeWalker(prose, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) if (!walker.currentNode.parentElement.closest("svg")) nodes.push(walker.currentNode);
  for (const node of nodes) {
    const spans = [...node.data.matchAll(pattern)].map((m) => [m.index + m[1].length, m.index + m[0].length]);
    if (spans.length) node.replaceWith(...marked(node.data, spans));
  }
}

function showPassage() {
  const prose = document.querySelector(".entry .prose");
  const state = fragment();
  if (!prose || !(state.has("mots") || state.has("passage"))) return;
  for (const mark of prose.querySelectorAll("mark")) mark.replaceWith(...mark.childNodes);
  prose.querySelector(".passage")?.classList.remove("passage");
  prose.normalize();

  const words = (state.get("mots") ?? "").split(" ").filter(Boolean).slice(0, 50);
  if (words.length) highlight(prose, words);
  const key = state.get("passage");
  const holds = (block) => key && passageKey(block.textContent).includes(key);
  const passage = [...prose.querySelectorAll("p, li, tr, h2")].find(holds) ?? [...prose.children].find(holds);
  passage?.classList.add("passage");
  const target = passage ?? prose.querySelector("mark");
  const box = target?.getBoundingClientRect();
  if (box && (box.bottom > innerHeight || box.top < 0)) target.scrollIntoView({ block: "center" });
}

onReady(() => {
  showPassage();
  addEventListener("hashchange", showPassage);
  const outline = document.querySelector(".outline");
  if (outline) outline.scrollTop = outline.querySelector("[aria-current]").offsetTop - outline.clientHeight / 2;
});

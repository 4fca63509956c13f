// Mana and die symbols, drawn inside text.

const [SYMBOL_PATTERN, SYMBOL_PICTURES] = DATA.symbols;

/** The text as strings and pictures. */
function rich(text) {
  return frenchSpaces(text).split(new RegExp(SYMBOL_PATTERN)).map((part, index) => {
    if (index % 3 === 0 || part === undefined) return part;
    if (index % 3 === 1) return element("span", { class: "generic" }, part);
    return element("img", { class: "symbol", src: root + SYMBOL_PICTURES[part], alt: `{${part}}` });
  });
}

Arbitre.rich = rich;

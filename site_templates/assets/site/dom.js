// Helpers for every page. Text only ever enters the page as text nodes.

const root = document.documentElement.dataset.root;
document.documentElement.classList.add("scripted");

/** An element, with its attributes and children. Strings become text; null and false are skipped. */
function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) made.setAttribute(name, value === true ? "" : value);
  }
  made.append(...children.flat(Infinity).filter((child) => child !== false && child != null && child !== ""));
  return made;
}

/** Load one of the site's scripts. Unlike fetch, this works from file://. */
function loadScript(name) {
  return new Promise((resolve, reject) => {
    document.head.append(element("script", { src: root + DATA.scripts[name], onload: resolve, onerror: reject }));
  });
}

/** The state in the address's fragment. A "+" stays a plus, as in "+1/+1", unless it stands between words. */
function fragment() {
  return new URLSearchParams(location.hash.slice(1).replace(/\+([0-9X]+(?:\/|%2F))\+/gi, "%2B$1%2B"));
}

function toFragment(state) {
  const pairs = Object.entries(state).filter(([, value]) => value);
  return "#" + pairs.map(([name, value]) => `${name}=${encodeURIComponent(value.toWellFormed?.() ?? value)}`).join("&");
}

/** Keep a line from starting with "?" or ending with "«". */
function frenchSpaces(text) {
  return text.replace(/ ([:;?!»])/g, "\u00a0$1").replace(/« /g, "«\u00a0");
}

function onReady(action) {
  document.addEventListener("DOMContentLoaded", action);
}

onReady(() => document.querySelector("button.print")?.addEventListener("click", () => print()));

Object.assign(Arbitre, { root, element, loadScript, fragment, toFragment, frenchSpaces });

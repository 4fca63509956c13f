// Light or dark: the system's choice, unless the reader has made another. Runs before the page is drawn.

const THEME_KEY = "arbitre.theme.v1";

try {
  const stored = localStorage.getItem(THEME_KEY);
  if (stored) document.documentElement.dataset.theme = stored;
} catch {
  // Storage is refused: the choice will last for this page only.
}

onReady(() => {
  const button = document.querySelector("button.theme");
  const isDark = () => getComputedStyle(document.documentElement).colorScheme === "dark";
  button.setAttribute("aria-pressed", isDark());
  button.addEventListener("click", () => {
    const theme = isDark() ? "light" : "dark";
    document.documentElement.dataset.theme = theme;
    button.setAttribute("aria-pressed", isDark());
    try {
      localStorage.setItem(THEME_KEY, theme);
    } catch {
      // As above.
    }
  });
});

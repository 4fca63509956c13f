// An entry shown in a frame, over a ruling that cites it: the text alone, and its links to entries stay in the frame.

const isPreview = window.name === "apercu" && window !== top;

if (isPreview) {
  document.documentElement.classList.add("preview");
  addEventListener("keydown", ({ key }) => key === "Escape" && parent.postMessage("close-preview", "*"));
  addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (!link) return;
    link.target = "_top";
    if (!/^(\.\.\/[\w-]+\/)?[\w-]+\.html/.test(link.getAttribute("href"))) return;
    event.preventDefault();
    location.replace(link.href);
  });
}

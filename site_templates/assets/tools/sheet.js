// Sheets that slide over the page, within a thumb's reach: a cited entry, a question, a text to copy.

function sheet(title, content, kind = "") {
  const made = element(
    "dialog",
    { class: `sheet ${kind}`, "aria-label": title, onclose: () => made.remove() },
    element("header", {}, element("h2", {}, rich(title)), button("Fermer", () => made.close(), { class: "close" })),
    element("div", { class: "sheet-body" }, content),
  );
  made.addEventListener("click", ({ target }) => target === made && made.close());
  document.body.append(made);
  made.showModal();
  return made;
}

function closeSheets() {
  for (const open of document.querySelectorAll("dialog")) open.close();
}

function confirmed(title, text, yes) {
  return new Promise((resolve) => {
    const answers = [button(yes, () => made.close("yes"), { class: "primary" }), button("Non", () => made.close())];
    const made = sheet(title, [element("p", {}, rich(text)), element("div", { class: "answers" }, answers)]);
    made.addEventListener("close", () => resolve(made.returnValue === "yes"));
  });
}

/** A link to an entry, which opens over the page. */
function citation(id, title = DATA.titles[id] ?? id) {
  const onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const whole = element("a", { href: `${id}.html` }, "Ouvrir dans le livre");
    sheet(title, [element("iframe", { name: "apercu", src: `${id}.html`, title }), element("p", {}, whole)], "cited");
  };
  return element("a", { href: `${id}.html`, onclick }, frenchSpaces(title));
}

addEventListener("message", ({ data }) => data === "close-preview" && $("dialog.cited")?.close());

function toast(text) {
  $(".toast")?.remove();
  const made = element("p", { class: "toast", role: "status" });
  (document.querySelector("dialog[open]") ?? document.body).append(made);
  setTimeout(() => (made.textContent = frenchSpaces(text))); // Once in the page, so that it is read aloud.
  setTimeout(() => made.remove(), 4000);
}

/** Without HTTPS there is no clipboard: the text is then shown, selected. */
async function copyText(text, done) {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    const box = element("textarea", { readonly: true, rows: 6, "aria-label": "Texte à copier" }, text);
    sheet("Copiez ce texte", box);
    box.select();
  }
}

async function shareLink(title, url) {
  try {
    await navigator.share({ title, url });
  } catch (error) {
    if (error.name !== "AbortError") await copyText(url, "Lien copié.");
  }
}

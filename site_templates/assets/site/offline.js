// Installs the service worker, and says in the footer whether the site will open without a network.

// From file://, a browser refuses the manifest, and reports an error on every page.
if (location.protocol !== "file:") document.head.append(element("link", { rel: "manifest", href: `${root}manifest.webmanifest` }));

async function keepOffline(say) {
  if (location.protocol === "file:") return;
  if (!isSecureContext) return say("Cette adresse n'est pas en HTTPS : le site ne restera pas disponible hors ligne.");
  const kept = "Disponible hors ligne sur cet appareil.";
  const workers = navigator.serviceWorker;
  const wasKept = Boolean(workers.controller);
  say(wasKept ? kept : "Enregistrement du site pour l'usage hors ligne…");
  workers.controller?.postMessage("opened");
  workers.addEventListener("controllerchange", () => {
    say(wasKept ? "Une nouvelle version est prête : elle s'ouvrira à la prochaine page." : kept);
  });
  const registration = await workers.register(`${root}sw.js`, { updateViaCache: "none" });
  if (registration.active) return wasKept ? registration.update() : say(kept);
  registration.installing?.addEventListener("statechange", ({ target }) => {
    if (target.state === "redundant" && !workers.controller) say("L'enregistrement hors ligne a échoué. Il reprendra à la prochaine page.");
  });
}

addEventListener("load", () => {
  if (isPreview) return;
  const say = (text) => (document.querySelector(".offline-state").textContent = frenchSpaces(text));
  keepOffline(say).catch(() => {
    let isKept = false;
    try {
      isKept = Boolean(navigator.serviceWorker.controller); // Offline, looking for an update fails.
    } catch {
      // Refused, as is all storage.
    }
    if (!isKept) say("Ce navigateur refuse de garder le site hors ligne.");
  });
  if (engine.isBuiltIn) setTimeout(engine.prepare, 2000);
});

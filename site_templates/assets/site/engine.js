// Starts Python in a worker and calls it. No page waits for it to read or search.

const engine = (() => {
  const BUILD = `${DATA.scripts["pyodide.js"]} ${DATA.scripts["regles.js"]}`;
  const SITE = new URL(root || ".", location.href).href;
  const STAGES = ["download", "python", "rules", "ready"];
  const LONGEST_RESTORE = 15_000;
  const pending = new Map();
  const events = new EventTarget();
  let tickets = 0;
  let started;
  let stage = null;

  function reach(next) {
    stage = next;
    events.dispatchEvent(new Event("stage"));
  }

  /** One request on the store of snapshots, which is only a cache. Unlike the Cache API, it works without HTTPS. */
  function inStore(mode, action) {
    return new Promise((resolve, reject) => {
      const opening = indexedDB.open("arbitre-cache", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("snapshots");
      opening.onerror = reject;
      opening.onsuccess = () => {
        const transaction = opening.result.transaction("snapshots", mode);
        const request = action(transaction.objectStore("snapshots"));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = reject;
        opening.result.close();
      };
    });
  }

  async function snapshot() {
    const kept = await inStore("readonly", (store) => store.get(SITE));
    return kept?.build === BUILD ? kept : null;
  }

  async function receive({ data }) {
    if (data.stage) return reach(data.stage);
    if ("keep" in data) {
      const record = { ...data.keep, build: BUILD };
      if (data.keep) await inStore("readwrite", (store) => store.put(record, SITE)).catch(() => {});
      return void events.dispatchEvent(new Event("kept"));
    }
    const { resolve, reject } = pending.get(data.ticket);
    pending.delete(data.ticket);
    if (data.failure) reject(new Error(data.failure));
    else resolve(data.answer);
  }

  function send(port, message) {
    return new Promise((resolve, reject) => {
      pending.set(++tickets, { resolve, reject });
      port.postMessage({ ticket: tickets, ...message });
    });
  }

  /** From file://, a browser accepts a worker only from a blob. Where it has none, Python runs in the page. */
  function openPort() {
    try {
      return new Worker(URL.createObjectURL(new Blob([`(${workerMain})(self)`], { type: "text/javascript" })));
    } catch {
      const { port1, port2 } = new MessageChannel();
      workerMain(port2);
      return port1;
    }
  }

  /** Given a damaged snapshot, Pyodide may neither start nor fail. */
  const tooLate = () => new Promise((_, reject) => setTimeout(reject, LONGEST_RESTORE));

  async function launch(start) {
    const port = openPort();
    port.onmessage = receive;
    port.onerror = (error) => pending.forEach(({ reject }) => reject(error));
    try {
      await Promise.race([send(port, { start }), ...(start.memory ? [tooLate()] : [])]);
    } catch (error) {
      port.terminate?.();
      throw error;
    }
    reach("ready");
    return port;
  }

  async function start() {
    const kept = await snapshot().catch(() => null);
    const restored = kept && (await launch(kept).catch(() => null));
    if (restored) return restored;
    reach("download");
    await Promise.all([loadScript("pyodide.js"), loadScript("regles.js")]);
    reach("python");
    const packed = { ...Arbitre.pyodideFiles, ...Arbitre.ruleFiles };
    Arbitre.pyodideFiles = Arbitre.ruleFiles = null;
    return launch({ packed });
  }

  /** After a failure, such as a lost connection, the next call tries again. */
  function running() {
    return (started ??= start().catch((error) => {
      started = null;
      reach(null);
      throw error;
    }));
  }

  return {
    isBuiltIn: "pyodide.js" in DATA.scripts,
    events,
    start: () => void running().catch(() => {}),

    /** How far a first start has come, from 1 to 4. Zero for a start from a snapshot, which is brief. */
    progress: () => STAGES.indexOf(stage) + 1,

    /** A method of Python's `Judge`. Rejects if Python cannot run. */
    call: async (method, house, args) =>
      JSON.parse(await send(await running(), { request: JSON.stringify({ method, house, args }) })),

    /** Make the snapshot while the visitor reads, if there is none and it can be kept. */
    async prepare() {
      if (started || !self.Worker || (await snapshot().catch(() => true))) return;
      engine.start();
    },
  };
})();

Arbitre.engine = engine;

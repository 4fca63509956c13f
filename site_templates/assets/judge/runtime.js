// Starts Python in a worker as soon as the page opens, and asks it for rulings. The page never waits for it.

const pending = new Map();
let tickets = 0;

const worker = Arbitre.loadScript("pyodide.js").then(() => {
  // From file://, a browser accepts a worker only from a blob.
  const made = new Worker(URL.createObjectURL(new Blob([`(${workerMain})()`], { type: "text/javascript" })));
  made.onmessage = ({ data }) => {
    const { resolve, reject } = pending.get(data.ticket);
    pending.delete(data.ticket);
    if (data.failure) reject(new Error(data.failure));
    else resolve(JSON.parse(data.ruling));
  };
  made.onerror = (error) => pending.forEach(({ reject }) => reject(error));
  made.postMessage({ files: Arbitre.pyodideFiles, sources: DATA.sources, digest: DATA.digest });
  delete Arbitre.pyodideFiles;
  return made;
});

/** Call a method of Python's `Judge`. Rejects if Python cannot run. */
async function inWorker(method, ...args) {
  const started = await worker;
  return new Promise((resolve, reject) => {
    pending.set(++tickets, { resolve, reject });
    started.postMessage({ ticket: tickets, method, args });
  });
}

function failure(error) {
  console.error(error);
  return { error: "Le juge n'a pas pu répondre. Rechargez la page ; la lecture et la recherche restent possibles." };
}

/** A ruling, or {error} for facts that are refused. */
Arbitre.check = (check, facts) => inWorker("check", check, JSON.stringify(facts));

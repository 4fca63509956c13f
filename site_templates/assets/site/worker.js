// What runs in the worker. Its source is sent as text, so it uses nothing from outside itself.

function workerMain(port) {
  const FOLDER = "https://pyodide.invalid/";
  const WARM_AT_ONCE = 25; // Milliseconds. A request waits no longer than that, and one step.
  let pyodide;

  async function unpack(base64) {
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).blob();
  }

  /** From the site's packed files, or from the files and memory that an earlier start kept. */
  async function start({ packed, files = {}, memory }) {
    for (const [name, content] of Object.entries(packed ?? {})) files[name] = await unpack(content);
    // Pyodide fetches its own files. It gets them from here instead, so it never touches the network.
    self.fetch = async (address) =>
      new Response(files[String(address).replace(FOLDER, "")], { headers: { "Content-Type": "application/wasm" } });
    for (const name of ["pyodide.js", "pyodide.asm.js"]) (0, eval)(await files[name].text());
    pyodide = await loadPyodide({
      indexURL: FOLDER,
      packageBaseUrl: FOLDER,
      lockFileContents: await files["pyodide-lock.json"].text(),
      ...(memory ? { _loadSnapshot: new Uint8Array(await memory.arrayBuffer()) } : { _makeSnapshot: true }),
    });
    pyodide.FS.writeFile("/rules.zip", new Uint8Array(await files["rules.zip"].arrayBuffer()));
    if (memory) return void pyodide.runPython("judge.call");
    port.postMessage({ stage: "rules" });
    pyodide.globals.set("digest", await files["digest.json"].text());
    pyodide.runPython(
      "import sys; sys.path.insert(0, '/rules.zip'); from judge.browser import Judge; judge = Judge(digest)",
    );
    setTimeout(() => keep(files).catch(() => port.postMessage({ keep: null })), 200);
  }

  /** Load every rule between requests, then hand the page a copy of the memory: the next start is ten times shorter. */
  async function keep(files) {
    let pausedAt = performance.now();
    while (pyodide.runPython("judge.warm()")) {
      if (performance.now() - pausedAt < WARM_AT_ONCE) continue;
      await new Promise((resume) => setTimeout(resume));
      pausedAt = performance.now();
    }
    pyodide.globals.set("request", "");
    port.postMessage({ keep: { files, memory: new Blob([pyodide.makeMemorySnapshot()]) } });
  }

  function call(request) {
    pyodide.globals.set("request", request);
    return pyodide.runPython("judge.call(request)");
  }

  port.onmessage = async ({ data }) => {
    try {
      port.postMessage({ ticket: data.ticket, answer: data.start ? await start(data.start) : call(data.request) });
    } catch (error) {
      port.postMessage({ ticket: data.ticket, failure: String(error) });
    }
  };
}

// What runs in the worker. Its source is sent as text, so it uses nothing from outside itself.

function workerMain() {
  let judge;

  async function unpack(base64) {
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }

  async function start({ files, sources, digest }) {
    const text = async (name) => new TextDecoder().decode(await unpack(files[name]));
    // Pyodide fetches its own files. It gets them from the script instead, so it never touches the network.
    self.fetch = async (address) => {
      const name = String(address).split("/").pop();
      return new Response(await unpack(files[name]), { headers: { "Content-Type": "application/wasm" } });
    };
    for (const name of ["pyodide.js", "pyodide.asm.js"]) (0, eval)(await text(name));
    const folder = "https://pyodide.invalid/";
    const pyodide = await loadPyodide({
      indexURL: folder,
      packageBaseUrl: folder,
      lockFileContents: await text("pyodide-lock.json"),
    });
    for (const [path, source] of Object.entries(sources)) {
      const file = `${pyodide.FS.cwd()}/${path}`;
      pyodide.FS.mkdirTree(file.slice(0, file.lastIndexOf("/")));
      pyodide.FS.writeFile(file, source);
    }
    return pyodide.pyimport("judge.browser").Judge(JSON.stringify(digest));
  }

  self.onmessage = async ({ data }) => {
    if (data.files) return void (judge = start(data));
    try {
      self.postMessage({ ticket: data.ticket, ruling: (await judge)[data.method](...data.args) });
    } catch (error) {
      self.postMessage({ ticket: data.ticket, failure: String(error) });
    }
  };
}

// What the device keeps: JSON with a format number. What cannot be read is never written over.

/** `what` is the French subject of a message: "Le journal". */
function stored({ key, format, what, empty, isSound = () => true }) {
  let unsaved = null; // What the browser refused to keep. It lasts as long as the page.

  function raw() {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  /** `{value}`, and a `problem` if what is kept cannot be used. */
  function read() {
    const text = unsaved ?? raw();
    if (text === null) return { value: structuredClone(empty) };
    let value;
    try {
      value = JSON.parse(text);
    } catch {
      value = null;
    }
    if (value?.format === format && isSound(value)) return { value };
    const why = value?.format > format ? "vient d'une version plus récente du site" : "est illisible";
    return { value: structuredClone(empty), problem: `${what} de cet appareil ${why}. Rien n'y a été modifié.` };
  }

  /** A French message if the value will not outlast the page, or else nothing. */
  function write(value) {
    const { problem } = read();
    if (problem) return problem;
    const text = JSON.stringify({ ...value, format });
    try {
      localStorage.setItem(key, text);
      unsaved = null;
    } catch {
      unsaved = text;
      return "Ce navigateur refuse d'enregistrer : ce sera oublié en quittant la page.";
    }
  }

  function clear() {
    unsaved = null;
    try {
      localStorage.removeItem(key);
    } catch {
      // Then nothing was kept.
    }
  }

  /** For what cannot be read: the message, and a way to keep a copy and start afresh. */
  function rescue(restarted) {
    const { problem } = read();
    const restart = async () => {
      if (!(await confirmed("Repartir de zéro ?", "Ce qui était enregistré sera effacé de cet appareil.", "Effacer"))) return;
      clear();
      restarted();
    };
    const copy = () => saveFile(`${key}.json`, "application/json", raw());
    const actions = element("p", { class: "actions" }, button("En garder une copie", copy), button("Repartir de zéro", restart));
    return problem && notice(problem, actions);
  }

  /** Another tab may write too, and a page may come back from the browser's history as it was left. */
  function onChange(action) {
    addEventListener("storage", (event) => (event.key === key || event.key === null) && action());
    addEventListener("pageshow", (event) => event.persisted && action());
  }

  return { read, write, clear, rescue, onChange };
}

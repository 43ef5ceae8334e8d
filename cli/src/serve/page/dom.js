// Everything on the page is built here, from elements and text nodes. Nothing is ever parsed as markup.

export const byId = (id) => document.getElementById(id);

/** An element with these properties and children. Strings become text, and anything false is left out. */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

export const show = (parent, ...children) => parent.replaceChildren(...children.flat(Infinity).filter(Boolean));

/** Has a screen reader say `text`. */
export function announce(text) {
  byId("announcer").textContent = text;
}

/** A link to where a fact is written. Only an https address becomes one. */
export function source(text) {
  if (!text) return null;
  if (!text.startsWith("https://")) return make("span", { className: "quiet" }, ` (${text})`);
  return [" ", make("a", { href: text, rel: "noreferrer", title: text }, "source")];
}

/** `text` with a button that copies it. */
export function copyable(text, what) {
  const shown = make("pre", {}, text);
  const button = make("button", { type: "button", ariaLabel: `Copy ${what}` }, "Copy");
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      // Browsers keep the clipboard from pages that are neither on loopback nor behind TLS.
      getSelection().selectAllChildren(shown);
      button.textContent = "Selected";
    }
    announce(button.textContent);
  };
  return make("div", { className: "command" }, shown, button);
}

/** The server's report, or one that says why there is none. */
export async function report(path, body) {
  try {
    const headers = { "Content-Type": "application/json" };
    return await (await fetch(path, body && { method: "POST", headers, body: JSON.stringify(body) })).json();
  } catch (error) {
    const message = `the server cannot be reached: ${error.message}`;
    return { status: "failed", providers: [], addons: [], findings: [{ level: "error", message }] };
  }
}

export function findings(all) {
  const item = ({ level, message, source: from }) =>
    make("li", {}, make("span", { className: `tag ${level}` }, level), ` ${message}`, source(from));
  return all.length > 0 && make("ul", { className: "plain" }, all.map(item));
}

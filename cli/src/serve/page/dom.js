// Everything on the page is built here, from elements and text nodes. Nothing is ever parsed as markup.

export const byId = (id) => document.getElementById(id);

/** An element with these properties and children. Strings become text, and anything false is left out. */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

export const show = (parent, ...children) => parent.replaceChildren(...children.flat(Infinity).filter(Boolean));

/** `text`, with what stands between two backticks as code. */
export const prose = (text) => (text ?? "").split(/`([^`]+)`/).map((part, at) => (at % 2 ? make("code", {}, part) : part));

export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const tag = (level, text = level) => make("span", { className: `tag ${level}` }, text);

export const heading = (level, label, text) => make("h2", {}, tag(level, label), " ", prose(text));

/** A box that scrolls, which the keyboard must be able to reach. */
export const scrolling = (label, ...children) =>
  make("div", { className: "scroll", tabIndex: 0, role: "group", ariaLabel: label }, children);

/** Has a screen reader say `text`. */
export function announce(text) {
  byId("announcer").textContent = text;
}

/** A link to where a fact is written. Only an https address becomes one. */
export function source(text) {
  if (!text) return null;
  if (!text.startsWith("https://")) return make("span", { className: "quiet" }, " (", prose(text), ")");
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

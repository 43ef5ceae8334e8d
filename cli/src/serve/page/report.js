// The parts of a report that several views show.

import { copyable, count, make, prose, source, tag } from "./dom.js";
import { address, command, ofKeys } from "./request.js";

const EVIDENCE = { tested: "tested", near: "built for a nearby core", none: "no evidence" };
/** As many notes as the command line shows. */
const NOTES = 3;

function finding({ level, message, source: from, workaround, fixedIn }) {
  const fixed = fixedIn && `; fixed in ${fixedIn}`;
  const way = workaround && make("div", { className: "way" }, make("b", {}, "What to do: "), prose(workaround));
  return make("li", {}, tag(level), " ", prose(message), fixed, source(from), way);
}

export function findings(all) {
  const list = (some) => some.length > 0 && make("ul", { className: "plain" }, some.map(finding));
  const more = all.filter((it) => it.level === "note").slice(NOTES);
  return [
    list(all.filter((it) => !more.includes(it))),
    more.length > 0 && make("details", {}, make("summary", {}, count(more.length, "more note")), list(more)),
  ];
}

function member({ id, version, provides, requiredBy, reason, heldBack, evidence }) {
  const remarks = [
    provides?.length > 0 && `Provides ${provides.join(", ")}.`,
    requiredBy && `Required by ${requiredBy}.`,
    reason === "default" && version === null && "Comes with the control plane.",
    heldBack?.reason,
  ];
  const cited = evidence?.source.startsWith("https://") && source(evidence.source);
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, id),
    make("td", {}, version ?? "–"),
    make("td", {}, evidence && tag(evidence.level, EVIDENCE[evidence.level] ?? evidence.level), cited),
    make("td", { className: "quiet" }, prose(remarks.filter(Boolean).join(" ")), source(heldBack?.sources[0])),
  );
}

export const members = ({ providers, addons }) =>
  make("table", { className: "set" }, make("tbody", {}, [...providers, ...addons].map(member)));

export const headcount = ({ providers, addons }) =>
  count(providers.length, "provider") + (addons.length > 0 ? ` and ${count(addons.length, "add-on")}` : "");

export function explanation({ explanation: sentences, derivation }) {
  const cited = [...new Set((derivation ?? []).flatMap((it) => it.statements).flatMap((it) => it.sources))];
  const item = (it) => make("li", {}, it.startsWith("https://") ? make("a", { href: it, rel: "noreferrer" }, it) : it);
  return [
    sentences.map((sentence) => make("p", {}, prose(sentence))),
    cited.length > 0 && make("details", {}, make("summary", {}, count(cited.length, "source")), make("ul", {}, cited.map(item))),
  ];
}

/** With `areLinks`, each fix opens its request on the page. */
export function fixes({ fixes: all }, areLinks) {
  const fix = ({ summary, args, request, hasWarnings }) => {
    const words = areLinks ? make("a", { className: "within", href: address(ofKeys(request)) }, prose(summary)) : prose(summary);
    return make("li", {}, words, hasWarnings && " (with warnings)", copyable(command(args), `the command to ${summary}`));
  };
  return [
    make("h3", {}, all.length > 0 ? "What works instead" : "No change to the rest of the request makes this work"),
    all.length > 0 && make("ul", { className: "plain fixes" }, all.map(fix)),
  ];
}

export const footnotes = (...commands) => [
  make("h3", {}, "Ask the same on the command line"),
  commands.map((it) => copyable(command(it), `the command capisce ${it[0]}`)),
  make("h3", {}, "Share this result"),
  copyable(location.href, "the link"),
];

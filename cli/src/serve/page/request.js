// A request is a list of [option, value] pairs, named like the long flags.

import { MANY, SINGLE, SWITCHES } from "./options.js";

export const TYPES = ["infrastructure", "control-plane", "bootstrap", "ipam", "runtime-extension", "addon"];
export const CORE = "cluster-api";

const isSingle = (option) => [...SINGLE, "as-of"].includes(option);

/** The request in an address, as it was meant. Keys that are no options belong to whoever passed the link on. */
export function ofQuery(query) {
  return [...query].flatMap(([key, typed]) => {
    const [option, value] = [key.toLowerCase(), typed.trim()];
    if (SWITCHES.includes(option)) return /^(false|0|no|off)$/i.test(value) ? [] : [[option, "true"]];
    if (!value || !(isSingle(option) || MANY.includes(option))) return [];
    // A comma also stands inside a range, where no name follows it.
    const isList = [...TYPES, "installed"].includes(option);
    return (isList ? value.split(/,(?=\s*[a-z])(?!\s*v\d)/i) : [value]).map((it) => [option, it.trim()]);
  });
}

/** The pairs for the `request` of a report. */
export function ofKeys(request) {
  const option = (key) => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const items = (value) => (value.constructor === Object ? Object.entries(value).map((it) => it.join(":")) : [value].flat());
  return Object.entries(request).flatMap(([key, value]) => items(value).map((it) => [option(key), String(it)]));
}

/** Colons and commas are legal in a query, and easier to read as they are. */
export const address = (pairs) =>
  `?${new URLSearchParams(pairs.map(([option, value]) => [option, value]))}`.replaceAll("%3A", ":").replaceAll("%2C", ",");

/** The request file, with each value on a line of its own, so that the line of an error tells the pair. */
export function body(pairs) {
  const lines = [["{"]];
  for (const option of new Set(pairs.map(([name]) => name))) {
    const own = pairs.filter(([name]) => name === option);
    const [key, comma] = [JSON.stringify(option), lines.length > 1 ? "," : ""];
    if (SWITCHES.includes(option)) lines.push([`${comma}${key}: true`, own[0]]);
    else if (isSingle(option)) lines.push([`${comma}${key}: ${JSON.stringify(own.at(-1)[1])}`, own.at(-1)]);
    else lines.push([`${comma}${key}: [`, own[0]], ...own.map((it, at) => [(at ? "," : "") + JSON.stringify(it[1]), it]), ["]"]);
  }
  return { text: [...lines.map(([line]) => line), "}"].join("\n"), pairAt: (line) => lines[line - 1]?.[1] };
}

const quoted = (word) => (/^[\w.:,/=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

export const flags = (pairs) => pairs.flatMap(([name, value]) => (SWITCHES.includes(name) ? [`--${name}`] : [`--${name}`, value]));

export const command = (args) => ["capisce", ...args.map(quoted)].join(" ");

/** `NAME:VERSION` as its two parts. */
export const split = (value) => value.match(/^([^:]*):?(.*)$/s).slice(1);

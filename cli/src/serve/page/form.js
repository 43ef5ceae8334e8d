// A request is a list of [option, value] pairs, named like the long flags. The address holds it, and so does the form.

import { byId, make, show } from "./dom.js";
import { SINGLE, SWITCHES } from "./options.js";

const TYPES = ["infrastructure", "control-plane", "bootstrap", "ipam", "runtime-extension", "addon"];

const form = byId("request");
let providers = [];
/** The options of the address that the form has no field for. */
let others = [];

export function providerOptions(all) {
  const option = (provider) => make("option", { value: provider.id }, provider.id);
  const group = (type) => make("optgroup", { label: type }, all.filter((it) => it.type === type).map(option));
  return TYPES.map(group).filter((it) => it.children.length > 0);
}

function addRow(id = "", version = "") {
  const select = make("select", { ariaLabel: "Provider" }, make("option", { value: "" }, "Choose a provider"));
  select.append(...providerOptions(providers));
  select.value = id;
  const input = make("input", { ariaLabel: "Version", placeholder: "newest", value: version, autocomplete: "off" });
  const remove = make("button", { type: "button", ariaLabel: "Remove this provider" }, "×");
  const row = make("div", { className: "row" }, select, input, remove);
  remove.onclick = () => {
    row.remove();
    byId("add").focus();
  };
  byId("rows").append(row);
  return select;
}

export function setUp(list) {
  providers = list.providers;
  byId("add").onclick = () => addRow().focus();
  const names = (test) => list.addons.filter(test).map((addon) => addon.name);
  const datalist = (id, values) => make("datalist", { id }, values.map((value) => make("option", { value })));
  form.append(
    datalist("cni", names((it) => it.provides.includes("cni"))),
    datalist("service-proxy", [...names((it) => it.provides.includes("service-proxy")), "none"]),
    datalist("agents", names((it) => it.provides.length === 0)),
  );
}

export function fill(pairs) {
  form.reset();
  show(byId("rows"));
  others = [];
  for (const [option, value] of pairs) {
    const [, name, version] = value.match(/^([^:]*):?(.*)$/s);
    const provider = TYPES.includes(option) && providers.find((it) => it.type === option && it.name === name);
    const field = form.querySelector(`input[name="${CSS.escape(option)}"]`);
    if (provider) addRow(provider.id, version);
    else if (field?.type === "checkbox") field.checked = true;
    else if (field) field.value = field.value ? `${field.value},${value}` : value;
    else others.push([option, value]);
  }
  if (byId("rows").children.length === 0) addRow();
  const forget = make("button", { type: "button", onclick: () => fill(read().filter((it) => !others.includes(it))) }, "Remove");
  show(byId("others"), `Also: ${words(others).join(" ")} `, forget);
  byId("others").hidden = others.length === 0;
}

export function read() {
  const rows = [...byId("rows").children].flatMap(({ children: [select, input] }) => {
    const provider = providers.find((it) => it.id === select.value);
    return provider ? [[provider.type, [provider.name, input.value.trim()].filter(Boolean).join(":")]] : [];
  });
  const fields = [...new FormData(form)].map(([name, value]) => [name, value.trim()]).filter(([, value]) => value);
  return [...rows, ...fields.map(([name, value]) => [name, SWITCHES.includes(name) ? "true" : value]), ...others];
}

/** The request in the shape of a request file. */
export function body(pairs) {
  const values = (option) => pairs.filter(([name]) => name === option).map(([, value]) => value);
  const value = (option) => SWITCHES.includes(option) || ([...SINGLE, "as-of"].includes(option) ? values(option).at(-1) : values(option));
  return Object.fromEntries(pairs.map(([option]) => [option, value(option)]));
}

/** The request as arguments of `capisce resolve`. */
export const words = (pairs) => pairs.flatMap(([name, value]) => (SWITCHES.includes(name) ? [`--${name}`] : [`--${name}`, value]));

/** The pairs for the `request` of a fix. */
export function ofRequest(request) {
  const option = (key) => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return Object.entries(request).flatMap(([key, values]) => [values].flat().map((value) => [option(key), String(value)]));
}

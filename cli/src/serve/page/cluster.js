// The view that checks a running cluster and plans its upgrade.

import { byId, heading, make } from "./dom.js";
import { RequestForm, find } from "./form.js";
import { plan } from "./plan.js";
import { findings, fixes, footnotes, headcount, members } from "./report.js";
import { CORE, TYPES, address, body, flags, ofKeys, ofQuery } from "./request.js";
import { Mistake, accepted, report } from "./server.js";

/** The options that say where an upgrade is to end. A check is of what runs now. */
const TARGETS = ["core", ...TYPES, "to-kubernetes-version"];
const VERDICTS = { ok: ["ok", "No known problem"], warning: ["warning", "With warnings"], conflict: ["error", "Not sound"] };

/** A file that pins versions says what is installed, in other words than an inventory. */
function asInstalled([option, value]) {
  if (option === "core") return ["installed", `${CORE}:${value.replace(`${CORE}:`, "")}`];
  if (["cni", "proxy", "dns", "agent"].includes(option) && value.includes(":")) return ["installed", value];
  return TYPES.includes(option) ? ["installed", `${option}-${value}`] : [option, value];
}

export function clusterView(catalog) {
  const entries = [...catalog.providers, ...catalog.addons];
  const pasted = byId("pasted");
  /** The text that the rows were read from. It also knows what installs them, so the server gets it until they change. */
  let origin = "";
  const form = new RequestForm(byId("cluster-form"), {
    choices: "entries",
    placeholder: "v1.2.3",
    initial: [CORE, ""],
    row: (option, id, version) => option === "installed" && [id, version],
    pair(name, version) {
      // A cluster may run a provider that the catalog lacks, and the check then says so.
      const isWhole = TYPES.some((type) => name.value.startsWith(`${type}-`));
      name.value = (isWhole ? name.value.trim() : find(entries, name)?.id) ?? name.value;
      if (!version.value.trim() && !origin) throw new Mistake(`give the version of ${name.value} that is installed`, version);
      return ["installed", `${name.value}:${version.value.trim()}`];
    },
  });
  form.list.addEventListener("input", () => {
    if (origin) pasted.value = origin = "";
  });

  async function readPasted() {
    const text = pasted.value;
    const read = ofKeys(accepted(await report("v1/read", text), () => pasted).request);
    const all = read.some(([option]) => option === "installed") ? read : read.map(asInstalled);
    // Only versions go into the form, and from there into the address.
    const found = all.filter(([option]) => option === "installed" || option.endsWith("-version"));
    const fields = [...form.element.querySelectorAll("input[name]:not([type=checkbox])")].map((it) => [it.name, it.value.trim()]);
    // What the user has typed stays, but not what an earlier text put there.
    const kept = fields.filter(([name, value]) => value && (TARGETS.includes(name) || !origin) && !found.some(([it]) => it === name));
    if (pasted.value !== text) return;
    form.fill([...found, ...kept]);
    pasted.value = origin = text;
  }

  async function ask(question, pairs) {
    const { text, pairAt } = body(pairs);
    if (!origin) return accepted(await report(`v1/${question}`, text), (it) => pairAt(it.line)?.[2] ?? form.fieldOf(it));
    const path = `v1/${question}${address(pairs.filter(([option]) => option !== "installed"))}`;
    return accepted(await report(path, origin), (it) => (it.option && form.fieldOf(it)) || pasted);
  }

  return {
    ofQuery,
    fill(pairs) {
      origin = "";
      form.fill(pairs);
    },
    async prepare() {
      if (!pasted.value.trim()) origin = "";
      else if (pasted.value !== origin) await readPasted();
    },
    read: () => form.read().filter(([option, value]) => option !== "installed" || !value.endsWith(":")),
    isBlank: (pairs) => !pairs.some(([option]) => option === "installed"),
    hasText: () => origin !== "",
    welcome: () => [make("h2", {}, "Is your cluster sound, and how do you upgrade it?"), make("p", {}, "Enter the versions that it runs, or paste them.")],
    async answer(pairs) {
      const now = pairs.filter(([option]) => !TARGETS.includes(option));
      const checked = await ask("check", now);
      const verdict = [heading(...VERDICTS[checked.status], checked.summary ?? headcount(checked)), members(checked), findings(checked.findings)];
      // What was found of the cluster stands, even if no plan can be asked for.
      const planned = await ask("upgrade", pairs).then(plan, (error) => {
        if (error instanceof Mistake && error.field && error.field !== pasted) throw error;
        return heading("error", "No plan", error.message);
      });
      const commands = [["check", now], ["upgrade", pairs]].map(([name, all]) => {
        return origin ? [name, "-f", "FILE", ...flags(all.filter(([option]) => option !== "installed"))] : [name, ...flags(all)];
      });
      return [verdict, checked.status === "conflict" && fixes(checked, false), planned, footnotes(...commands)];
    },
  };
}

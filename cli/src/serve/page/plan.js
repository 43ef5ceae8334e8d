// An upgrade plan: a picture of the versions, and the runbook.

import { copyable, count, heading, make, prose, scrolling, source } from "./dom.js";
import { explanation, findings, fixes } from "./report.js";

/** A row for each provider, with a bar for each version over the steps that it lasts. */
function picture({ steps, providers }) {
  const changes = steps.flatMap((step) => step.changes);
  const row = (id) => {
    const first = changes.find((it) => it.id === id);
    const bars = [{ version: first ? first.from : providers.find((it) => it.id === id).version, length: 1 }];
    for (const step of steps) {
      const change = step.changes.find((it) => it.id === id);
      if (change) bars.push({ version: change.to, length: 1 });
      else bars.at(-1).length++;
    }
    const bar = ({ version, length }, at) => make("td", { colSpan: length }, make("span", { className: at ? "bar new" : "bar" }, version ?? "–"));
    return make("tr", {}, make("th", { scope: "row" }, id), bars.map(bar));
  };
  const head = ["Version", "Now", ...steps.map((_, at) => `Step ${at + 1}`)].map((it) => make("th", { scope: "col" }, it));
  const ids = [...new Set([...providers, ...changes].map((it) => it.id))];
  const table = make("table", { className: "picture" }, make("thead", {}, make("tr", {}, head)), make("tbody", {}, ids.map(row)));
  return scrolling("The versions at each step", table);
}

/** A sentence, and any commands on the lines after it. */
function preparation(text, step) {
  const [sentence, ...script] = text.split("\n");
  const finding = step.findings.find((it) => sentence.toLowerCase().startsWith(it.message.toLowerCase()));
  return [
    make("p", { className: finding && finding.level !== "note" ? `caution ${finding.level}` : "" }, prose(sentence), source(finding?.source)),
    script.length > 0 && copyable(script.join("\n"), `the commands after: ${sentence}`),
  ];
}

function runbook(step, at) {
  const moves = step.changes.map(({ id, from, to }) => `${id} ${from ? `${from} → ` : ""}${to}`);
  return make(
    "div",
    { className: "step" },
    make("h3", {}, `Step ${at + 1}: ${step.title}`),
    make("p", { className: "quiet" }, moves.join(", ")),
    step.before.map((it) => preparation(it, step)),
    step.commands.length > 0 && copyable(step.commands.join("\n"), `the commands of step ${at + 1}`),
    step.after.map((it) => preparation(it, step)),
  );
}

export function plan(report) {
  const { steps, status, providers } = report;
  if (!steps) return [heading("error", "No plan", report.summary), explanation(report), fixes(report, true)];
  const [level, label] = status === "conflict" ? ["error", "Plan with errors"] : [status, status === "ok" ? "Plan" : "Plan with warnings"];
  const reasons = new Set(providers.map((it) => it.heldBack?.reason).filter(Boolean));
  return [
    heading(level, label, steps.length > 0 ? count(steps.length, "step") : "nothing to upgrade"),
    steps.length > 0 && picture(report),
    [...reasons].map((it) => make("p", {}, prose(it))),
    findings(report.findings.filter((it) => !it.step)),
    steps.map(runbook),
  ];
}

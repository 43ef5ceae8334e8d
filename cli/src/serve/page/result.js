// A set, a conflict or a refusal.

import { copyable, findings, make, source } from "./dom.js";
import { ofRequest, words } from "./form.js";

const quoted = (word) => (/^[\w.:,/=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
const command = (args) => ["capisce", ...args.map(quoted)].join(" ");
const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const heading = (level, tag, text) => make("h2", {}, make("span", { className: `tag ${level}` }, tag), ` ${text}`);

function row({ id, version, provides, requiredBy, reason, heldBack }) {
  const remarks = [
    provides?.length > 0 && `Provides ${provides.join(", ")}.`,
    requiredBy && `Required by ${requiredBy}.`,
    reason === "default" && version === null && "Comes with the control plane.",
    heldBack?.reason,
  ];
  const remark = make("td", { className: "quiet" }, remarks.filter(Boolean).join(" "), source(heldBack?.sources[0]));
  return make("tr", {}, make("th", { scope: "row" }, id), make("td", {}, version ?? "–"), remark);
}

function set({ status, providers, addons, findings: all, clusterctl }) {
  const what = count(providers.length, "provider") + (addons.length > 0 ? ` and ${count(addons.length, "add-on")}` : "");
  const config = clusterctl.config ? `cat > clusterctl-capisce.yaml <<'EOF'\n${clusterctl.config}EOF\n` : "";
  return [
    heading(status, status === "ok" ? "No known problem" : "With warnings", what),
    make("div", { className: "scroll" }, make("table", { className: "set" }, make("tbody", {}, [...providers, ...addons].map(row)))),
    findings(all),
    make("h3", {}, `Install with clusterctl ${clusterctl.version}`),
    copyable(config + clusterctl.command, "the clusterctl command"),
  ];
}

function conflict({ summary, explanation, derivation, fixes }) {
  const sources = new Set(derivation.flatMap((cause) => cause.statements).flatMap((statement) => statement.sources));
  const cited = [...sources];
  const fix = ({ summary, args, request, hasWarnings }) => {
    const link = make("a", { className: "within", href: `?${new URLSearchParams(ofRequest(request))}` }, summary);
    return make("li", {}, link, hasWarnings && " (with warnings)", copyable(command(args), `the command to ${summary}`));
  };
  const list = make("ul", {}, cited.map((it) => make("li", {}, it.startsWith("https://") ? make("a", { href: it, rel: "noreferrer" }, it) : it)));
  return [
    heading("error", "Conflict", summary),
    explanation.map((sentence) => make("p", {}, sentence)),
    cited.length > 0 && make("details", {}, make("summary", {}, count(cited.length, "source")), list),
    make("h3", {}, fixes.length > 0 ? "What works instead" : "No change to the rest of the request makes this work"),
    make("ul", { className: "plain", id: "fixes" }, fixes.map(fix)),
  ];
}

export function result(report, pairs) {
  if (!["ok", "warning", "conflict"].includes(report.status)) {
    return [heading("error", "No answer", ""), findings(report.findings)];
  }
  return [
    report.status === "conflict" ? conflict(report) : set(report),
    make("h3", {}, "Ask the same on the command line"),
    copyable(command(["resolve", ...words(pairs)]), "the capisce command"),
    make("h3", {}, "Share this result"),
    copyable(location.href, "the link"),
  ];
}

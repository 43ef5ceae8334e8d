// The compatibility table. It is one stop for the Tab key, and the arrow keys move within it.

import { findings, make, show, source } from "./dom.js";

const LEGEND = {
  tested: "the maintainers test it",
  allowed: "it breaks no known rule",
  unsupported: "it is outside what the maintainers support, or unknown",
  broken: "it will not work",
};
const NAMES = {
  "kubernetes-workload": "Kubernetes on workload clusters",
  "kubernetes-management": "Kubernetes on the management cluster",
};
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

const span = ({ first, last }) => (first === last ? first : `${first} to ${last}${last.split(".").length === 2 ? ".x" : ""}`);
const grounds = (it) => [make("b", {}, it.verdict), `: ${it.reason}`, source(it.source)];

export function table({ matrix, findings: all }) {
  if (!matrix) return [make("h2", {}, "No table"), findings(all)];
  const against = NAMES[matrix.against] ?? matrix.against;
  const details = make("div", { id: "cell", ariaLive: "polite" }, make("p", {}, "Choose a cell to see its reason."));
  const buttons = matrix.rows.map((row, down) =>
    row.cells.map((cell, across) => {
      const text = cell.verdict + (cell.exceptions.length > 0 ? " *" : "");
      const button = make("button", { type: "button", tabIndex: down + across === 0 ? 0 : -1 }, text);
      button.onclick = button.onfocus = () => {
        buttons.flat().forEach((other) => (other.tabIndex = other === button ? 0 : -1));
        const exception = (it) => make("li", {}, `${span(it.versions)} with ${span(it.against)}: `, grounds(it));
        const exceptions = cell.exceptions.length > 0 && make("ul", {}, cell.exceptions.map(exception));
        show(details, make("p", {}, `${matrix.id} ${row.version} with ${against} ${cell.column} is `, grounds(cell)), exceptions);
      };
      button.onkeydown = (event) => {
        const step = STEPS[event.key];
        if (!step || event.altKey || event.metaKey) return;
        event.preventDefault();
        buttons[down + step[0]]?.[across + step[1]]?.focus();
      };
      return button;
    }),
  );
  const head = make("tr", {}, ["Series", ...matrix.columns].map((column) => make("th", { scope: "col" }, column)));
  const rows = matrix.rows.map((row, down) => {
    const cells = row.cells.map((cell, across) => make("td", { className: cell.verdict }, buttons[down][across]));
    return make("tr", {}, make("th", { scope: "row" }, row.series + (row.version.includes("-") ? " (pre)" : "")), cells);
  });
  const legend = Object.entries(LEGEND).map(([verdict, meaning]) => make("li", {}, make("span", { className: verdict }, verdict), ` ${meaning}`));
  return [
    make("h2", {}, `${matrix.id} against ${against}`),
    make("ul", { className: "legend" }, legend, make("li", {}, "* other patches differ from the newest")),
    make("div", { className: "scroll" }, make("table", { className: "matrix" }, make("thead", {}, head), make("tbody", {}, rows))),
    details,
  ];
}

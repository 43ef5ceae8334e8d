// The address says what is shown, so that every result can be shared and the Back button works.

import { announce, byId, make, report, show } from "./dom.js";
import * as form from "./form.js";
import { table } from "./matrix.js";
import { result } from "./result.js";

const list = await report("v1/providers");
const tableForm = byId("table-request");
/** Counts the addresses shown, so that a slow answer cannot replace a later one. */
let turn = 0;

async function showResult(query) {
  const pairs = [...query];
  form.fill(pairs);
  return [byId("result"), result(await report("v1/resolve", form.body(pairs)), pairs)];
}

async function showTable(query) {
  const { matrix, against } = tableForm.elements;
  matrix.value = query.get("matrix") || matrix.options[0]?.value;
  against.value = query.get("against") ?? "";
  const path = `v1/matrix/${encodeURIComponent(query.get("matrix") || matrix.value)}`;
  return [byId("table"), table(await report(path + (against.value && `?against=${against.value}`)))];
}

async function render(takesFocus) {
  const [query, own] = [new URLSearchParams(location.search), ++turn];
  const isMatrix = query.has("matrix");
  for (const [view, isShown] of [["matrix", isMatrix], ["resolve", !isMatrix]]) {
    byId(`${view}-view`).hidden = !isShown;
    byId(`to-${view}`).ariaCurrent = isShown ? "page" : null;
  }
  byId(isMatrix ? "to-matrix" : "to-resolve").href = location.search || "?";
  const [section, content] = await (isMatrix ? showTable(query) : showResult(query));
  if (own !== turn) return;
  show(section, content);
  const headline = section.querySelector("h2").textContent;
  document.title = `${headline} · Capisce`;
  announce(headline);
  if (takesFocus) section.focus();
}

function go(search) {
  history.pushState(null, "", search);
  render(true);
}

/** Colons and commas are legal in a query, and easier to read as they are. */
const address = (pairs) => `?${new URLSearchParams(pairs)}`.replaceAll("%3A", ":").replaceAll("%2C", ",");

form.setUp(list);
const option = (value) => make("option", { value }, value);
const addons = list.addons.filter((addon) => addon.version).map((addon) => option(addon.name));
tableForm.elements.matrix.append(...form.providerOptions(list.providers), option("cluster-api"), make("optgroup", { label: "add-on" }, addons));
byId("catalog").textContent = list.catalog?.asOf ? `Catalog as of ${list.catalog.asOf}.` : "";

document.addEventListener("submit", (event) => {
  event.preventDefault();
  go(address(event.target === tableForm ? [...new FormData(tableForm)].filter(([, value]) => value) : form.read()));
});
document.addEventListener("click", (event) => {
  const link = event.target.closest("a.within, nav a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.search || "?");
});
addEventListener("popstate", () => render(false));
render(false);

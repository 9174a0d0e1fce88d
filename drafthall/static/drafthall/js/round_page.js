// Arranges a round's tables. The server sorts them by urgency, but each keeps its place here until staff tidy up or
// look away, so that a result moves nothing under a finger. Typing narrows them, finished ones included.

import { nameFits } from "./names.js";

const IDLE_MS = 60000;

const byId = (id) => document.getElementById(id);
let grid, tiles, sorted, held, idleTimer;

function found(typed) {
  const numbered = tiles.filter(({ dataset }) => dataset.number === typed);
  return numbered.length ? numbered : tiles.filter(({ dataset }) => nameFits(dataset.names, typed));
}

function place(list, wanted) {
  if (wanted.length !== list.children.length || wanted.some((tile, at) => tile !== list.children[at])) list.replaceChildren(...wanted);
}

function arrange() {
  if (!grid?.isConnected) return;
  const [typed, focused, fold] = [byId("table-search").value.trim(), document.activeElement, byId("finished-tables")];
  const tileWith = new Map(tiles.map((tile) => [tile.id, tile]));
  held = [...new Set([...held, ...sorted])].filter((id) => tileWith.has(id));
  const shown = typed ? found(typed) : held.map((id) => tileWith.get(id));
  place(grid, shown);
  if (fold) {
    const folded = tiles.filter((tile) => tile.parentNode !== grid);
    place(fold.querySelector("ul"), folded);
    fold.querySelector("summary span").textContent = folded.length;
    fold.hidden = Boolean(typed) || !folded.length;
    byId("tidy-tables").disabled = String(held) === String(sorted);
  }
  byId("no-table-found").hidden = shown.length > 0;
  const isTable = shown[0]?.dataset.number === typed;
  for (const row of document.querySelectorAll("#players > [data-names]")) {
    row.hidden = !(typed && isTable ? shown[0].dataset.names.includes(row.dataset.names) : nameFits(row.dataset.names, typed));
  }
  if (focused !== document.activeElement) focused.focus({ preventScroll: true });
}

function takeNewTiles() {
  const fresh = document.querySelector("#tables[data-round]");
  if (!fresh || fresh === grid) return;
  if (fresh.dataset.round !== grid?.dataset.round) held = [];
  grid = fresh;
  tiles = [...grid.closest("section").querySelectorAll(".table-tile")];
  sorted = [...grid.children].map(({ id }) => id);
  arrange();
}

function tidy() {
  held = [];
  arrange();
}

function tidyWhenIdle() {
  clearInterval(idleTimer);
  if (grid) idleTimer = setInterval(() => byId("table-sheet")?.open || tidy(), IDLE_MS);
}

document.addEventListener("htmx:afterSwap", takeNewTiles);
document.addEventListener("input", ({ target }) => target.id === "table-search" && arrange());
document.addEventListener("click", ({ target }) => target.id === "tidy-tables" && tidy());
document.addEventListener("visibilitychange", () => document.hidden && tidy());
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.target.id !== "table-search" || grid.children.length !== 1) return;
  event.preventDefault();
  grid.querySelector("button").click();
});
// The next player in the queue has another name.
document.addEventListener("result-saved", () => {
  if (!grid?.isConnected) return;
  byId("table-search").value = "";
  arrange();
});
for (const type of ["pointerdown", "pointermove", "keydown", "scroll"]) addEventListener(type, tidyWhenIdle, { passive: true });

takeNewTiles();
tidyWhenIdle();

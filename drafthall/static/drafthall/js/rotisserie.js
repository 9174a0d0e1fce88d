// The cube of a Rotisserie draft. It is sent once; each live update says only who has which ids.

import { noAnswer, showError } from "./buttons.js";
import { post, send } from "./live.js";
import { fill } from "./words.js";

const byId = (id) => document.getElementById(id);
const [cube, filters, reader] = ["cube", "cube-filters", "reader"].map(byId);
const words = cube.dataset;
const items = new Map([...cube.querySelectorAll("[data-id]")].map((item) => [Number(item.dataset.id), item]));
const texts = new Map();
const scrolls = new Map();
let table, takers, opened, unsent;
let tab = "cube";

const fold = (text) => text.normalize("NFKD").replace(/[\p{M}'’]/gu, "").toLowerCase();
const copiesLeft = (id) => table.left[id] ?? (takers.has(id) ? 0 : 1);
const wanted = () => unsent?.cards ?? table.wanted;

function readTable() {
  table = JSON.parse(byId("table").dataset.table);
  takers = new Map();
  for (const [seat, picks] of table.picks.entries()) {
    for (const id of picks) takers.set(id, new Set(takers.get(id)).add(table.names[seat]));
  }
}

function mark(item, name, value) {
  if ((item.dataset[name] ?? "") === value) return;
  if (value) item.dataset[name] = value;
  else delete item.dataset[name];
}

function markCards() {
  const places = new Map(wanted().filter(copiesLeft).map((id, at) => [id, String(at + 1)]));
  for (const [id, item] of items) {
    const left = copiesLeft(id);
    mark(item, "takenBy", left ? "" : [...takers.get(id)].join(", "));
    mark(item, "note", [places.has(id) && `#${places.get(id)}`, left > 1 && `×${left}`].filter(Boolean).join(" "));
    item.classList.toggle("is-wanted", places.has(id));
  }
}

function textOf(item) {
  if (!texts.has(item)) texts.set(item, fold(item.textContent));
  return texts.get(item);
}

// Only when the reader asks: a card that is taken meanwhile stays in its place, so that nothing slides away.
function filter() {
  const typed = fold(filters.elements.words.value).split(/\s+/).filter(Boolean);
  const chosen = [...filters.querySelectorAll("select")].map(({ value }) => value).filter(Boolean);
  let number = 0;
  for (const [id, item] of items) {
    const passes = item.dataset.passes.split(" ");
    // Someone who searches for a card wants to know who has it.
    const isListed = copiesLeft(id) || typed.length || filters.elements.taken.checked;
    const isFound = isListed && chosen.every((value) => passes.includes(value)) && typed.every((word) => textOf(item).includes(word));
    if (item.hidden !== !isFound) item.hidden = !isFound;
    if (isFound) number++;
  }
  for (const part of cube.querySelectorAll(".cube-part")) part.hidden = !part.querySelector("[data-id]:not([hidden])");
  filters.querySelector("output").value = fill(words.found, { number });
}

// A change shows at once, and the next one builds on it even if the server has not answered yet.
async function saveQueue(cards, asksFirst = byId("asks-first").checked) {
  const change = (unsent = { cards, asksFirst, count: unsent?.count ?? table.count });
  markCards();
  const values = [...cards.map((id) => ["cards", id]), ["count", change.count], ["asks_first", asksFirst]];
  const failure = await send(words.wantedUrl, values);
  if (failure) showError(failure);
  if (unsent !== change) return;
  unsent = null;
  if (!failure) table.wanted = cards;
  markCards();
}

const without = (id) => wanted().filter((other) => other !== id);

async function pick(id, count) {
  const { status, text } = await post(words.moveUrl, { count, move: JSON.stringify({ pick: id }) });
  if (status !== 200) showError(text ?? noAnswer);
}

// The buttons keep their places when the turn comes, so that a tap meant for the queue never picks.
function offerActions() {
  const [id, { count, mayPick }] = [opened, table];
  const isWanted = wanted().includes(id);
  const actions = !copiesLeft(id)
    ? [[fill(words.taken, { names: [...takers.get(id)].join(", ") })]]
    : words.moveUrl
      ? [
          [isWanted ? words.unwish : words.wish, () => saveQueue(isWanted ? without(id) : [...wanted(), id])],
          [words.wishFirst, wanted()[0] !== id && (() => saveQueue([id, ...without(id)]))],
          [words.pick, mayPick && (() => pick(id, count)), "main"],
        ]
      : [];
  const row = byId("cube-actions") ?? Object.assign(document.createElement("div"), { id: "cube-actions" });
  if (row.children.length !== actions.length) row.replaceChildren(...actions.map(() => document.createElement("button")));
  for (const [at, [textContent, onclick, className = ""]] of actions.entries()) {
    Object.assign(row.children[at], { type: "button", textContent, className, disabled: !onclick, action: onclick });
  }
  row.querySelector(".main")?.toggleAttribute("autofocus", mayPick); // so Enter twice picks, as in a pack
  if (!row.isConnected) reader.querySelector(".reader-buttons").append(row);
}

function showTab() {
  document.body.dataset.shows = tab;
  for (const button of document.querySelectorAll("[data-tab]")) button.setAttribute("aria-current", button.dataset.tab === tab);
}

function switchTab(next) {
  scrolls.set(tab, next === tab ? 0 : scrollY);
  tab = next;
  showTab();
  scrollTo(0, scrolls.get(tab) ?? 0);
  if (tab === "grid") byId("pick-grid").querySelector(".is-next")?.scrollIntoView({ block: "nearest", inline: "center" });
}

// On the window, so that the reader has closed by now.
addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const { tab: next, opens, shift, unwish } = button.dataset;
  const id = Number(button.closest("#queue li")?.dataset.wish);
  if (button.action) {
    if (!reader.open) button.action(); // it stays open after a slip of the finger
  } else if (next) {
    switchTab(next);
  } else if (opens) {
    items.get(Number(opens)).firstElementChild.click();
  } else if (shift && wanted().includes(id)) {
    const cards = without(id);
    cards.splice(Math.max(0, wanted().indexOf(id) + Number(shift)), 0, id);
    saveQueue(cards);
  } else if (unwish !== undefined) {
    saveQueue(without(id));
  }
});

reader.addEventListener("reader:show", ({ detail: button }) => {
  opened = cube.contains(button) ? Number(button.parentElement.dataset.id) : undefined;
  if (opened === undefined) byId("cube-actions")?.remove();
  else offerActions();
});

// Here the arrows scroll, and do not lead to one's picks as they do from a pack.
cube.addEventListener("keydown", (event) => event.stopPropagation());
document.addEventListener("change", ({ target }) => target.id === "asks-first" && saveQueue(wanted(), target.checked));
filters.addEventListener("input", filter);
filters.addEventListener("submit", (event) => {
  event.preventDefault();
  document.activeElement.blur(); // which puts a phone's keyboard away
});

document.addEventListener("scroll", ({ target }) => {
  if (target.matches?.("[data-keeps-scroll]")) scrolls.set(target.id, [target.scrollLeft, target.scrollTop]);
}, true);

byId("live").addEventListener("htmx:afterSwap", () => {
  readTable();
  markCards();
  showTab();
  for (const box of document.querySelectorAll("[data-keeps-scroll]")) if (scrolls.has(box.id)) box.scrollTo(...scrolls.get(box.id));
  if (unsent) byId("asks-first").checked = unsent.asksFirst;
  if (reader.open && opened !== undefined) offerActions();
});

readTable();
markCards();
showTab();
filter();

// Lays a deck out in piles, and moves its cards by tap, key or drag.

import { copiesOf, enqueue, homeOf, isSaving, namesIn, placingOf, setCopies, setPlacing } from "./deck.js";
import { makeDraggable } from "./dragging.js";
import { isSecondTap } from "./taps.js";
import { fill } from "./words.js";

const MAIN_PART = "copies";
const LARGEST_DRAFT = 55; // different cards, with the basic lands

const root = document.getElementById("builder");
const all = (selector, within = root) => [...within.querySelectorAll(selector)];
const isPool = root?.hasAttribute("data-pool");
const zones = root ? all(".zone") : [];
const freeCards = new Set(root ? all("#free-cards .stepper").map(({ dataset }) => dataset.card) : []);
const cards = new Map(); // by name: its template, and its own pile in each grouping
const heads = {}; // for each grouping, a Map of templates by pile
const homes = new Map();
const gone = new Map(zones.map((zone) => [zone, new Set()])); // cards that keep their place with no copies left
let lifted = null;

const zoneNamed = (id) => zones.find(({ dataset }) => dataset.zone === id);
const groupingOf = (zone) => zone.querySelector("select").value;
const copiesIn = (zone, name) => copiesOf(zone.dataset.part, name);
const targetsFrom = (zone) => zones.filter(({ dataset }) => dataset.drop && dataset.part !== zone.dataset.part);
// Where one tap sends cards: from the deck to the sideboard, and from elsewhere to the deck.
const opposite = (zone) => targetsFrom(zone).find(({ dataset }) => ["main", "sideboard"].includes(dataset.zone));
const headOf = (zone, pile) => heads[groupingOf(zone)].get(pile).content.firstElementChild.dataset;
const toZone = (sentence, zone) => fill(sentence, { zone: zone.dataset.title.toLowerCase() });

function takeStock() {
  for (const template of all("template[data-pile]")) (heads[template.dataset.by] ??= new Map()).set(template.dataset.pile, template);
  for (const template of all("template[data-name]")) cards.set(template.dataset.name, { template, piles: JSON.parse(template.dataset.piles) });
}

function pileOf(name, by) {
  const placed = placingOf(by, name);
  return heads[by].has(placed) ? placed : cards.get(name).piles[by];
}

function namesShownIn(zone) {
  const { part, zone: id } = zone.dataset;
  const names = namesIn(part);
  if (part !== MAIN_PART) return names;
  for (const name of names) if (homeOf(name)) homes.set(name, homeOf(name));
  return names.filter((name) => (homes.get(name) ?? "main") === id);
}

function compareKeys(one, other) {
  const at = Array.isArray(one) ? one.findIndex((each, index) => compareKeys(each, other[index])) : -1;
  if (Array.isArray(one)) return at < 0 ? one.length - other.length : compareKeys(one[at], other[at]);
  return (one > other) - (one < other);
}

const comparePiles = (one, other) => compareKeys(JSON.parse(one), JSON.parse(other));

// Gives `parent` a child for each key, in order. Children that stay are not touched, so they keep focus and pictures.
function arrange(parent, keys, templateOf) {
  const children = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  for (const [key, child] of children) if (!keys.includes(key)) child.remove();
  return keys.map((key, index) => {
    const child = children.get(key) ?? document.importNode(templateOf(key).content.firstElementChild, true);
    child.dataset.key = key;
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index]);
    return child;
  });
}

function paintTile(tile, zone) {
  const name = tile.dataset.key;
  const copies = copiesIn(zone, name);
  const [more, fewer] = all(".deck-card-in, .deck-card-out", tile);
  tile.classList.toggle("is-gone", !copies);
  tile.querySelector(".deck-card-copies").textContent = copies > 1 ? `×${copies}` : "";
  more.setAttribute("aria-label", fill(zone.dataset.in, { name }));
  fewer.setAttribute("aria-label", fill(zone.dataset.out, { name }));
  fewer.setAttribute("aria-disabled", !copies);
  // In a pool, plus always means "into the deck".
  const isReversed = isPool && zone.dataset.zone !== "main";
  if (isReversed && !tile.dataset.reversed) {
    const [plus, minus] = [more.firstElementChild, fewer.firstElementChild];
    more.append(minus);
    fewer.append(plus);
    tile.dataset.reversed = "yes";
  }
  return copies;
}

function paintZone(zone) {
  const by = groupingOf(zone);
  const present = namesShownIn(zone);
  // Another device added a card that this page cannot draw.
  if (!isSaving() && present.some((name) => !cards.has(name))) location.reload();
  const key = (name, grouping) => JSON.parse(cards.get(name).piles[grouping]);
  const within = by === "cost" ? "faction" : "cost";
  const names = [...new Set([...present, ...gone.get(zone)])].filter((name) => cards.has(name));
  names.sort((one, other) => compareKeys(key(one, within), key(other, within)) || one.localeCompare(other));
  const spare = by === "cost" && zone.dataset.zone === "main" ? all("template[data-spare]").map(({ dataset }) => dataset.pile) : [];
  const piles = [...new Set([...names.map((name) => pileOf(name, by)), ...spare])].sort(comparePiles);
  const destination = opposite(zone);
  for (const column of arrange(zone.querySelector(".columns"), piles, (pile) => heads[by].get(pile))) {
    const inPile = names.filter((name) => pileOf(name, by) === column.dataset.key);
    const tiles = arrange(column.querySelector(".column-cards"), inPile, (name) => cards.get(name).template);
    const size = tiles.reduce((sum, tile) => sum + paintTile(tile, zone), 0);
    const out = column.querySelector(".column-out");
    column.querySelector(".column-title small").textContent = size;
    column.querySelector(".column-title").setAttribute("aria-label", `${column.dataset.title}: ${size}`);
    out.disabled = !destination || !tiles.length;
    out.title = destination ? `${column.dataset.title}: ${toZone(root.dataset.allToZone, destination)}` : column.dataset.title;
    out.setAttribute("aria-label", out.title);
  }
  showSize(zone.dataset.zone, present.reduce((sum, name) => sum + copiesIn(zone, name), 0));
}

function showSize(id, size) {
  for (const label of all(`[data-size="${id}"]`)) label.textContent = size;
}

function paint() {
  if (lifted) return; // a finger loses its drag if the card under it is replaced
  zones.forEach(paintZone);
  showSize("free", [...freeCards].reduce((sum, name) => sum + copiesOf(MAIN_PART, name), 0));
  for (const stepper of all(".stepper")) {
    const copies = copiesOf(stepper.dataset.part, stepper.dataset.card);
    stepper.querySelector("strong").textContent = copies;
    stepper.querySelector("button").disabled = !copies;
  }
  for (const tab of all("button[data-tab]")) tab.setAttribute("aria-pressed", tab.dataset.tab === root.dataset.show);
  document.body.classList.toggle("is-saving", isSaving());
  // The verdict is out of date until the changes are saved.
  for (const button of all("[data-after-saving]")) button.disabled = "notLegal" in button.dataset && !isSaving();
}

// Keeps `control` where it is on the screen, however the page grows or shrinks around it.
function paintAround(control) {
  const main = document.querySelector("main");
  const before = control.getBoundingClientRect().top;
  main.style.minHeight = `${main.offsetHeight}px`;
  paint();
  if (control.isConnected) scrollBy(0, control.getBoundingClientRect().top - before);
}

function tidy(which = zones) {
  for (const zone of which) gone.get(zone).clear();
}

// Moves up to `most` copies of each card. With no `from` they are new, and with no `to` they leave the deck.
function move(names, from, to, most = 1) {
  for (const name of names) {
    const isFree = freeCards.has(name); // and so in no sideboard, unless it was also drafted
    const copies = from ? Math.min(most, copiesIn(from, name)) : 1;
    if (!copies) continue;
    if (from) setCopies(from.dataset.part, name, copiesIn(from, name) - copies);
    if (from) gone.get(from).add(name);
    if (to && !(isFree && to.dataset.part !== MAIN_PART)) setCopies(to.dataset.part, name, copiesIn(to, name) + copies);
  }
  if (to) announce(names, to.dataset.title);
}

// Adds a copy, which in a pool comes from the other zone unless the card is free.
function putBack(name, zone) {
  const isNew = !isPool || (freeCards.has(name) && zone.dataset.part === MAIN_PART);
  move([name], isNew ? null : opposite(zone), zone);
}

function place(names, zone, pile) {
  const by = groupingOf(zone);
  for (const name of names) setPlacing(by, name, pile === cards.get(name).piles[by] ? "" : pile);
  announce(names, headOf(zone, pile).title);
}

function announce(names, place) {
  document.getElementById("last-move").textContent = fill(root.dataset.moved, { name: names.join(", "), place });
}

// What a control stands for: one copy of a card, or a whole pile.
function handOf(control) {
  const [zone, column, tile] = [".zone", ".column", ".deck-card"].map((selector) => control.closest(selector));
  const tiles = tile ? [tile] : all(".deck-card", column);
  const names = tiles.map(({ dataset }) => dataset.key).filter((name) => copiesIn(zone, name));
  return { zone, column, tile, names, most: tile ? 1 : Infinity };
}

// Buttons for all that a drag can do.
function movesFor({ zone, column, tile, names, most }, opener) {
  const moves = document.importNode(document.getElementById("moves").content.firstElementChild, true);
  const openedAt = performance.now();
  const offer = (parent, label, act) => {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: label });
    button.addEventListener("click", (event) => {
      if (isSecondTap(event) && performance.now() - openedAt < 300) return;
      act();
      button.closest("dialog").close();
      paintAround(opener);
      if (!opener.isConnected) all(".deck-card", zone).find(({ dataset }) => dataset.key === names[0])?.firstElementChild.focus({ preventScroll: true });
    });
    return parent.appendChild(button);
  };
  const [buttons, piles] = moves.children;
  for (const target of targetsFrom(zone)) {
    const button = offer(buttons, toZone(tile ? root.dataset.toZone : root.dataset.allToZone, target), () => move(names, zone, target, most));
    button.classList.toggle("main", target === opposite(zone));
  }
  const known = groupingOf(zone) === "cost" ? [...heads.cost.keys()] : all(".column", zone).map(({ dataset }) => dataset.key);
  const own = tile ? [cards.get(names[0]).piles[groupingOf(zone)]] : [];
  for (const pile of [...new Set([...known, ...own])].sort(comparePiles)) {
    const button = offer(piles, headOf(zone, pile).label, () => place(names, zone, pile));
    button.setAttribute("aria-label", headOf(zone, pile).title);
    button.setAttribute("aria-pressed", pile === column.dataset.key);
  }
  return moves;
}

function openMoves(control) {
  const hand = handOf(control);
  if (!hand.names.length) return;
  const dialog = document.getElementById(hand.tile ? "reader" : "pile-moves");
  dialog.querySelector(".moves")?.remove();
  const moves = movesFor(hand, control);
  dialog.addEventListener("close", () => dialog.open || moves.remove(), { once: true });
  if (hand.tile) return dialog.querySelector(".reader-buttons").prepend(moves);
  dialog.querySelector("h2").textContent = hand.column.dataset.title;
  dialog.querySelector("h2").after(moves);
  dialog.showModal();
}

function onClick(event) {
  const control = event.target.closest("button, a");
  if (!control || control.closest("dialog")) return;
  const { tab, act, confirm: question, step } = control.dataset;
  const zone = control.closest(".zone");
  const name = control.closest(".deck-card")?.dataset.key;
  const other = zone && isPool ? opposite(zone) : null;
  // With a mouse a click moves a card of the pool, since hovering reads it.
  const isQuick = isPool && name && control.matches("[data-read]") && event.pointerType === "mouse";
  if (tab) {
    if (tab !== root.dataset.show && control.matches("button")) scrollTo(0, 0);
    root.dataset.show = tab;
    tidy();
  } else if (act) {
    if (question && !confirm(question)) return;
    enqueue({ url: act });
    root.dataset.show = "deck";
    tidy();
  } else if (step) {
    const { part, card } = control.closest(".stepper").dataset;
    setCopies(part, card, copiesOf(part, card) + Number(step));
  } else if (control.matches(".deck-card-out") || isQuick) {
    event.stopPropagation();
    if (copiesIn(zone, name)) move([name], zone, other);
    else if (isQuick && !isSecondTap(event)) putBack(name, zone);
  } else if (control.matches(".deck-card-in")) {
    putBack(name, zone);
  } else if (control.matches(".column-out")) {
    move(handOf(control).names, zone, opposite(zone), Infinity);
  } else if (control.matches(".column-title, .deck-card > [data-read]")) {
    return openMoves(control);
  } else {
    return;
  }
  // A card that is back in this zone needs no empty place in another.
  if (zone) tidy(zones.filter((each) => each !== zone));
  const hadFocus = document.activeElement === control;
  paintAround(control.closest(".deck-card") ?? control);
  if (hadFocus && name && !control.offsetParent) control.nextElementSibling?.focus({ preventScroll: true });
}

const dragging = {
  handles: ".deck-card, .column-title, #found .strip",
  lift(handle) {
    const found = handle.closest("#found li")?.querySelector(".stepper").dataset.card;
    const hand = found ? { names: [found], most: 1 } : handOf(handle);
    if (!hand.names.length) return null;
    lifted = hand;
    (hand.tile ?? hand.column)?.classList.add("is-lifted");
    const image = document.createElement("div");
    image.append(document.importNode(cards.get(hand.names.at(-1)).template.content.querySelector(".card"), true));
    if (hand.most > 1) image.appendChild(document.createElement("strong")).textContent = hand.column.querySelector(".column-title small").textContent;
    return image;
  },
  // A card from another zone goes to its own pile, so that a hasty drop does not bend the curve.
  aim(under) {
    const column = under.closest(".column");
    if (lifted.zone?.contains(column)) return column === lifted.column ? null : column;
    const target = under.closest("[data-drop]");
    return target && zoneNamed(target.dataset.drop).dataset.part !== lifted.zone?.dataset.part ? target : null;
  },
  drop(target) {
    const { names, zone, most, tile, column } = lifted;
    lifted = null;
    (tile ?? column)?.classList.remove("is-lifted");
    if (target?.matches(".column")) place(names, zone, target.dataset.key);
    else if (target) move(names, zone, zoneNamed(target.dataset.drop), most);
    if (target) tidy();
    paint();
  },
  edges: () => [".glance", ".builder-bar"].map((selector, index) => root.querySelector(selector).getBoundingClientRect()[index ? "top" : "bottom"]),
};

// The grouping is kept on the device. A browser may refuse to store anything.
function rememberGroupings() {
  for (const zone of zones) {
    const select = zone.querySelector("select");
    const key = `piles:${location.pathname}:${zone.dataset.zone}`;
    try {
      select.value = localStorage.getItem(key) ?? select.value;
      select.addEventListener("change", () => localStorage.setItem(key, select.value));
    } catch {}
    select.addEventListener("change", () => {
      zone.querySelector(".columns").replaceChildren();
      tidy();
      paint();
    });
  }
}

if (root) {
  takeStock();
  rememberGroupings();
  root.classList.toggle("is-crowded", cards.size > LARGEST_DRAFT);
  root.dataset.show = namesIn(MAIN_PART).length ? "deck" : isPool ? "sideboard" : "cards";
  root.addEventListener("click", onClick);
  root.addEventListener("deck:change", paint);
  makeDraggable(root, dragging);
  root.addEventListener("contextmenu", (event) => {
    const card = event.target.closest(".deck-card")?.firstElementChild;
    if (!card || event.defaultPrevented) return;
    event.preventDefault();
    card.click();
  });
  // Once the mouse has left a zone, its gaps can close.
  for (const zone of zones) {
    zone.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType !== "mouse" || !isPool || document.querySelector("dialog[open]")) return;
      tidy([zone]);
      paint();
    });
  }
  for (const type of ["htmx:afterSwap", "htmx:oobAfterSwap"]) {
    root.addEventListener(type, () => {
      takeStock();
      paint();
    });
  }
  paint();
}

// The draft room: picks, the mark for the timer and the sideboard, by finger, mouse and keys.
// Each shows at once, and is taken back if the server refuses it.

import { noAnswer, refusal, showError } from "./buttons.js";
import { fitPack } from "./fitting.js";
import { send } from "./live.js";
import { cardBeingRead, currentTurn } from "./reader.js";
import { isSecondTap } from "./taps.js";
import { fill } from "./words.js";

const UNSEEN_MS = 700;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const reader = document.getElementById("reader");
const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
const words = () => byId("picks").dataset;
const nameOf = (card) => card.querySelector(".card-name").textContent.trim();
const isPick = (card) => card?.matches("#picks [data-card]") && card.isConnected;
const isOnOffer = (card) => card?.matches("#pack [data-choice]") && card.isConnected;
const mayMark = (card) => isOnOffer(card) && "markUrl" in byId("pack").dataset;
const isMarked = (card) => card.parentElement.matches(".is-marked");
let usesMouse, sent, turn = currentTurn();
let replacedAt = -Infinity;
let picksScroll = 0;

function showSent(card, isSent) {
  card?.parentElement.classList.toggle("is-taken", isSent);
  card?.closest("#pack").toggleAttribute("inert", isSent);
}

function onChoice({ detail: { elt: card, xhr } }) {
  if (!isOnOffer(card)) return;
  sent = { turn, values: card.getAttribute("hx-vals") };
  showSent(card, true);
  xhr.addEventListener("loadend", () => {
    sent = null;
    if (xhr.status && xhr.status < 400) return;
    showSent(card, false);
    const cause = xhr.status ? refusal(xhr.status, xhr.getResponseHeader("Content-Type"), xhr.responseText) : noAnswer;
    showError(`${fill(xhr.status ? words().refused : words().unconfirmed, { name: nameOf(card) })} ${cause}`);
  });
}

function showMark(id) {
  for (const card of all("#pack [data-card]")) card.parentElement.classList.toggle("is-marked", card.dataset.card === id);
  labelButtons();
}

async function toggleMark(card) {
  const before = document.querySelector(".is-marked [data-card]")?.dataset.card;
  const id = isMarked(card) ? undefined : card.dataset.card;
  showMark(id);
  const failure = await send(byId("pack").dataset.markUrl, { count: turn, ...(id && { cards: id }) });
  if (!failure) return;
  if (card.isConnected) showMark(before);
  showError(failure);
}

// Both zones have every pile, though an empty one may be hidden.
function moveAcross(card) {
  const [from, hadFocus] = [card.closest("[data-pile]"), document.activeElement === card];
  const to = all("#picks [data-pile]").find((pile) => pile !== from && pile.dataset.pile === from.dataset.pile);
  to.querySelector("ul").append(card.parentElement);
  for (const pile of [from, to]) pile.querySelector("small").textContent = pile.querySelectorAll("li").length;
  document.querySelector(".aside-head span").textContent = all("#set-aside li").length;
  if (hadFocus) card.focus({ preventScroll: true });
}

async function toggleAside(card) {
  moveAcross(card);
  const copies = all(`#set-aside [data-card="${card.dataset.card}"]`).length;
  const failure = await send(words().url, { card: card.dataset.card, copies });
  if (!failure) return;
  if (card.isConnected) moveAcross(card);
  showError(failure);
}

const makeButton = (className) => Object.assign(document.createElement("button"), { type: "button", className });
const [markButton, asideButton] = [makeButton("mark-button"), makeButton("main")];

function labelButtons() {
  const card = cardBeingRead();
  if (mayMark(card)) markButton.textContent = isMarked(card) ? words().unmark : words().mark;
}

function offerButtons({ detail: card }) {
  markButton.remove();
  asideButton.remove();
  markButton.textContent = isMarked(card) ? words().unmark : words().mark;
  asideButton.textContent = card.closest("#set-aside") ? words().restore : words().aside;
  if (mayMark(card)) reader.querySelector(".reader-buttons").append(markButton);
  if (isPick(card)) reader.querySelector(".reader-steps").firstElementChild.after(asideButton);
}

// The first click has opened the reader, so the second lands on it. A third or fourth is no new double click.
function onDoubleClick(event) {
  const card = cardBeingRead();
  if (event.detail !== 2 || !isSecondTap(event) || !reader.matches(".is-fresh")) return;
  event.stopPropagation();
  // The timer may have changed the pack just as the player went for a card.
  if (isOnOffer(card) && event.timeStamp - replacedAt > UNSEEN_MS) htmx.trigger(card, "choose");
  else if (isPick(card)) toggleAside(card);
  else return;
  reader.close();
}

function nearest(card, [right, down]) {
  const cards = all("[data-turn] .card-button, #picks .card-button").filter((other) => other.offsetParent);
  const from = card.getBoundingClientRect();
  const distance = (other) => {
    const { x, y } = other.getBoundingClientRect();
    const [ahead, aside] = right ? [(x - from.x) * right, y - from.y] : [(y - from.y) * down, x - from.x];
    return ahead > 10 ? ahead + 20 * Math.abs(aside) : Infinity;
  };
  const inOrder = right && card.closest("#pack") && cards[cards.indexOf(card) + right];
  return inOrder || cards.filter((other) => distance(other) < Infinity).sort((a, b) => distance(a) - distance(b))[0];
}

function onKey(event) {
  const { key, target, repeat } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input, select, textarea")) return;
  const focused = target.closest(".card-button");
  const card = cardBeingRead() ?? (usesMouse ? document.querySelector(".card-button:hover") : null) ?? focused;
  // A key that is held down must not go on through the packs.
  if (repeat && !ARROWS[key]) return key === "Enter" && event.preventDefault();
  if (key.toLowerCase() === "m" && mayMark(card)) toggleMark(card);
  if (key.toLowerCase() === "s" && isPick(card)) toggleAside(card), reader.close();
  if (reader.open) return;
  if (key === "Escape") showSheet(false);
  if (!ARROWS[key] || (!focused && ARROWS[key][1])) return;
  event.preventDefault();
  usesMouse = false;
  (focused ? nearest(focused, ARROWS[key]) : document.querySelector("[data-turn] .card-button, #picks .card-button"))?.focus();
}

const isSheetOpen = () => document.body.classList.contains("shows-picks");

function showSheet(isOpen) {
  document.body.classList.toggle("shows-picks", isOpen);
  byId("picks-toggle").setAttribute("aria-expanded", isOpen);
}

// A phone's Back closes the sheet, as it does the reader.
const catchBack = () => isSheetOpen() && !history.state?.reader && history.pushState({ reader: true }, "");

function afterSwap() {
  if (!byId("picks")) return;
  if (turn !== currentTurn() && sent?.turn !== turn) replacedAt = performance.now();
  turn = currentTurn();
  if (sent) showSent(all("#pack [data-choice]").find((card) => card.getAttribute("hx-vals") === sent.values), true);
  showSheet(isSheetOpen());
  fitPack();
  byId("picks-piles").scrollTop = picksScroll;
}

if (byId("picks")?.dataset.url) {
  markButton.dataset.keepsOpen = "";
  markButton.addEventListener("click", () => mayMark(cardBeingRead()) && toggleMark(cardBeingRead()));
  reader.addEventListener("reader:show", offerButtons);
  // In the capturing phase, as the reader closes on a click.
  reader.addEventListener("click", (event) => {
    onDoubleClick(event);
    reader.classList.remove("is-fresh");
    if (event.target === asideButton && !isSecondTap(event) && isPick(cardBeingRead())) toggleAside(cardBeingRead());
  }, { capture: true });
  document.addEventListener("click", ({ target, detail }) => {
    if (target.closest("[data-read]")) reader.classList.toggle("is-fresh", detail === 1 && reader.matches(".by-mouse"));
    if (target.closest("#picks-toggle")) showSheet(!isSheetOpen()), catchBack();
  });
  addEventListener("reader:back", (event) => isSheetOpen() && (showSheet(false), event.preventDefault()));
  reader.addEventListener("close", catchBack);
  document.addEventListener("keydown", onKey);
  document.addEventListener("pointermove", ({ pointerType }) => pointerType === "mouse" && (usesMouse = true));
  document.addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && (usesMouse = false));
  document.addEventListener("scroll", ({ target }) => target.id === "picks-piles" && (picksScroll = target.scrollTop), true);
  document.addEventListener("htmx:beforeSend", onChoice);
  document.addEventListener("htmx:afterSwap", afterSwap);
  addEventListener("resize", fitPack);
  if (byId("news")) new ResizeObserver(() => requestAnimationFrame(fitPack)).observe(byId("news"));
  fitPack();
}

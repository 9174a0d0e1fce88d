// Shows a large copy of the card that the mouse or the keyboard is on, beside it.

import { currentTurn } from "./reader.js";

const REST_MS = 180, GAP = 12;
const preview = Object.assign(document.createElement("div"), { id: "card-preview", hidden: true, inert: true });
document.body.append(preview);
let source, timer, turn;

function sourceOf(target) {
  if (!target.closest || target.closest("dialog, .fan")) return null;
  return target.closest("[data-read], .card-button") ?? target.closest(".card");
}

function sidesOf(card) {
  const front = card.cloneNode(true);
  if (!card.dataset.otherSide || card.querySelector("[data-missing]")) return [front];
  const back = card.cloneNode(true);
  back.classList.add("is-turned");
  back.querySelector(".card-image").src = card.dataset.otherSide;
  return [front, back];
}

// Beside the card, on the side with more room. Where neither has enough, it stays away rather than cover it.
function place() {
  if (preview.hidden || !source) return;
  // A row's buttons are part of what the pointer is on.
  const box = (source.matches(".strip") ? source.parentElement : source).getBoundingClientRect();
  const fits = (room) => preview.offsetWidth + 2 * GAP <= room;
  const screenWidth = document.documentElement.clientWidth;
  // A pack's cards are being compared, so it covers none of them if it can.
  const packEnd = source.closest("#pack")?.getBoundingClientRect().right;
  const clearsPack = packEnd && preview.firstChild.offsetWidth + 2 * GAP <= screenWidth - packEnd;
  const end = clearsPack ? packEnd : box.right;
  const [before, after] = [clearsPack ? 0 : box.left, screenWidth - end];
  preview.style.maxWidth = clearsPack ? `${Math.floor(after) - 2 * GAP}px` : ""; // two sides shrink to fit
  if (!fits(Math.max(before, after)) && preview.children.length > 1) preview.lastChild.remove();
  const { offsetWidth: width, offsetHeight: height } = preview;
  const top = Math.min((box.top + box.bottom - height) / 2, innerHeight - height - GAP);
  preview.style.left = `${fits(after) ? end + GAP : box.left - GAP - width}px`;
  preview.style.top = `${Math.max(GAP, top)}px`;
  preview.hidden = !fits(Math.max(before, after));
}

function show() {
  if (!source) return;
  const card = source.matches(".card") ? source : (source.querySelector("template")?.content ?? source).querySelector(".card");
  if (!card || !source.isConnected || document.querySelector("dialog[open]")) return hide();
  preview.replaceChildren(...sidesOf(card));
  preview.hidden = false;
  place();
}

function hide() {
  clearTimeout(timer);
  preview.hidden = true;
  preview.replaceChildren();
}

function follow(next) {
  if (next === source) return;
  const wait = preview.hidden ? REST_MS : 0;
  [source, turn] = [next, currentTurn()];
  clearTimeout(timer);
  timer = setTimeout(source ? show : hide, source ? wait : REST_MS / 2);
}

// On a move, and not when a new pack appears under a mouse that rests.
document.addEventListener("pointermove", ({ target, pointerType, buttons }) => {
  if (pointerType === "mouse" && !buttons) follow(sourceOf(target));
});
document.documentElement.addEventListener("pointerleave", () => follow(null));
document.addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && follow(sourceOf(target)));
document.addEventListener("focusout", ({ target }) => source && target.contains(source) && follow(null));
document.addEventListener("keydown", ({ key }) => key === "Escape" && hide());
for (const type of ["pointerdown", "click", "dragstart"]) document.addEventListener(type, hide, true);
document.addEventListener("scroll", place, true);
// A neighbour's pick draws the page again, and must not take away the card that is being read.
document.addEventListener("htmx:afterSwap", () => {
  if (!source || source.isConnected) return;
  const list = source.closest("#pack, [data-browse]");
  const isSameTurn = turn === currentTurn();
  source = isSameTurn && list ? document.querySelector(`#${list.id} [data-card="${source.dataset.card}"]`) : null;
  if (!source) hide();
});
// A drawing that takes a missing picture's place may be taller.
new ResizeObserver(() => requestAnimationFrame(place)).observe(preview);

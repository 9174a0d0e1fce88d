// Tap a card to read it at full size. If something can be done with it, the reader has the buttons for that.

import { isSecondTap } from "./taps.js";
import { fill } from "./words.js";

const reader = document.getElementById("reader");
const textButton = reader.querySelector("[data-shows-text]");
const head = reader.querySelector(".reader-head");
const steps = reader.querySelector(".reader-steps");
const SLIP_MS = 300;
const SWIPE_PX = 40;
let source, group, pointer, touchedAt, openedAt, turn = currentTurn();

export function currentTurn() {
  return document.querySelector("[data-turn]")?.dataset.turn;
}

const offered = () => [...reader.querySelectorAll("[data-values]")];

// By its values, as a refresh may have replaced the page's button since the reader opened.
function original(offer) {
  const choices = [...document.querySelectorAll("[data-choice]")];
  return choices.find((button) => button.getAttribute("hx-vals") === offer.dataset.values);
}

function offer(choice) {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "main" });
  button.textContent = choice.dataset.choice;
  button.dataset.values = choice.getAttribute("hx-vals");
  return button;
}

function turnOver(card) {
  const image = card.querySelector(".card-image");
  [image.src, card.dataset.otherSide] = [card.dataset.otherSide, image.src];
  delete image.dataset.tries;
  card.classList.toggle("is-turned");
}

// The page's button for the card that is open.
export const cardBeingRead = () => (reader.open ? source : null);

// The cards that previous and next lead through.
const neighbours = () => [...(document.getElementById(group)?.querySelectorAll("[data-read]") ?? [])];

// The reader covers the page's clock, so it shows a copy.
function drawHead() {
  const all = neighbours();
  const place = all.includes(source) ? fill(head.dataset.place, { number: all.indexOf(source) + 1, all: all.length }) : "";
  const clock = document.querySelector(".room-bar .room-clock");
  head.replaceChildren(...(group ? [place, clock?.cloneNode(true) ?? ""] : []));
}

function read(button) {
  source = button;
  group = button.closest("#pack, [data-browse]")?.id;
  const card = (button.querySelector("template")?.content ?? button).querySelector(".card");
  reader.querySelector(".reader-card").replaceChildren(card.cloneNode(true));
  reader.setAttribute("aria-label", card.querySelector(".card-name").textContent.trim());
  reader.classList.toggle("browses", Boolean(group));
  textButton.setAttribute("aria-pressed", false);
  for (const old of offered()) old.remove();
  const choices = button.dataset.choice ? [button] : (button.closest(".piece")?.querySelectorAll("[data-choice]") ?? []);
  if (group) steps.firstElementChild.after(...[...choices].map(offer));
  else reader.querySelector(".reader-buttons").append(...[...choices].map(offer));
  drawHead();
  reader.dispatchEvent(new CustomEvent("reader:show", { detail: button }));
}

const focusOffer = () => (offered()[0] ?? steps.querySelector(".main"))?.focus();

function browse(by) {
  const all = neighbours();
  if (all.length) read(all.at((all.indexOf(source) + by) % all.length));
}

// Not every browser's click says what made it.
document.addEventListener("pointerdown", ({ pointerType }) => (pointer = pointerType));

document.addEventListener("click", ({ target, timeStamp, detail }) => {
  const button = target.closest("[data-read]");
  if (!button) return;
  read(button);
  openedAt = timeStamp;
  reader.classList.toggle("by-mouse", detail > 0 && pointer === "mouse");
  reader.showModal();
  if (!history.state?.reader) history.pushState({ reader: true }, "");
  focusOffer();
});

reader.addEventListener("close", () => {
  if (reader.open) return;
  head.replaceChildren();
  if (neighbours().includes(source) && document.activeElement.matches("[data-read]")) source.focus({ preventScroll: true });
});

reader.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || !group || event.altKey || event.metaKey) return;
  browse(by);
  focusOffer();
});

reader.addEventListener("touchstart", ({ touches }) => (touchedAt = touches.length === 1 && touches[0]), { passive: true });
reader.addEventListener("touchend", ({ changedTouches: [{ clientX, clientY }] }) => {
  if (!touchedAt || visualViewport.scale > 1) return;
  const [across, down] = [clientX - touchedAt.clientX, clientY - touchedAt.clientY];
  if (Math.abs(across) > Math.max(SWIPE_PX, Math.abs(down))) browse(-Math.sign(across));
});

reader.addEventListener("click", (event) => {
  const { target, timeStamp } = event;
  // The second half of a double tap on a card may land on a button that has just appeared.
  if (isSecondTap(event) && timeStamp - openedAt < SLIP_MS) return;
  if (target.closest(".card, [data-keeps-open]")) return;
  if (target.closest("[data-browses]")) return browse(Number(target.closest("button").dataset.browses));
  const card = reader.querySelector(".card");
  if (target === textButton) return target.setAttribute("aria-pressed", card.classList.toggle("shows-text"));
  if (target.matches("[data-turns-over]")) return turnOver(card);
  reader.close();
  const button = target.dataset.values && original(target);
  if (button) htmx.trigger(button, "choose");
});

// A phone's Back closes the card and must not leave the draft. With no card open it goes on back.
addEventListener("popstate", ({ state }) => {
  if (reader.open) reader.close();
  else if (dispatchEvent(new Event("reader:back", { cancelable: true })) && !state?.reader) history.back();
});

document.addEventListener("htmx:afterSwap", () => {
  if (reader.open && !offered().every(original)) reader.close();
  if (reader.open && group && !source.isConnected) {
    const [twin, all] = [(button) => button.dataset.card === source.dataset.card, neighbours()];
    source = (source.dataset.card ? all.find(twin) : all.find((button) => button.textContent === source.textContent)) ?? source;
    drawHead();
  }
  if (turn === currentTurn()) return;
  turn = currentTurn();
  scrollTo(0, 0);
  if (document.activeElement === document.body) document.querySelector("[data-turn]")?.focus({ preventScroll: true });
});

// Says in the tab's title, and with a sound, that it is the player's pick.

import { allowSound, chime } from "./sound.js";

const MUTED = "picks-muted";
const title = document.title;
const ownTurn = () => document.querySelector("[data-my-turn]")?.dataset;
const numberOf = (own) => own && (own.turn ?? "");
let isMuted = false;
let shownTurn = document.hidden ? undefined : numberOf(ownTurn());

const ring = () => isMuted || chime(523, 784, 0.4);

function show() {
  try {
    isMuted = Boolean(localStorage.getItem(MUTED));
  } catch {} // a browser may refuse storage
  const [now, button] = [ownTurn(), document.getElementById("sound")];
  document.title = now ? `● ${now.myTurn} · ${title}` : title;
  if (button) button.textContent = isMuted ? button.dataset.off : button.dataset.on;
  // Someone who goes straight from one pack to the next is looking already.
  if (now && numberOf(now) !== shownTurn && (shownTurn === undefined || document.hidden || !document.hasFocus())) ring();
  shownTurn = numberOf(now);
}

if (document.getElementById("sound")) {
  document.addEventListener("click", ({ target }) => {
    if (target.id !== "sound") return;
    isMuted = !isMuted;
    try {
      localStorage.setItem(MUTED, isMuted ? "yes" : "");
    } catch {}
    show();
    ring();
  });
  document.addEventListener("htmx:afterSwap", show);
  allowSound();
  show();
}

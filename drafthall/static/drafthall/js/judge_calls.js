// Tells staff of a waiting judge call in the tab's title, and of a new one with a sound.

import { allowSound, chime } from "./sound.js";
import { fill } from "./words.js";

const title = document.title;
const waiting = () => [...document.querySelectorAll(".judge-call.is-waiting")].map(({ dataset }) => dataset);
let known = waiting().map(({ call }) => call);

function show() {
  const calls = waiting();
  const places = calls.map(({ place }) => place).join(", ");
  document.title = places ? `● ${fill(document.getElementById("judge-calls").dataset.title, { places })} · ${title}` : title;
  if (calls.some(({ call }) => !known.includes(call))) {
    chime(880, 587, 0.9);
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([200, 100, 200]);
  }
  known = calls.map(({ call }) => call);
}

if (document.getElementById("judge-calls")) {
  document.addEventListener("htmx:afterSwap", show);
  allowSound();
  show();
}

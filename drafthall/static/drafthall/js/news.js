// Announcements and new pairings, on any page of an event. The player's own page carries them.
// Forms and rooms must not be refreshed for this, so there it has a socket of its own.

import { allowSound, chime } from "./sound.js";

const POLL_MS = { connected: 45000, disconnected: 6000 };
const MOST_REMEMBERED = 100;
const box = document.getElementById("news");
let socket, pollTimer;
let latestRequest = 0;
let isFirstLook = true;

// Kept across pages, so that each thing buzzes once. A browser may refuse storage.
function remembered(name) {
  let keys = [];
  try {
    keys = JSON.parse(localStorage.getItem(name)) ?? [];
  } catch {}
  return {
    has: (key) => keys.includes(key),
    add(key) {
      keys = [...keys, key].slice(-MOST_REMEMBERED);
      try {
        localStorage.setItem(name, JSON.stringify(keys));
      } catch {}
    },
  };
}
const told = remembered("news-told");
const dismissed = remembered("news-dismissed");

function buzz() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  navigator.vibrate?.([200, 100, 200]);
  chime(660, 880, 0.7);
}

function show(fresh) {
  const items = [...fresh.children];
  const keyOf = ({ dataset }) => dataset.key;
  for (const old of [...box.children]) if (!items.map(keyOf).includes(keyOf(old))) old.remove();
  const shown = [...box.children].map(keyOf);
  let isNews = false;
  for (const item of items.reverse()) {
    const isNew = !told.has(keyOf(item));
    // A page that has just been opened is where its player wants to be, so it repeats no pairing.
    const belongs = item.matches(".is-call") ? isNew && !isFirstLook : !dismissed.has(keyOf(item));
    if (belongs && !shown.includes(keyOf(item))) box.prepend(item);
    if (isNew) told.add(keyOf(item));
    isNews ||= isNew && belongs;
  }
  isFirstLook = false;
  if (isNews) buzz();
}

const carried = () => document.getElementById("carried-news")?.content.firstElementChild;
const showCarried = () => carried() && show(carried().cloneNode(true));

async function refresh() {
  const request = ++latestRequest;
  const holder = document.createElement("template");
  try {
    const response = await fetch(box.dataset.url, { signal: AbortSignal.timeout?.(8000) });
    if (response.status === 404) return; // the event is gone
    if (response.ok) holder.innerHTML = await response.text();
  } catch {} // the next poll tries again
  if (request !== latestRequest) return;
  const fresh = holder.content.querySelector("[data-socket]");
  if (fresh) {
    show(fresh);
    if (!socket || socket.readyState > WebSocket.OPEN) connect(fresh.dataset.socket);
  }
  pollIn(fresh && socket.readyState === WebSocket.OPEN ? POLL_MS.connected : POLL_MS.disconnected);
}

function pollIn(ms) {
  clearTimeout(pollTimer);
  pollTimer = setTimeout(refresh, ms);
}

function connect(path) {
  socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}${path}`);
  socket.onopen = socket.onmessage = refresh;
  // At random, so that a hall of phones does not come back in the same instant.
  socket.onclose = () => pollIn(POLL_MS.disconnected * (0.5 + Math.random()));
}

if (box) {
  box.addEventListener("click", ({ target }) => {
    const item = target.closest("button")?.closest(".bulletin");
    if (!item) return;
    dismissed.add(item.dataset.key);
    item.remove();
  });
  allowSound();
  new ResizeObserver(() => document.body.style.setProperty("--news-height", `${box.offsetHeight}px`)).observe(box);
  if (carried()) {
    document.addEventListener("htmx:afterSwap", showCarried);
    showCarried();
  } else {
    addEventListener("online", refresh);
    document.addEventListener("visibilitychange", () => document.hidden || refresh());
    refresh();
  }
}

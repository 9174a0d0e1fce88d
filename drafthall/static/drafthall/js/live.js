// Keeps #live current. The socket only says that something changed; the page then fetches itself,
// as after a reload. It also polls, so a lost message or a blocked socket costs only time.

import { csrfToken, noAnswer, refusal } from "./buttons.js";
import { noteServerTime } from "./clocks.js";
import { isSecondTap } from "./taps.js";

const POLL_MS = { connected: 15000, disconnected: 3000 };
const QUIET_MS = 150; // between refreshes, so that a burst of changes makes one
const LONGEST_REST_MS = 5000;
const DOUBLE_TAP_MS = 600;
const RESTORE_NOTICE_MS = 30000;

const region = document.getElementById("live");
const offline = document.getElementById("offline");
const settings = () => document.getElementById("live-settings").dataset;

let socket, pollTimer, shownHtml, answeredRevision;
let lastSent = Promise.resolve();
let serverMs = 0;
let endRest = () => {};
let isFetching = false;
let isWanted = false;
let isLeaving = false;
let pressedAt = 0;
let actionsRunning = 0;
let actionsStarted = 0;
let actedAt = 0;

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
export const isLeavingByItself = () => isLeaving;

// Replacing a button under a finger would lose the tap.
const isPressed = () => Date.now() - pressedAt < 1500;
const isBusy = () => actionsRunning > 0 || isPressed();

// One page must not take more than a fifth of the server, however often it changes.
function rest() {
  const ms = Math.max(QUIET_MS, Math.min(4 * serverMs, LONGEST_REST_MS), Number(settings().rest ?? 0));
  return new Promise((resolve) => setTimeout((endRest = resolve), ms));
}

export async function refresh() {
  isWanted = true;
  if (isFetching || isLeaving) return;
  isFetching = true;
  while (isWanted && !isLeaving) {
    isWanted = false;
    await fetchAndShow();
    isWanted ||= "behind" in settings();
    await rest();
  }
  isFetching = false;
  schedulePoll();
}

// A move is answered with the new view, so the message about that same move needs no fetch.
async function onMessage({ data }) {
  while (actionsRunning > 0) await sleep(20);
  if (String(JSON.parse(data).revision) === answeredRevision) answeredRevision = null;
  else refresh();
}

async function fetchAndShow() {
  const actionsBefore = actionsStarted;
  const wasActing = actionsRunning > 0;
  let response, html;
  try {
    const options = { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout?.(8000) };
    response = await fetch(settings().refresh || location.href, options);
    html = await response.text();
  } catch {
    response = null;
  }
  offline.hidden = Boolean(response && response.status < 500);
  if (!offline.hidden) return;
  noteServerTime(response.headers.get("Server-Time"));
  serverMs = Number(response.headers.get("Server-Timing")?.split("=")[1]) || 0;
  while (isBusy()) await sleep(50);
  if (isLeaving) return;
  if (wasActing || actionsBefore !== actionsStarted) {
    isWanted = true; // this answer may be older than the action's
    serverMs = 0;
  } else if (response.headers.has("HX-Redirect") || !response.ok) {
    isLeaving = true;
    location.replace(response.headers.get("HX-Redirect") ?? location.pathname);
  } else {
    show(html);
  }
}

// Makes a move for a script that keeps its own queue, and shows the answer. With no answer, the status is 0.
export async function post(url, values) {
  actionsRunning++;
  actionsStarted++;
  actedAt = Date.now();
  try {
    const headers = { "HX-Request": "true", "X-CSRFToken": csrfToken() };
    const options = { method: "POST", headers, body: new URLSearchParams(values), signal: AbortSignal.timeout?.(8000) };
    const response = await fetch(url, options);
    const [{ status }, text] = [response, await response.text()];
    offline.hidden = status < 500;
    answeredRevision = response.headers.get("Room-Revision");
    // A refusal says that this page is behind.
    const page = response.ok ? response : await fetch(settings().refresh || location.href, { headers, signal: options.signal });
    const html = response.ok ? text : await page.text();
    while (isPressed()) await sleep(20);
    if (page.ok && !page.headers.has("HX-Redirect")) show(html);
    else refresh();
    return { status, text: refusal(status, response.headers.get("Content-Type"), text) };
  } catch {
    offline.hidden = false;
    return { status: 0 };
  } finally {
    actionsRunning--;
  }
}

// Stores a change that the page shows already, after any before it. Returns the refusal, if there is one.
export function send(url, values) {
  actionsRunning++;
  actionsStarted++;
  return (lastSent = lastSent.then(async () => {
    try {
      const headers = { "HX-Request": "true", "X-CSRFToken": csrfToken() };
      const options = { method: "POST", headers, body: new URLSearchParams(values), signal: AbortSignal.timeout?.(8000) };
      const response = await fetch(url, options);
      return response.ok ? "" : refusal(response.status, response.headers.get("Content-Type"), await response.text());
    } catch {
      return noAnswer;
    } finally {
      actionsRunning--;
      shownHtml = null;
      refresh();
    }
  }));
}

function show(html) {
  const comparable = html.replace(/name="csrfmiddlewaretoken" value="\w+"/g, "");
  if (comparable === shownHtml) return;
  shownHtml = comparable;
  const opened = [...region.querySelectorAll("details[open][id]")].map(({ id }) => id);
  const focused = region.contains(document.activeElement) && document.activeElement;
  const revision = Number(settings().revision);
  htmx.swap(region, html, { swapStyle: "innerHTML", swapDelay: 0, settleDelay: 0 });
  if (Number(settings().revision) < revision) tellOfRestore();
  for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
  if (focused && !focused.isConnected) {
    // A card changes as its picture loads, so its own tag must do.
    const shape = (element) => (element.dataset.card ? element.cloneNode() : element);
    const twin = [...region.querySelectorAll(focused.tagName)].find((element) => shape(element).isEqualNode(shape(focused)));
    twin?.focus({ preventScroll: true });
  }
}

// Nothing else takes a table's revision back.
function tellOfRestore() {
  const notice = document.getElementById("restored");
  notice.hidden = false;
  setTimeout(() => (notice.hidden = true), RESTORE_NOTICE_MS);
}

function schedulePoll() {
  clearTimeout(pollTimer);
  const isConnected = socket?.readyState === WebSocket.OPEN && offline.hidden;
  // A tab in the background rests, unless it has no other way to hear that its turn or a call has come.
  const rests = () => document.hidden && (isConnected || !region.querySelector("[data-awaits-turn], #judge-calls"));
  pollTimer = setTimeout(() => rests() || refresh(), isConnected ? POLL_MS.connected : POLL_MS.disconnected);
}

function connect(failures = 0) {
  if (socket) {
    socket.onclose = socket.onmessage = null;
    socket.close();
  }
  const path = settings().socket;
  const opened = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}${path}`);
  socket = Object.assign(opened, { path, onmessage: onMessage });
  socket.onopen = () => {
    failures = 0;
    refresh(); // something may have changed while it was closed
  };
  socket.onclose = () => {
    schedulePoll();
    // At random, so that a hall of phones does not come back in the same instant.
    const wait = Math.min(500 * 2 ** failures, 8000) * (0.5 + Math.random());
    setTimeout(() => socket === opened && connect(failures + 1), wait);
  };
}

function wake() {
  if (document.hidden) return;
  isLeaving = false;
  if (socket.readyState > WebSocket.OPEN) connect();
  refresh();
}

region?.addEventListener("pointerdown", () => (pressedAt = Date.now()));
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => setTimeout(() => (pressedAt = 0), 50));

if (region && settings().socket) {
  // The second half of a double tap would hit whichever button or link has taken the first one's place.
  region.addEventListener("click", (event) => {
    const isSecondClick = isSecondTap(event) && Date.now() - actedAt < DOUBLE_TAP_MS;
    if (event.target.closest(isSecondClick ? "button:not([data-repeat]), a[href]" : "button[aria-disabled]")) {
      event.stopPropagation();
      event.preventDefault();
    }
  }, { capture: true });

  // Not every browser counts taps, so where a slip would cost a pick the new buttons rest for a moment.
  region.addEventListener("htmx:afterSwap", () => {
    const pause = actedAt + DOUBLE_TAP_MS - Date.now();
    for (const button of pause > 0 ? region.querySelectorAll("[data-once]") : []) {
      button.setAttribute("aria-disabled", "true");
      setTimeout(() => button.removeAttribute("aria-disabled"), pause);
    }
  });

  region.addEventListener("htmx:beforeSend", ({ detail: { xhr, elt } }) => {
    if (elt.matches("[data-aside]")) return; // it only fetches a part of the page
    actionsRunning++;
    actionsStarted++;
    actedAt = Date.now();
    xhr.addEventListener("loadend", () => {
      actionsRunning--;
      endRest();
      answeredRevision = xhr.getResponseHeader("Room-Revision");
      if (xhr.getResponseHeader("HX-Redirect")) isLeaving = true;
      else if (xhr.status === 200) shownHtml = xhr.responseText; // a move is answered with the new view
      else refresh();
    });
  });
  region.addEventListener("htmx:afterSwap", () => socket.path === settings().socket || connect());
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("pageshow", ({ persisted }) => persisted && wake());
  connect();
  schedulePoll();
}

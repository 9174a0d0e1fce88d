// The deck in the builder. Changes show at once and are sent as totals, one request at a time,
// so that none is lost on slow Wi-Fi and a repeated request acts once. Whatever leaves the page waits for them.

import { showError } from "./buttons.js";
import { isLeavingByItself, post, sleep } from "./live.js";

const RETRY_MS = 2000;

const root = document.getElementById("builder");
const queue = []; // each a request: changes to save, or an action such as Suggest
let source, saved;
let held = null; // the link or button that was pressed meanwhile

const own = (object, key) => (object && Object.hasOwn(object, key) ? object[key] : undefined);
const changed = () => root.dispatchEvent(new Event("deck:change"));

export const isSaving = () => queue.length > 0;

function state() {
  const text = document.getElementById("builder-state").dataset.state;
  if (text !== source) [source, saved] = [text, JSON.parse(text)];
  return saved;
}

function read(kind, group, name) {
  const change = queue.findLast((request) => request[kind]?.[group]?.has(name));
  return change ? change[kind][group].get(name) : own(state()[kind][group], name);
}

function write(kind, group, name, value) {
  const last = queue.at(-1);
  if (!last?.parts || last.isSent) enqueue({ url: root.dataset.url, parts: {}, piles: {} });
  (queue.at(-1)[kind][group] ??= new Map()).set(name, value);
}

export const copiesOf = (part, name) => read("parts", part, name) ?? 0;
export const setCopies = (part, name, copies) => write("parts", part, name, Math.max(0, copies));
export const placingOf = (by, name) => read("piles", by, name);
export const setPlacing = (by, name, pile) => write("piles", by, name, pile);
export const homeOf = (name) => own(state().homes, name);

export function namesIn(part) {
  const unsaved = queue.flatMap((request) => [...(request.parts?.[part]?.keys() ?? [])]);
  return [...new Set([...Object.keys(state().parts[part] ?? {}), ...unsaved])].filter((name) => copiesOf(part, name));
}

export function enqueue(request) {
  if (queue.push(request) === 1) queueMicrotask(send);
}

function valuesOf({ parts = {}, piles = {} }) {
  const json = (value) => JSON.stringify(value, (key, each) => (each instanceof Map ? Object.fromEntries(each) : each));
  return Object.entries({ ...parts, piles }).map(([name, value]) => [name, json(value)]);
}

async function send() {
  while (queue.length) {
    queue[0].isSent = true;
    const { status, text } = await post(queue[0].url, valuesOf(queue[0]));
    if (status !== 200) held = null;
    if (status === 0 || status >= 500) {
      await sleep(RETRY_MS);
      continue;
    }
    if (status >= 400) showError(text);
    queue.shift();
    changed();
  }
  const control = held;
  held = null;
  if (control?.href) location.assign(control.href);
  else if (control) document.getElementById(control.id)?.click();
}

if (root) {
  document.addEventListener("click", (event) => {
    const control = event.target.closest("a[href]:not([href^='#']), [data-after-saving]");
    if (!control || !isSaving() || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    held = control;
  }, { capture: true });

  addEventListener("beforeunload", (event) => isSaving() && !isLeavingByItself() && event.preventDefault());

  // Back brings the page as it was first drawn, and the search fields as they were left.
  addEventListener("pageshow", ({ persisted }) => {
    const isBack = persisted || performance.getEntriesByType("navigation")[0]?.type === "back_forward";
    const search = document.getElementById("search");
    if (!isBack || !search) return;
    enqueue({ url: root.dataset.url });
    setTimeout(() => htmx.trigger(search, "submit"));
  });
}

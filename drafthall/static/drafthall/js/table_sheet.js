// Opens a table's results over any live page, and offers to take back the one that was saved.
// Both lie outside the live region, so a refresh leaves them alone.

import { noAnswer, refusal, showError } from "./buttons.js";
import { refresh, send } from "./live.js";
import { isSecondTap } from "./taps.js";

const SAVED_MS = 15000;
const DOUBLE_TAP_MS = 600;

const create = (tag, properties) => Object.assign(document.createElement(tag), properties);
let sheet, opener, saved;
let movedAt = 0;

async function load(address) {
  const options = { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout?.(8000) };
  const response = await fetch(address, options).catch(() => null);
  const text = await response?.text().catch(() => null);
  if (!text && !response?.ok) return { fault: noAnswer };
  if (response.headers.has("HX-Redirect")) location.reload(); // signed out meanwhile
  return response.ok ? { html: text } : { fault: refusal(response.status, response.headers.get("Content-Type"), text) };
}

function fillSheet(html) {
  sheet.innerHTML = html;
  htmx.process(sheet);
  movedAt = Date.now();
}

async function open(id, address) {
  const own = (opener = { id, address });
  const button = document.getElementById(id);
  button?.classList.add("htmx-request");
  const { html, fault } = await load(address);
  button?.classList.remove("htmx-request");
  if (own !== opener) return; // another table was tapped meanwhile
  if (!html) return showError(fault ?? noAnswer);
  sheet ??= createSheet();
  fillSheet(html);
  if (!sheet.open) sheet.showModal();
}

async function afterRequest(event) {
  event.stopPropagation(); // the page's own toast would lie under the sheet
  const [{ xhr }, own] = [event.detail, opener];
  refresh();
  if (xhr.status >= 200 && xhr.status < 300) return sheet.close();
  const fault = xhr.status ? refusal(xhr.status, xhr.getResponseHeader("Content-Type"), xhr.responseText) : noAnswer;
  // The sheet was behind, so it now shows what stands, and the next tap replaces that knowingly.
  const { html } = xhr.status === 409 ? await load(own.address) : {};
  if (!sheet.open || own !== opener) return showError(fault);
  if (html) fillSheet(html);
  const note = sheet.querySelector("#table-sheet-fault");
  note.hidden = false;
  note.querySelector("span").textContent = fault;
  sheet.querySelector("[data-closes-sheet]").focus();
}

function offerUndo({ detail: { text, label, undo, revision } }) {
  const { id, address } = opener;
  const toast = create("p", { className: "toast", id: "result-saved" });
  const button = create("button", { type: "button", className: "quiet", textContent: label });
  button.addEventListener("click", async () => {
    toast.remove();
    if (!undo) return open(id, address);
    const fault = await send(undo, { revision });
    if (fault) showError(fault);
  });
  toast.append(create("span", { textContent: text }), button);
  saved.replaceChildren(toast);
  setTimeout(() => toast.remove(), SAVED_MS);
}

function createSheet() {
  const dialog = create("dialog", { id: "table-sheet" });
  dialog.setAttribute("aria-labelledby", "table-sheet-title");
  dialog.addEventListener("htmx:afterRequest", afterRequest);
  dialog.addEventListener("result-saved", offerUndo);
  dialog.addEventListener("click", ({ target, x, y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const isBackdrop = target === dialog && (x < left || x > right || y < top || y > bottom);
    if (isBackdrop || target.closest("[data-closes-sheet]")) dialog.close();
  });
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    movedAt = Date.now();
    // A request that is under way still needs its button, to report back.
    if (!dialog.querySelector(".htmx-request")) dialog.replaceChildren();
    if (document.activeElement.tagName !== "INPUT") document.getElementById(opener.id)?.focus({ preventScroll: true });
  });
  saved = create("div");
  saved.setAttribute("role", "status");
  document.querySelector(".toasts").prepend(saved);
  document.body.append(dialog);
  return dialog;
}

// The second half of a double tap would hit whatever the sheet has just covered or uncovered.
document.addEventListener("click", (event) => {
  if (isSecondTap(event) && Date.now() - movedAt < DOUBLE_TAP_MS) {
    event.stopPropagation();
    event.preventDefault();
  }
}, { capture: true });

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-sheet]");
  if (button) open(button.id, button.dataset.sheet);
});

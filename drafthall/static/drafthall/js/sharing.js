// Copy and Share, beside a link. Plain HTTP has neither the clipboard's API nor sharing.

import { showError } from "./buttons.js";

const COPIED_MS = 2500;

async function copy(link) {
  try {
    await navigator.clipboard.writeText(link.textContent);
    return true;
  } catch {
    getSelection().selectAllChildren(link);
    return document.execCommand("copy");
  }
}

// Copies the element's text, and has the button say so.
export async function copyWith(button, element) {
  if (!(await copy(element))) return showError(button.dataset.failed);
  button.dataset.label ??= button.textContent;
  button.textContent = button.dataset.copy;
  setTimeout(() => (button.textContent = button.dataset.label), COPIED_MS);
}

document.documentElement.classList.toggle("can-share", "share" in navigator);

document.addEventListener("click", async ({ target }) => {
  if (!target.matches(".link-buttons button")) return;
  const link = target.parentElement.previousElementSibling;
  // It also fails when the person closes the list of apps.
  if ("share" in target.dataset) return navigator.share({ title: document.title, url: link.textContent }).catch(() => {});
  copyWith(target, link);
});

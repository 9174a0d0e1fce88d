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

document.documentElement.classList.toggle("can-share", "share" in navigator);

document.addEventListener("click", async ({ target }) => {
  if (!target.matches(".link-buttons button")) return;
  const link = target.parentElement.previousElementSibling;
  // It also fails when the person closes the list of apps.
  if ("share" in target.dataset) return navigator.share({ title: document.title, url: link.textContent }).catch(() => {});
  if (!(await copy(link))) return showError(target.dataset.failed);
  target.dataset.label ??= target.textContent;
  target.textContent = target.dataset.copy;
  setTimeout(() => (target.textContent = target.dataset.label), COPIED_MS);
});

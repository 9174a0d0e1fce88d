// What every htmx request shares: the CSRF token, and showing a refusal.

import { fill } from "./words.js";

const toast = document.getElementById("toast");
export const { noAnswer } = toast.dataset;
let hideTimer;

export function showError(message) {
  toast.querySelector(".toast-text").textContent = message;
  toast.hidden = false;
  clearTimeout(hideTimer);
  hideTimer = setTimeout(() => (toast.hidden = true), 12000);
}

toast.querySelector("button").addEventListener("click", () => (toast.hidden = true));

// The cookie is newer than the page if someone has signed in from another tab.
export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? document.body.dataset.csrf;

export const refusal = (status, type, text) => (type?.startsWith("text/plain") ? text : fill(toast.dataset.failed, { status }));

document.addEventListener("htmx:configRequest", ({ detail }) => (detail.headers["X-CSRFToken"] = csrfToken()));

document.addEventListener("htmx:afterRequest", ({ detail: { xhr, elt } }) => {
  if (xhr.status === 0) {
    showError(noAnswer);
  } else if (xhr.status >= 400) {
    showError(refusal(xhr.status, xhr.getResponseHeader("Content-Type"), xhr.responseText));
  } else {
    toast.hidden = true;
    if (elt.matches("form[data-reset]")) elt.reset();
  }
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-print]")) print();
  if (target.closest("[data-back]")) history.back();
});

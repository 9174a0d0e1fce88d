// Finding a store's regulars while staff type. Not htmx, whose requests a live page takes for actions.

const PAUSE_MS = 120;
let timer;
let asked = 0;

function forget(form) {
  asked++;
  clearTimeout(timer);
  form.querySelector("[data-found]").replaceChildren();
}

async function search(input, results) {
  const mine = ++asked;
  try {
    const response = await fetch(`${input.dataset.search}?q=${encodeURIComponent(input.value)}`);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const found = page.querySelector("[data-found]");
    if (mine !== asked || !found) return;
    results.replaceChildren(...found.childNodes);
    htmx.process(results);
  } catch {
    // With no answer, the name can still be typed in full.
  }
}

document.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-search]")) return;
  const { regular, is_new: isNew } = target.form.elements;
  if (regular) regular.value = isNew.value = "";
  const results = target.closest("[data-finder]").querySelector("[data-found]");
  clearTimeout(timer);
  timer = setTimeout(() => search(target, results), PAUSE_MS);
});

document.addEventListener("click", ({ target }) => {
  const choice = target.closest("[data-regular]");
  if (!choice) return;
  const { form, dataset } = choice;
  form.elements.name.value = dataset.name;
  form.elements.regular.value = dataset.regular;
  form.elements.is_new.value = dataset.regular ? "" : "true";
  forget(form);
  form.elements.name.focus();
  if (form.dataset.finder === "adds") form.requestSubmit();
});

document.addEventListener("reset", ({ target: form }) => {
  if (!form.matches("[data-finder]")) return;
  form.elements.regular.value = form.elements.is_new.value = "";
  forget(form);
});

// Small comforts for ordinary forms.

const zones = document.querySelector("select[data-guess-zone]");
const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zones && [...zones.options].some((option) => option.value === ownZone)) zones.value = ownZone;

// A double tap must not create two events or two invitations.
const DOUBLE_TAP_MS = 3000;
const sentAt = new WeakMap();
document.addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.method !== "post") return;
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
  else if (Date.now() - (sentAt.get(event.target) ?? 0) < DOUBLE_TAP_MS) event.preventDefault();
  else sentAt.set(event.target, Date.now());
});

// A field with data-when, such as {"format": ["pool"]}, shows only while the other fields have those values.
function showWhatApplies(form) {
  const values = new FormData(form);
  for (const field of form.querySelectorAll("[data-when]")) {
    const conditions = Object.entries(JSON.parse(field.dataset.when)).filter(([name]) => form.elements[name]);
    field.closest(".field").hidden = !conditions.every(([name, wanted]) => wanted.includes(values.get(name) ?? ""));
  }
  for (const group of form.querySelectorAll("[data-if-any]")) group.hidden = !group.querySelector(".field:not([hidden])");
}

for (const form of document.forms) {
  showWhatApplies(form);
  form.addEventListener("change", () => showWhatApplies(form));
}

document.querySelector('[aria-invalid="true"]')?.closest("details")?.setAttribute("open", "");
document.querySelector('[aria-invalid="true"]')?.focus();

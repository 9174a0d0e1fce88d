// Small comforts for ordinary forms.

const zones = document.querySelector("select[data-guess-zone]");
const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zones && [...zones.options].some((option) => option.value === ownZone)) zones.value = ownZone;

// A double tap must not create two events or two invitations.
const DOUBLE_TAP_MS = 3000;
const sentAt = new WeakMap();
document.addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.method !== "post") return;
  if (Date.now() - (sentAt.get(event.target) ?? 0) < DOUBLE_TAP_MS) event.preventDefault();
  else sentAt.set(event.target, Date.now());
});

document.querySelector('[aria-invalid="true"]')?.focus();

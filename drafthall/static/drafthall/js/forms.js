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

// A score of all zeros is more often a slip than a draw.
document.addEventListener("htmx:confirm", (event) => {
  const question = event.target.dataset?.confirmZeros;
  const isEmpty = question && [...event.target.querySelectorAll("[type=number]")].every(({ value }) => !Number(value));
  if (isEmpty && !confirm(question)) event.preventDefault();
});

// A field with data-when, such as {"format": ["pool"]}, shows only while the other fields have those values.
function showWhatApplies(form) {
  // A checkbox that does not apply counts as unticked.
  const valueOf = (name) => {
    const field = form.elements[name];
    return field.type !== "checkbox" || (field.checked && !field.closest(".field").hidden) ? field.value : "";
  };
  for (const field of form.querySelectorAll("[data-when]")) {
    const conditions = Object.entries(JSON.parse(field.dataset.when)).filter(([name]) => form.elements[name]);
    const applies = conditions.every(([name, wanted]) => wanted.includes(valueOf(name)));
    field.closest(".field").hidden = !applies && !field.matches('[aria-invalid="true"]');
  }
  for (const group of form.querySelectorAll("[data-if-any]")) group.hidden = !group.querySelector(".field:not([hidden])");
}

// A select with data-brings, such as {"pool": {"best_of": 1}}, fills in fields that nobody has set by hand.
// What the last choice brought too stays as it is, since the form may have begun with something else on purpose.
function bringDefaults(form) {
  const broughtBy = (select) => {
    const brings = JSON.parse(select?.dataset.brings ?? "{}");
    return brings[select?.value] ?? brings["*"] ?? {};
  };
  const setByHand = new Set();
  const last = broughtBy(form.querySelector("[name=format]"));
  form.addEventListener("change", ({ target }) => {
    setByHand.add(target);
    // A cube of another game replaces a draft format that was not made for it.
    const swaps = JSON.parse(target.dataset.swapsFormat ?? "null");
    const { format } = form.elements;
    if (swaps?.to[target.value] && swaps.from.includes(format.value) && !setByHand.has(format)) {
      format.value = swaps.to[target.value];
    }
    for (const [name, value] of Object.entries(broughtBy(target))) {
      const field = form.elements[name];
      const stays = (value !== "" && value === last[name]) || (name === "game_id" && !field?.value);
      if (field && !stays && !setByHand.has(field)) field.value = value;
      last[name] = value;
    }
  });
}

for (const form of document.forms) {
  bringDefaults(form);
  // Twice, as hiding a checkbox can bring back a field above it.
  const update = () => [form, form].forEach(showWhatApplies);
  update();
  form.addEventListener("change", update);
}

function unfold(field) {
  for (let part = field?.closest("details"); part; part = part.parentElement.closest("details")) part.open = true;
}
document.addEventListener("invalid", ({ target }) => unfold(target), { capture: true });
document.querySelectorAll('[aria-invalid="true"]').forEach(unfold);
document.querySelector('[aria-invalid="true"]')?.focus();

// "Did you mean": puts the right name into the list, which then gets a new verdict.
document.addEventListener("click", ({ target }) => {
  const { written, meant, line } = target.closest("[data-meant]")?.dataset ?? {};
  if (!meant) return;
  const list = document.querySelector("textarea[name=text]");
  const lines = list.value.split("\n");
  const words = written.split(/\s+/).map((word) => word.replace(/[^\p{L}\p{N}]/gu, ".")).join("\\s+");
  const asTyped = new RegExp(`(^|\\P{L}|\\dx)${words}(?=x\\d|\\P{L}|$)`, "iu");
  if (lines[line - 1]) lines[line - 1] = lines[line - 1].replace(asTyped, (_, before) => before + meant);
  list.value = lines.join("\n");
  list.dispatchEvent(new Event("input", { bubbles: true }));
});

// A row of a list such as the banned cards: filling the last one adds another.
document.addEventListener("input", ({ target }) => {
  const row = target.closest("[data-grows] > :last-child");
  if (!row) return;
  const empty = row.cloneNode(true);
  for (const field of empty.querySelectorAll("input, select")) field.value = "";
  row.after(empty);
});

// Says what the keys typed at the desk mean, before Enter makes it so.

function meaning(keys) {
  const [, table, rest] = keys.trim().toLowerCase().match(/^(\d+)\s*(.*)$/) ?? [];
  if (!table) return "";
  const row = document.querySelector(`[data-table="${Number(table)}"]`)?.dataset;
  if (!row) return `Table ${table} is not open.`;
  const key = [...document.querySelectorAll("[data-key]")].find(({ dataset }) => dataset.key === rest);
  return `Table ${table}: ${row.first}  ${key?.dataset.score ?? (rest || "v")}  ${row.second}`;
}

const show = (text) => (document.getElementById("keys-meaning").textContent = text);

document.addEventListener("input", ({ target }) => target.matches("[data-result-keys]") && show(meaning(target.value)));

// Cleared as it is sent, so that the next result can be typed while this one is on its way.
document.addEventListener("htmx:beforeSend", ({ detail: { elt, xhr } }) => {
  const field = elt.querySelector("[data-result-keys]");
  if (!field) return;
  const [keys, sent] = [field.value, meaning(field.value)];
  field.value = "";
  xhr.addEventListener("loadend", () => field.value || show(xhr.status === 204 ? `Saved. ${sent}` : `Not saved: ${keys}`));
});

document.querySelector("[data-result-keys]")?.focus();

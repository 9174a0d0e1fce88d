// Narrows the desk's list as staff type, and again whenever another desk changes it.

import { nameFits } from "./names.js";

function narrow() {
  const typed = document.getElementById("desk-search").value;
  const rows = [...document.querySelectorAll("#desk > li")];
  for (const row of rows) row.hidden = !nameFits(row.dataset.name, typed);
  document.getElementById("desk-empty").hidden = rows.some((row) => !row.hidden);
}

if (document.getElementById("desk-search")) {
  document.addEventListener("input", ({ target }) => target.id === "desk-search" && narrow());
  document.addEventListener("htmx:afterSwap", narrow);
  narrow();
}

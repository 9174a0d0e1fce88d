// Narrows the floor to the tables and players that fit what staff type, and again after each refresh.

import { nameFits } from "./names.js";

const field = document.getElementById("floor-search");

function narrow() {
  const typed = field.value.trim();
  const fits = ({ number, names }) => (/^\d+$/.test(typed) ? Number(number) === Number(typed) : nameFits(names, typed));
  const events = [...document.querySelectorAll(".floor-event")];
  for (const event of events) {
    const rows = [...event.querySelectorAll("[data-names]")];
    for (const row of rows) row.hidden = Boolean(typed) && !fits(row.dataset);
    event.hidden = Boolean(typed) && rows.every((row) => row.hidden);
  }
  document.body.classList.toggle("is-finding", Boolean(typed));
  document.getElementById("floor-no-match").hidden = !typed || events.some((event) => !event.hidden);
}

if (field) {
  field.addEventListener("input", narrow);
  field.addEventListener("keydown", ({ key }) => {
    const found = document.querySelectorAll(".floor-event [data-names]:not([hidden]) > *");
    if (key === "Enter" && field.value.trim() && found.length === 1) found[0].click();
  });
  document.addEventListener("htmx:afterSwap", narrow);
  narrow();
}

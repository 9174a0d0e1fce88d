// The suggested times of a new event fill in its start, and show which of them it has.

const times = document.querySelectorAll("[data-starts]");
const start = times[0]?.form.elements.starts_at;
const mark = () => times.forEach((time) => time.setAttribute("aria-pressed", time.dataset.starts === start.value));

for (const time of times) {
  time.addEventListener("click", () => {
    start.value = time.dataset.starts;
    mark();
  });
}
start?.addEventListener("input", mark);
addEventListener("pageshow", mark);
mark();

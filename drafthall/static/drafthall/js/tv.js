// Turns the TV's slides. It keeps its place through each refresh, and jumps to new pairings.

const SLIDE_MS = 8000;
const slides = () => [...document.querySelectorAll(".tv-slide[id]")];
const topics = new Set(slides().map(({ dataset }) => dataset.topic));
let shownId, timer;

function show(slide) {
  if (!slide) return;
  for (const other of slides()) other.hidden = other !== slide;
  for (const code of document.querySelectorAll(".tv-code")) {
    code.hidden = code.dataset.event !== slide.dataset.event || slide.matches(".tv-join");
  }
  if (slide.id === shownId) return;
  shownId = slide.id;
  restart();
}

function restart() {
  clearInterval(timer);
  timer = setInterval(() => {
    const all = slides();
    show(all[(all.findIndex(({ id }) => id === shownId) + 1) % all.length]);
  }, SLIDE_MS);
}

// With many events or extended tables, the clocks shrink until all of them show.
function fitClocks() {
  const clocks = document.querySelector(".tv-clocks");
  clocks?.style.removeProperty("font-size");
  for (let size = 0.95; clocks && clocks.scrollHeight > clocks.clientHeight && size > 0.3; size -= 0.05) {
    clocks.style.fontSize = `${size}em`;
  }
}

function refreshed() {
  const all = slides();
  const news = all.find(({ dataset }) => "urgent" in dataset && !topics.has(dataset.topic));
  for (const { dataset } of all) topics.add(dataset.topic);
  show(news ?? all.find(({ id }) => id === shownId) ?? all[0]);
  fitClocks();
}

if (document.body.matches(".tv")) {
  document.addEventListener("htmx:afterSwap", refreshed);
  addEventListener("resize", fitClocks);
  refreshed();
}

// Turns the TV's slides. It keeps its place through each refresh, and jumps to new pairings.

import { fitScreen } from "./tv_layout.js";

const SLIDE_MS = 8000;
const slides = () => [...document.querySelectorAll(".tv-slide[id]")];
const topics = new Set(slides().map(({ dataset }) => dataset.topic));
let shownId, timer;

function show(slide) {
  if (!slide) return;
  for (const other of slides()) other.hidden = other !== slide;
  const isOwn = ({ dataset }) => dataset.event === slide.dataset.event;
  const codes = [...document.querySelectorAll(".tv-code")];
  for (const code of codes) {
    code.hidden = code !== (codes.find(isOwn) ?? codes[0]);
    code.classList.toggle("is-idle", Boolean(slide.querySelector(".qr")));
  }
  for (const clock of document.querySelectorAll(".tv-clock")) clock.classList.toggle("is-shown", isOwn(clock));
  fitScreen();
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

function refreshed() {
  const all = slides();
  const news = all.find(({ dataset }) => "urgent" in dataset && !topics.has(dataset.topic));
  for (const { dataset } of all) topics.add(dataset.topic);
  show(news ?? all.find(({ id }) => id === shownId) ?? all[0]);
}

if (document.body.matches(".tv")) {
  document.addEventListener("htmx:afterSwap", refreshed);
  addEventListener("resize", fitScreen);
  addEventListener("load", fitScreen);
  refreshed();
}

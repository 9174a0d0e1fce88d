// Counts down to deadlines by the server's time, as a phone's own clock may be wrong.

import { fill } from "./words.js";

const DAY_MS = 86400000;
const { lang } = document.documentElement;
// The reader's own habit, such as a 24-hour clock, where it goes with the page's language.
const locale = navigator.languages.find((each) => each.startsWith(lang.slice(0, 2))) ?? lang;

let serverAhead = Number(document.body.dataset.serverTime) - Date.now();

export function noteServerTime(header) {
  if (header) serverAhead = Number(header) - Date.now();
}

const inUnit = (number, unit, unitDisplay) => number.toLocaleString(locale, { style: "unit", unit, unitDisplay });

function format(seconds) {
  const pad = (number) => String(number).padStart(2, "0");
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours >= 24) return `${inUnit(Math.floor(hours / 24), "day", "long")} ${inUnit(hours % 24, "hour", "narrow")}`;
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

// The quiet hours before a deadline, each as its start and its end.
const stopsOf = ({ dataset }) => JSON.parse(dataset.stops || "[]");
const stoppedUntil = (element, now) => stopsOf(element).find(([since, until]) => since <= now && now < until)?.[1];

function tellDeadline(note, now) {
  const time = { hour: "numeric", minute: "2-digit" };
  const day = note.dataset.due - now < 6 * DAY_MS ? { weekday: "long" } : { weekday: "short", day: "numeric", month: "short" };
  const restart = stoppedUntil(note, now);
  const text = fill(restart ? note.dataset.stopped : note.dataset.runs, {
    deadline: new Date(Number(note.dataset.due)).toLocaleString(locale, { ...day, ...time }),
    restart: restart && new Date(restart).toLocaleTimeString(locale, time),
  });
  write(note, text);
}

function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function tick() {
  const now = Date.now() + serverAhead;
  for (const note of document.querySelectorAll("[data-due]")) tellDeadline(note, now);
  for (const clock of document.querySelectorAll("[data-since]")) write(clock, format(Math.max(0, Math.floor((now - clock.dataset.since) / 1000))));
  for (const label of document.querySelectorAll("[data-minutes-since]")) {
    write(label, fill(label.dataset.words, { minutes: Math.max(1, Math.ceil((now - label.dataset.minutesSince) / 60000)) }));
  }
  for (const clock of document.querySelectorAll("[data-deadline]")) {
    const stopped = stopsOf(clock).reduce((sum, [since, until]) => sum + Math.max(0, until - Math.max(since, now)), 0);
    const seconds = Math.max(0, Math.round((clock.dataset.deadline - now - stopped) / 1000));
    const text = seconds ? format(seconds) : clock.dataset.zero;
    write(clock, text);
    clock.classList.toggle("is-stopped", Boolean(stoppedUntil(clock, now)));
    clock.classList.toggle("is-low", seconds < Number(clock.dataset.warn));
  }
}

tick();
setInterval(tick, 250);
document.addEventListener("htmx:afterSwap", tick);

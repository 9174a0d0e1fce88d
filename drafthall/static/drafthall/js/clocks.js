// Counts down to deadlines by the server's time, as a phone's own clock may be wrong.

let serverAhead = Number(document.body.dataset.serverTime) - Date.now();

export function noteServerTime(header) {
  if (header) serverAhead = Number(header) - Date.now();
}

function format(seconds) {
  const pad = (number) => String(number).padStart(2, "0");
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours >= 48) return `${Math.floor(hours / 24)} days ${hours % 24} h`;
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

function tick() {
  for (const clock of document.querySelectorAll("[data-deadline]")) {
    const seconds = Math.max(0, Math.round((clock.dataset.deadline - Date.now() - serverAhead) / 1000));
    const text = seconds ? format(seconds) : clock.dataset.zero;
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle("is-low", seconds < Number(clock.dataset.warn));
  }
}

tick();
setInterval(tick, 250);
document.addEventListener("htmx:afterSwap", tick);

// The plus and minus buttons of a deck. Taps are counted here and sent as totals, one request at a time,
// so that none is lost on slow Wi-Fi and a repeated request acts once.

let wanted = { copies: {}, sideboard: {} };
let isSending = false;
let hasUnsent = false;

function send() {
  const sender = document.querySelector("[data-sends-steps]");
  if (sender && hasUnsent && !isSending) htmx.trigger(sender, "steps");
}

document.addEventListener("click", ({ target }) => {
  const { step, card, has, most = Infinity, part } = target.closest("[data-step]")?.dataset ?? {};
  if (!step) return;
  const totals = part === "sideboard" ? wanted.sideboard : wanted.copies;
  const before = Object.hasOwn(totals, card) ? totals[card] : Number(has);
  totals[card] = Math.max(0, Math.min(before + Number(step), most));
  hasUnsent = true;
  send();
});

document.addEventListener("htmx:configRequest", ({ detail: { elt, parameters } }) => {
  if (!elt.matches("[data-sends-steps]")) return;
  for (const [name, totals] of Object.entries(wanted)) parameters[name] = JSON.stringify(totals);
});

document.addEventListener("htmx:beforeSend", ({ detail: { elt, xhr } }) => {
  if (!elt.matches("[data-sends-steps]")) return;
  [isSending, hasUnsent] = [true, false];
  xhr.addEventListener("loadend", () => {
    isSending = false;
    if (hasUnsent) send();
    else wanted = { copies: {}, sideboard: {} };
  });
});

// A move fits only the pad that it was drawn on, so a tap made while this phone's last one is on its way would
// be lost. It waits here, and is made on the pad that the answer brings. A refusal drops those that wait.

let waiting = [];
let sending = null; // the id of the button

document.addEventListener("click", (event) => {
  const button = event.target.closest(".pad button[hx-post]");
  if (!button || !sending) return;
  event.stopPropagation();
  // A second "End turn" is a slip, but a second "−1" is meant.
  if (button.matches("[data-tap]") || button.id !== (waiting.at(-1) ?? sending)) waiting.push(button.id);
}, { capture: true });

document.addEventListener("htmx:beforeSend", ({ detail: { elt, xhr } }) => {
  if (!elt.matches(".pad button")) return;
  sending = elt.id;
  xhr.addEventListener("loadend", () => {
    sending = null;
    const next = xhr.status === 200 && document.getElementById(waiting.shift());
    if (!next) return void (waiting = []);
    next.removeAttribute("aria-disabled");
    next.click();
  });
});

// "More entries" opens underneath the bar of buttons.
document.addEventListener("click", ({ target }) => {
  const more = target.closest(".pad summary")?.parentElement;
  if (more) setTimeout(() => more.open && more.scrollIntoView({ block: "nearest" }));
});

// Gives a pack's cards the largest size at which all of them are on the screen.

const HEIGHT_PER_WIDTH = 1.4;
const SMALLEST_PX = 64;
const LARGEST_PX = 220;

function bestLayout(cards, width, height, gap) {
  let best = { size: 0 };
  for (let columns = 1; columns <= cards; columns++) {
    const rows = Math.ceil(cards / columns);
    const [across, down] = [(width + gap) / columns - gap, ((height + gap) / rows - gap) / HEIGHT_PER_WIDTH];
    const size = Math.floor(Math.min(across, down, LARGEST_PX));
    if (size >= best.size) best = { size, columns };
  }
  return best;
}

export function fitPack() {
  const pack = document.querySelector("[data-turn] #pack.card-grid");
  if (!pack) return;
  const heightOf = (selector) => document.querySelector(selector)?.offsetHeight ?? 0;
  const gap = parseFloat(getComputedStyle(pack).rowGap);
  const bars = parseFloat(getComputedStyle(document.querySelector("main")).paddingBottom);
  const below = bars + heightOf(".footer-links") + heightOf(".pack-keys") + 2 * gap + 8;
  // Unlike innerHeight, this stays the same when a phone hides its address bar.
  const height = document.documentElement.clientHeight - (pack.getBoundingClientRect().top + scrollY) - below;
  const { size, columns } = bestLayout(pack.children.length, pack.clientWidth, height, gap);
  // Cards too many to fit keep the style sheet's size, and scroll.
  pack.style.gridTemplateColumns = size >= SMALLEST_PX ? `repeat(${columns}, minmax(0, ${size}px))` : "";
}

// Sizes what the TV shows to the screen. Nothing is cut off: what is too long for its place is set smaller.

const MOST_COLUMNS = 4;
const LARGEST = 0.08; // of the screen's shorter side
const USUAL = 0.8; // the share of rows that sets the size; longer ones shrink by themselves
const TIES = [{ width: 13, height: 2.9 }, { width: 10.5, height: 5.2 }]; // in em, with names on one line and on two
const SHRINK = 0.92;
const SMALLEST = 0.15;

const largest = () => LARGEST * Math.min(innerWidth, innerHeight);

// Takes the number of columns that allows the largest type.
function fitList(list) {
  const rows = [...list.children];
  const unit = 40;
  list.style.fontSize = `${unit}px`;
  list.classList.add("is-measured");
  const widths = rows.map((row) => row.offsetWidth / unit).sort((a, b) => a - b);
  const width = widths[Math.floor(USUAL * (rows.length - 1))];
  const height = Math.max(...rows.map((row) => row.offsetHeight / unit));
  list.classList.remove("is-measured");
  const [rowGap, columnGap] = ["rowGap", "columnGap"].map((gap) => parseFloat(getComputedStyle(list)[gap]));
  let best = { size: 0, lines: rows.length };
  for (let columns = 1; columns <= MOST_COLUMNS; columns++) {
    const lines = Math.ceil(rows.length / columns);
    const across = ((list.clientWidth + columnGap) / columns - columnGap) / width;
    const down = ((list.clientHeight + rowGap) / lines - rowGap) / height;
    const size = 0.97 * Math.min(across, down, largest());
    if (size > best.size) best = { size, lines };
  }
  list.style.fontSize = `${best.size}px`;
  list.style.setProperty("--rows", best.lines);
}

function fitBracket(tree) {
  const ties = tree.querySelector("ol").children.length;
  const columns = [...tree.children].reduce((sum, column) => sum + Number(getComputedStyle(column).flexGrow), 0);
  const sizes = TIES.map(({ width, height }) =>
    Math.min(tree.clientWidth / (columns * width), tree.clientHeight / (ties * height + 1.5), largest()),
  );
  tree.style.fontSize = `${Math.max(...sizes)}px`;
}

// All boxes are measured before any is changed, so that each step lays the page out once.
function fitTexts(boxes) {
  const overflows = ({ clientWidth, clientHeight, firstElementChild: text }) =>
    text.scrollWidth > clientWidth + 1 || text.offsetHeight > clientHeight + 1;
  for (let scale = SHRINK; boxes.length && scale > SMALLEST; scale *= SHRINK) {
    boxes = boxes.filter(overflows);
    for (const box of boxes) box.style.setProperty("--fit", scale);
  }
}

// With many events or extended tables, the clocks shrink until all of them show.
function fitClocks(clocks) {
  clocks.style.removeProperty("font-size");
  for (let size = 0.95; clocks.scrollHeight > clocks.clientHeight + 1 && size > 0.3; size -= 0.05) {
    clocks.style.fontSize = `${size}em`;
  }
}

export function fitScreen() {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.offsetParent);
  for (const box of shown(".tv-fit")) box.style.removeProperty("--fit");
  shown(".tv-clocks").forEach(fitClocks);
  shown(".tv-list").forEach(fitList);
  shown(".tv-tree").forEach(fitBracket);
  fitTexts(shown(".tv-fit"));
}

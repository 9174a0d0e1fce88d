// A picture covers its drawn card once it has loaded. While the server lacks one, it sends a blank:
// two pixels wide if the picture is on its way, and one if not.

const WAITS_MS = [1500, 2000, 4000, 8000, 15000, 30000];
const WIDEST_TILE = 132, THUMBNAIL_WIDTH = 244;

// Every card starts with its thumbnail, which the browser goes on showing until the large picture is there.
function enlarge(image) {
  const width = image.clientWidth;
  if (!image.src.includes(".small.") || width < WIDEST_TILE || width * devicePixelRatio <= THUMBNAIL_WIDTH) return;
  image.src = image.src.split("?")[0].replace(".small.", ".");
}

function settle(image) {
  const tries = Number(image.dataset.tries ?? 0);
  image.classList.toggle("is-loaded", image.naturalWidth > 2);
  image.toggleAttribute("data-missing", image.naturalWidth <= 2);
  if (image.naturalWidth > 2) enlarge(image);
  if (image.naturalWidth !== 2 || tries >= WAITS_MS.length) return;
  image.dataset.tries = tries + 1;
  const asked = image.src;
  // A new address, or the browser would show its blank again.
  setTimeout(() => image.isConnected && image.src === asked && (image.src = `${asked.split("?")[0]}?${Date.now()}`), WAITS_MS[tries]);
}

// These events do not bubble, and some pictures are done before this script runs.
for (const type of ["load", "error"]) {
  document.addEventListener(type, ({ target }) => target.matches?.(".card-image") && settle(target), true);
}
for (const image of document.querySelectorAll(".card-image")) if (image.complete && image.currentSrc) settle(image);

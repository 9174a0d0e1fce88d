// Shares, saves or copies a player's result. The phone draws the picture, as it has a font for its owner's name.

import { copyWith } from "./sharing.js";

const SIZE = 1080;
const MIDDLE = SIZE / 2;
const TEXT_WIDTH = 880;
const MEDAL = { y: 520, radius: 160 };
// Each line's baseline and largest font size. Those under the name close up if one is missing.
const LINES = { store: [140, 36], event: [230, 72], date: [295, 34], place: [545, 132], field: [615, 42], name: [785, 72] };
const DETAILS = { top: 855, step: 58, size: 38 };
const MOST_LINES = 9;

function draw(card) {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE });
  const pen = canvas.getContext("2d");
  const medal = getComputedStyle(card.querySelector(".result-place"));
  pen.fillStyle = getComputedStyle(card).backgroundColor;
  pen.fillRect(0, 0, SIZE, SIZE);
  Object.assign(pen, { strokeStyle: medal.borderTopColor, fillStyle: medal.backgroundColor, lineWidth: 3, textAlign: "center" });
  pen.strokeRect(40, 40, SIZE - 80, SIZE - 80);
  const lines = card.querySelectorAll("[data-line]");
  pen.translate(0, ((MOST_LINES - lines.length) * DETAILS.step) / 2);
  pen.lineWidth = 10;
  pen.arc(MIDDLE, MEDAL.y, MEDAL.radius, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
  let details = 0;
  for (const line of lines) {
    const [y, size] = LINES[line.dataset.line] ?? [DETAILS.top + DETAILS.step * details++, DETAILS.size];
    write(pen, line, y, size, line.closest(".result-place") ? 1.6 * MEDAL.radius : TEXT_WIDTH);
  }
  return canvas.toDataURL();
}

function write(pen, line, y, size, width) {
  const { color, fontFamily, fontWeight } = getComputedStyle(line);
  const font = (pixels) => `${fontWeight} ${pixels}px ${fontFamily}`;
  pen.font = font(size);
  pen.font = font(size * Math.min(1, width / pen.measureText(line.innerText).width));
  pen.fillStyle = color;
  pen.fillText(line.innerText, MIDDLE, y);
}

// Nothing is awaited first, because a share sheet opens only straight after a tap.
function share(picture, name, text) {
  const bytes = Uint8Array.from(atob(picture.split(",")[1]), (letter) => letter.charCodeAt(0));
  const files = [new File([bytes], name, { type: "image/png" })];
  navigator.share(navigator.canShare?.({ files }) ? { files, text } : { text }).catch(() => {});
}

// The picture is also shown, since holding it opens the phone's own menu even on plain HTTP.
function save(picture, name, text) {
  Object.assign(document.createElement("a"), { href: picture, download: name }).click();
  const holder = document.getElementById("result-picture");
  holder.querySelector("img")?.remove();
  holder.append(Object.assign(new Image(SIZE, SIZE), { src: picture, alt: text }));
  holder.hidden = false;
}

document.addEventListener("click", ({ target }) => {
  if (!target.matches(".result-buttons button")) return;
  const action = target.dataset.result;
  const text = document.getElementById("result-text");
  if (action === "copy") return copyWith(target, text);
  const { file } = document.querySelector("[data-result=save]").dataset;
  ({ share, save })[action](draw(document.getElementById("result-card")), file, text.textContent);
});

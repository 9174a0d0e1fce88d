// Drags with a mouse or a finger. A finger must rest on the thing first, so that a swipe still scrolls.

const HOLD_MS = 250;
const SLACK_PX = 8;
const EDGE_PX = 40;
const SCROLL_PX = 10;

// `lift` gives what follows the pointer, or nothing to refuse. `aim` gives the target under an element, if it is one.
// The page scrolls while the pointer is just inside the two heights that `edges` gives.
export function makeDraggable(root, { handles, lift, aim, drop, edges }) {
  let press = null;
  let droppedAt = -Infinity;

  function begin() {
    press.image = lift(press.handle);
    if (!press.image) return end();
    press.image.classList.add("dragged");
    document.body.append(press.image);
    document.body.classList.add("is-dragging");
    if (press.isTouch) navigator.vibrate?.(10);
    follow(press);
  }

  function retarget() {
    const under = document.elementFromPoint(press.x, press.y);
    press.target?.classList.remove("is-target");
    press.target = under && aim(under);
    press.target?.classList.add("is-target");
  }

  function follow(own) {
    if (press !== own) return;
    const [top, bottom] = edges();
    const { x, y, hasMoved } = press;
    if (hasMoved && y < top + EDGE_PX / 2) scrollBy(0, -SCROLL_PX);
    else if (hasMoved && y > bottom - EDGE_PX && y < bottom) scrollBy(0, SCROLL_PX);
    press.image.style.translate = `calc(${x}px - 50%) ${y - 20}px`;
    retarget();
    requestAnimationFrame(() => follow(own));
  }

  function end(isDropped) {
    if (!press) return;
    if (press.image && isDropped) retarget();
    const { image, target, timer } = press;
    press = null;
    clearTimeout(timer);
    if (!image) return;
    image.remove();
    target?.classList.remove("is-target");
    document.body.classList.remove("is-dragging");
    droppedAt = performance.now();
    drop(isDropped ? target : null);
  }

  root.addEventListener("pointerdown", ({ target, button, isPrimary, pointerType, x, y }) => {
    end();
    droppedAt = -Infinity;
    const handle = isPrimary && button === 0 && target.closest(handles);
    if (!handle) return;
    press = { handle, x, y, from: { x, y }, isTouch: pointerType !== "mouse" };
    if (press.isTouch) press.timer = setTimeout(begin, HOLD_MS);
  });

  addEventListener("pointermove", ({ x, y }) => {
    if (!press) return;
    Object.assign(press, { x, y });
    press.hasMoved ||= Math.hypot(x - press.from.x, y - press.from.y) > SLACK_PX;
    if (press.image || !press.hasMoved) return;
    if (press.isTouch) end();
    else begin();
  });

  // A finger that only rested made a slow tap, so its click goes through.
  addEventListener("pointerup", () => {
    const hasMoved = press?.hasMoved;
    end(hasMoved);
    if (!hasMoved) droppedAt = -Infinity;
  });
  addEventListener("pointercancel", () => end());
  addEventListener("keydown", ({ key }) => key === "Escape" && end());
  root.addEventListener("touchmove", (event) => press?.image && event.preventDefault(), { passive: false });
  root.addEventListener("contextmenu", (event) => press?.isTouch && event.preventDefault());
  addEventListener("click", (event) => performance.now() - droppedAt < 100 && event.stopPropagation(), { capture: true });
}

/** Runs in the page. Finds the pixel whose tip starts with those words as a user would: by pointing around.
 * @param {string} words */
export function locateOnStage(words) {
  const stage = document.getElementById("stage");
  const { left, top, width, height } = stage.getBoundingClientRect();
  const tip = document.getElementById("tip");
  const found = [];
  for (let y = top + 4; y < top + height; y += 10) {
    const before = found.length;
    for (let x = left + 4; x < left + width; x += 10) {
      stage.dispatchEvent(new PointerEvent("pointermove", { clientX: x, clientY: y }));
      if (!tip.hidden && tip.textContent.startsWith(words)) found.push({ x, y });
    }
    if (before > 0 && found.length === before) break;
  }
  stage.dispatchEvent(new PointerEvent("pointerleave"));
  const spread = (at) => found.reduce((sum, other) => sum + Math.hypot(at.x - other.x, at.y - other.y), 0);
  return found.toSorted((one, other) => spread(one) - spread(other))[0];
}

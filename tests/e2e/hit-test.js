// Finds the controls that a pointer cannot press.

/** Runs in the page, so it uses nothing outside itself. It scrolls each visible control into view, as a user could,
 * and asks the browser which element a pointer would hit at a grid of the control's points.
 * @returns {{ tested: number, faults: string[] }} */
export function hitTest() {
  // The timeline's canvas and the range input over it are one control, #rail.
  const CONTROLS = `:is(button, a[href], input, select, textarea, summary, canvas, [contenteditable], #rail, #divider)`;
  /** Keeps the points inside a rounded corner. */
  const INSET = 4;
  const POINTS_PER_SIDE = 7;
  /** Layout works in fractions of a pixel, and scrolling in whole ones. */
  const TOLERANCE = 1.5;

  /** @param {Element} element */
  function nameOf(element) {
    if (element.id) return `#${element.id}`;
    const owner = element.parentElement?.closest("[id]");
    return `<${element.localName}> "${element.textContent?.trim().slice(0, 20)}" in #${owner?.id}`;
  }

  /** The ancestors that hide what overflows them, innermost first. @param {Element} element @returns {Element[]} */
  function clippersOf(element) {
    const parent = element.parentElement;
    if (!parent || getComputedStyle(element).position === "fixed") return [];
    const { overflow, display } = getComputedStyle(parent);
    const clips = overflow !== "visible" && display !== "contents";
    return clips ? [parent, ...clippersOf(parent)] : clippersOf(parent);
  }

  /** The part of a control that is inside the window and all of `clippers`.
   * @param {Element} control @param {Element[]} clippers */
  function visibleBox(control, clippers) {
    let { left, top, right, bottom } = control.getBoundingClientRect();
    for (const clipper of [...clippers, document.documentElement]) {
      const origin = clipper === document.documentElement ? { x: 0, y: 0 } : clipper.getBoundingClientRect();
      left = Math.max(left, origin.x + clipper.clientLeft);
      top = Math.max(top, origin.y + clipper.clientTop);
      right = Math.min(right, origin.x + clipper.clientLeft + clipper.clientWidth);
      bottom = Math.min(bottom, origin.y + clipper.clientTop + clipper.clientHeight);
    }
    return new DOMRect(left, top, right - left, bottom - top);
  }

  /** Whether `clipper` hides a part of the control that no wheel or finger can scroll to.
   * @param {Element} clipper @param {Element} inner The control, or the next clipper on the way to it. */
  function cutsOff(clipper, inner) {
    const { overflowX, overflowY } = getComputedStyle(clipper);
    const isFixed = (/** @type {string} */ overflow) => ["hidden", "clip"].includes(overflow);
    const whole = inner.getBoundingClientRect();
    const frame = clipper.getBoundingClientRect();
    const sticksOutX = whole.left < frame.left - TOLERANCE || whole.right > frame.right + TOLERANCE;
    const sticksOutY = whole.top < frame.top - TOLERANCE || whole.bottom > frame.bottom + TOLERANCE;
    return (
      (isFixed(overflowX) && (sticksOutX || clipper.scrollLeft > 0)) ||
      (isFixed(overflowY) && (sticksOutY || clipper.scrollTop > 0))
    );
  }

  /** @param {number} start @param {number} length */
  const spread = (start, length) =>
    Array.from(
      { length: POINTS_PER_SIDE },
      (_, index) => start + INSET + (index * (length - 2 * INSET)) / (POINTS_PER_SIDE - 1),
    );

  /** The stage may have buttons on it. @param {Element} control @param {Element | null} hit */
  const reaches = (control, hit) => control.contains(hit) || (control.id === "stage" && hit?.closest("button"));

  /** @param {Element} control */
  function faultOf(control) {
    control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    const clippers = clippersOf(control);
    const cutter = clippers.find((clipper, index) => cutsOff(clipper, clippers[index - 1] ?? control));
    if (cutter) return `is cut off by ${nameOf(cutter)}`;
    const box = visibleBox(control, clippers);
    if (Math.min(box.width, box.height) <= 2 * INSET) return "has no room in view";
    for (const x of spread(box.left, box.width)) {
      for (const y of spread(box.top, box.height)) {
        const hit = document.elementFromPoint(x, y);
        if (!reaches(control, hit)) return `is covered by ${hit ? nameOf(hit) : "nothing"}`;
      }
    }
    return undefined;
  }

  const scope = document.querySelector("dialog:modal, .menu[open]") ?? document;
  const controls = [...scope.querySelectorAll(`${CONTROLS}:not(#rail *)`)].filter((control) =>
    control.checkVisibility({ visibilityProperty: true }),
  );
  const faults = controls.flatMap((control) => {
    const fault = faultOf(control);
    return fault ? [`${nameOf(control)} ${fault}`] : [];
  });
  return { tested: controls.length, faults };
}

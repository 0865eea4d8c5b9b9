// My program's module in a page, without the panel.

/** Gives the page `myProgram`, the module, and `tester`, whose events pile up in `events` with their times.
 * @param {import("@playwright/test").Page} page */
export async function loadTester(page) {
  await page.evaluate(async () => {
    const { content } = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=my-program]"));
    const myProgram = await import(new URL(content, location.href).href);
    const scope = Object.assign(/** @type {any} */ (window), { myProgram, events: [] });
    scope.tester = myProgram.createTester((/** @type {object} */ event) => {
      scope.events.push({ ...event, time: performance.now() });
      if ("report" in event || "trouble" in event) scope.onEnd?.();
    });
  });
}

/** All the events of a job, of which the last has its report or its trouble.
 * @param {import("@playwright/test").Page} page @param {object} job @returns {Promise<any[]>} */
export const eventsOf = (page, job) =>
  page.evaluate(
    (job) =>
      new Promise((resolve) => {
        const scope = /** @type {any} */ (window);
        scope.events = [];
        scope.onEnd = () => resolve(scope.events);
        scope.tester.start({ puzzle: "devils", rules: "", ...job });
      }),
    job,
  );

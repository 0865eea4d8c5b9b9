// My program's module in a page, without the panel.

/** Gives the page `workspace`, the module, and `tester`, whose news pile up in `news` with their times.
 * @param {import("@playwright/test").Page} page */
export async function loadTester(page) {
  await page.evaluate(async () => {
    const { content } = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=my-program]"));
    const workspace = await import(new URL(content, location.href).href);
    const scope = Object.assign(/** @type {any} */ (window), { workspace, news: [] });
    scope.tester = workspace.createTester((/** @type {object} */ news) => {
      scope.news.push({ ...news, time: performance.now() });
      if (!("progress" in news)) scope.onEnd?.();
    });
  });
}

/** All the news of a job, of which the last has its report or its trouble.
 * @param {import("@playwright/test").Page} page @param {object} job @returns {Promise<any[]>} */
export const newsOf = (page, job) =>
  page.evaluate(
    (job) =>
      new Promise((resolve) => {
        const scope = /** @type {any} */ (window);
        scope.news = [];
        scope.onEnd = () => resolve(scope.news);
        scope.tester.start({ puzzle: "devils", rules: "", ...job });
      }),
    job,
  );

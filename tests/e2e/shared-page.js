// One page for a group of tests of the runtimes, since starting a runtime costs more than all that is asked of it.
import { expect, test } from "@playwright/test";
import { serve } from "./server.js";
import { loadTester, eventsOf } from "./tester.js";

/** Its answer is `5 11`. */
export const INPUT = "1\n12\n12 11\n3 9\n8 4\n4 3\n";

/** One page for a group's tests, which gives the report of a program. */
export function sharedPage(language, options) {
  const shared = {
    report: async (source, job = { input: INPUT }) => {
      const { report, trouble } = (await eventsOf(shared.page, { language, source, ...job })).at(-1);
      expect(trouble).toBeUndefined();
      return report;
    },
  };
  test.describe.configure({ mode: "default" });
  test.beforeAll(async ({ browser }) => {
    shared.site = await serve("dist", options);
    shared.page = await browser.newPage({ serviceWorkers: "block" });
    await shared.page.goto(shared.site.url);
    await loadTester(shared.page);
  });
  test.afterAll(async () => {
    await shared.page.close();
    shared.site.close();
  });
  return shared;
}

export const ending = (verdict, line, words = "") => ({ verdict, line, summary: expect.stringContaining(words) });

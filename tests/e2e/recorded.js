// Reads a whole recording through the tester, for the tests of each language's recorder.
import { INPUT } from "./shared-page.js";
import { eventsOf } from "./tester.js";

/** Records a program. `at` gives the view at a position, and `all` the view at each. */
export async function record({ page }, language, source, job = { input: INPUT }) {
  const events = await eventsOf(page, { language, source, record: true, ...job });
  const { report, trouble } = events.at(-1);
  if (trouble) throw new Error(trouble);
  const { recording } = events.find((event) => "recording" in event);
  if (recording?.Err) throw new Error(recording.Err);
  const at = async (position) => {
    const count = await page.evaluate((To) => (window.tester.go({ To }), window.events.length), position);
    await page.waitForFunction((count) => window.events.length > count, count, { polling: 1 });
    const view = await page.evaluate(() => window.events.at(-1).recording.Ok);
    return { ...view, values: Object.fromEntries(view.variables.map(({ name, value }) => [name, value])) };
  };
  const lastPosition = recording?.Ok.last_position;
  const all = async () => {
    const views = [];
    for (let position = 0; position <= lastPosition; position++) views.push(await at(position));
    return views;
  };
  return { report, lastPosition, at, all, last: recording && (await at(lastPosition)) };
}

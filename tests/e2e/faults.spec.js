// The corpora that `make score` uses are in order. This needs no browser.
import { expect, test } from "@playwright/test";
import { loadCorpus } from "../../benches/corpus.js";

/** The lines of the faulty text from the one before the first change to the one after the last. */
function changedSpan(rightText, text) {
  const [right, faulty] = [rightText, text].map((text) => text.split("\n"));
  const sameAtStart = faulty.findIndex((line, index) => line !== right[index]);
  const sameAtEnd = faulty.toReversed().findIndex((line, index) => line !== right.at(-1 - index));
  const shortest = Math.min(right.length, faulty.length);
  return { first: sameAtStart, last: faulty.length - Math.min(sameAtEnd, shortest - sameAtStart) + 1 };
}

test("every edit of a fault applies exactly once, and its lines are in or beside the change", () => {
  // Loading fails on an edit whose text is missing or occurs twice.
  const named = (folder) => loadCorpus(folder).map((program) => ({ ...program, name: `${folder}/${program.name}` }));
  const faulty = ["tests/faults", "tests/more-faults", "tests/faults-held-out"]
    .flatMap(named)
    .filter(({ fault }) => fault);
  expect(faulty).not.toEqual([]);
  expect(new Set(faulty.map(({ name }) => name)).size).toBe(faulty.length);
  for (const { name, rightText, text, fault } of faulty) {
    expect(text, name).not.toBe(rightText);
    expect(fault.lines, name).not.toEqual([]);
    const { first, last } = changedSpan(rightText, text);
    const elsewhere = fault.lines.filter((line) => line < first || line > last);
    expect(elsewhere, name).toEqual([]);
  }
});

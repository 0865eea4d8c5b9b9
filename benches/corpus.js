// Reads a corpus of faults. It has a folder for each puzzle, with right programs and a faults.json that breaks them.
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";

/** By the file's extension. @type {Record<string, string>} */
export const LANGUAGES = { ".py": "Python", ".cpp": "C++" };

/** @typedef {{ find: string, replace: string }} Edit */

/** @typedef {object} Fault An entry of faults.json.
 * @property {string} program The file of the right program.
 * @property {string} name
 * @property {"token" | "larger"} size
 * @property {Edit[]} edits They are made in this order.
 * @property {number[]} lines In the faulty text, from 1. Naming any of them names the fault.
 * @property {string} cause */

/** @typedef {object} Program
 * @property {string} name Such as `devils/tuples.py`, or `devils/tuples.py/last-column-is-outside` with a fault.
 * @property {string} puzzle
 * @property {string} file
 * @property {string} language
 * @property {string} rightText
 * @property {string} text With the fault, if there is one.
 * @property {Fault} [fault] */

/** @param {string} text @param {Fault} fault */
function withFault(text, { name, edits }) {
  return edits.reduce((text, { find, replace }) => {
    const start = text.indexOf(find);
    if (start < 0 || start !== text.lastIndexOf(find)) {
      throw new Error(`${name}: ${JSON.stringify(find)} must occur exactly once`);
    }
    return text.slice(0, start) + replace + text.slice(start + find.length);
  }, text);
}

/** @param {string} folder @param {string} puzzle @returns {Program[]} */
function programsOf(folder, puzzle) {
  const read = (/** @type {string} */ file) => readFileSync(join(folder, file), "utf8");
  const files = readdirSync(folder).filter((file) => extname(file) in LANGUAGES);
  /** @type {Fault[]} */
  const faults = JSON.parse(read("faults.json")).faults;
  const stray = faults.find(({ program }) => !files.includes(program));
  if (stray) throw new Error(`${stray.name}: ${folder} has no program ${stray.program}`);

  return files.sort().flatMap((file) => {
    const text = read(file);
    const language = LANGUAGES[extname(file)];
    const right = { name: `${puzzle}/${file}`, puzzle, file, language, rightText: text, text };
    const faulty = faults
      .filter(({ program }) => program === file)
      .map((fault) => ({ ...right, name: `${right.name}/${fault.name}`, text: withFault(text, fault), fault }));
    return [right, ...faulty];
  });
}

/** Each right program, and after it its faulty versions. @param {string} folder */
export function loadCorpus(folder) {
  const puzzles = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const names = puzzles.map(({ name }) => name).sort();
  return names.flatMap((puzzle) => programsOf(join(folder, puzzle), puzzle));
}

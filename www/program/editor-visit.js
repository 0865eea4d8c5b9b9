// Shows one position of a recording in the editor: its line, what changed, and the lines that never ran.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** @typedef {[line: number, notes: [line: number, note: string][], unvisitedLines: number[], isWrong: boolean]} Visit */

/** @type {import("@codemirror/state").StateEffectType<Visit | undefined>} */
export const showVisit = StateEffect.define();

/** @param {import("@codemirror/state").Text} doc @param {Visit} visit */
function decorate(doc, [current, notes, unvisitedLines, isWrong]) {
  /** @param {number} line @param {Record<string, string>} attributes */
  const mark = (line, attributes) =>
    line <= doc.lines ? [Decoration.line({ attributes }).range(doc.line(line).from)] : [];
  const marks = [
    ...mark(current, { class: isWrong ? "cm-visited cm-wrong" : "cm-visited", "aria-current": "step" }),
    ...notes.flatMap(([line, note]) => mark(line, { "data-note": note })),
    ...unvisitedLines.flatMap((line) => mark(line, { class: "cm-unvisited", title: "This line never ran" })),
  ];
  return Decoration.set(marks, true);
}

export const visitMarks = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, state }) {
    const showing = effects.find((effect) => effect.is(showVisit));
    if (showing?.value) return decorate(state.doc, showing.value);
    return showing || docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

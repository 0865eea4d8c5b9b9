import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, highlightActiveLineGutter, highlightSpecialChars } from "@codemirror/view";
import { keymap, lineNumbers } from "@codemirror/view";
import { look } from "./editor-look.js";
import { showVisit, visitMarks } from "./editor-visit.js";

const GRAMMARS = { python, cpp };
const DAY_MILLISECONDS = 86_400_000;
/** The pixels that stay in sight above and below a recording's line. */
const VISIT_MARGIN = 40;

/** @type {import("@codemirror/state").StateEffectType<number[]>} */
const mark = StateEffect.define();

/** @param {EditorState} state @param {number} line */
const startOf = ({ doc }, line) => doc.line(Math.max(1, Math.min(line, doc.lines))).from;

/** The lines that a report points at, the likeliest first. The marks move with the text around them. */
const markedLines = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, state }) {
    const marking = effects.find((effect) => effect.is(mark));
    if (!marking) return marks.map(changes);
    const decorate = (/** @type {number} */ line, /** @type {number} */ rank) =>
      Decoration.line({ class: rank === 0 ? "cm-marked" : "cm-also-marked" }).range(startOf(state, line));
    return Decoration.set(marking.value.map(decorate), true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * Tab indents. It moves the focus instead after Escape, and when the user is tabbing through the
 * page.
 */
const tabbing = [
  keymap.of([indentWithTab]),
  EditorView.domEventObservers({
    // The next key that is not Tab ends this mode.
    focus: (_, view) => view.setTabFocusMode(DAY_MILLISECONDS),
    click: (_, view) => view.setTabFocusMode(false),
  }),
  EditorView.contentAttributes.of({
    "aria-label": "Your program",
    "aria-description": "To leave the editor, press Escape and then Tab.",
    tabindex: "0",
  }),
];

const editing = [
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  highlightSelectionMatches(),
  history(),
  indentUnit.of("    "),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap]),
  // Handling a dropped file keeps its text out of the editor. The event still reaches the page.
  EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
];

/**
 * Inserts text typed over a selection. Chromium would give it the colour of the replaced text, with
 * an inline style that a strict Content-Security-Policy forbids.
 */
const typingOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    const isOurs = inputType === "insertText" && data !== null && !view.state.selection.main.empty;
    if (isOurs) view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return isOurs;
  },
});

/** Under a strict Content-Security-Policy, CodeMirror can only style itself inside a shadow root.
 * @param {HTMLElement} parent */
function shadowIn(parent) {
  const host = parent.appendChild(document.createElement("div"));
  host.style.height = "100%";
  return host.attachShadow({ mode: "open" });
}

/** @param {Transaction} transaction */
const isUserEdit = (transaction) => transaction.docChanged && !transaction.annotation(Transaction.remote);

/** @param {Transaction} transaction */
function isPasteOverAll(transaction) {
  const { selection, doc } = transaction.startState;
  return transaction.isUserEvent("input.paste") && selection.main.from === 0 && selection.main.to === doc.length;
}

/** @typedef {object} Settings
 * @property {number} maxCharacters
 * @property {() => void} onTooLarge
 * @property {(text: string) => void} onChange
 * @property {(text: string) => void} onReplace
 * @property {() => void} onTest
 * @property {(line: number) => void} onPickLine */

/** @param {HTMLElement} parent
 * @param {Settings} settings */
export function createEditor(parent, { maxCharacters, onTooLarge, onChange, onReplace, onTest, onPickLine }) {
  const root = shadowIn(parent);
  /** A text that is too large already can still be cut down. @param {Transaction} transaction */
  const outgrows = (transaction) =>
    isUserEdit(transaction) && transaction.newDoc.length > Math.max(maxCharacters, transaction.startState.doc.length);
  const view = new EditorView({
    root,
    parent: root,
    dispatchTransactions: (transactions, view) =>
      transactions.some(outgrows) ? onTooLarge() : view.update(transactions),
  });
  /** The programs that are not on show, each with its undo history. @type {Map<string, EditorState>} */
  const shelved = new Map();
  let shownKey = "";
  /** @type {number | undefined} */
  let visitedLine;
  /** @type {number | undefined} */
  let markedLine;

  const test = () => {
    onTest();
    return true;
  };
  /** @param {number} offset */
  const pickLine = (offset) => {
    onPickLine(view.state.doc.lineAt(offset).number);
    return true;
  };
  const extensions = [
    lineNumbers({ domEventHandlers: { click: (_, { from }) => pickLine(from) } }),
    keymap.of([{ key: "Mod-.", run: ({ state }) => pickLine(state.selection.main.head) }]),
    keymap.of(["Ctrl-Enter", "Mod-Enter"].map((key) => ({ key, run: test }))),
    EditorView.updateListener.of(({ transactions, state }) => {
      if (transactions.some(isPasteOverAll)) onReplace(state.doc.toString());
      else if (transactions.some(isUserEdit)) onChange(state.doc.toString());
    }),
    editing,
    tabbing,
    typingOverSelection,
    markedLines,
    visitMarks,
    look,
  ];

  return {
    /** @param {string} key @param {Language} language @param {string} text */
    show(key, language, text) {
      if (key !== shownKey) {
        shelved.set(shownKey, view.state);
        shownKey = key;
        const fresh = () => EditorState.create({ doc: text, extensions: [extensions, GRAMMARS[language]()] });
        view.setState(shelved.get(key) ?? fresh());
      }
      const wanted = view.state.toText(text);
      if (wanted.eq(view.state.doc)) return;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: wanted },
        selection: { anchor: 0 },
        scrollIntoView: true,
        annotations: [Transaction.remote.of(true), isolateHistory.of("full")],
      });
    },
    /** @param {Iterable<number>} lines */
    markLines([...lines]) {
      // The text does not scroll away from a user who is typing in it.
      const isNew = lines.length > 0 && lines[0] !== markedLine && !view.hasFocus;
      const reveal = () => EditorView.scrollIntoView(startOf(view.state, lines[0]), { yMargin: 3 * VISIT_MARGIN });
      view.dispatch({ effects: [mark.of(lines), ...(isNew ? [reveal()] : [])] });
      markedLine = lines[0];
    },
    /** @param {import("./editor-visit.js").Visit | undefined} visit */
    showVisit(visit) {
      const line = visit?.[0];
      const reveal = () => EditorView.scrollIntoView(startOf(view.state, line ?? 1), { yMargin: VISIT_MARGIN });
      view.dispatch({ effects: [showVisit.of(visit), ...(line && line !== visitedLine ? [reveal()] : [])] });
      visitedLine = line;
    },
    /** @param {number} line */
    goToLine(line) {
      const anchor = startOf(view.state, line);
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
      view.focus();
    },
  };
}

// The editor's styles. The page's variables reach into the shadow root, so both themes come with them.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const frame = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)", background: "var(--background)" },
  "&.cm-focused": { outline: "none" },
  // An outline would be hidden by the line numbers.
  "&.cm-focused::after": {
    content: "''",
    position: "absolute",
    inset: "0",
    border: "2px solid var(--accent)",
    pointerEvents: "none",
  },
  ".cm-scroller": { font: "13px/1.55 var(--mono)", fontVariantLigatures: "none" },
  // A phone zooms in on a field with smaller text.
  "@media (pointer: coarse)": { ".cm-scroller": { fontSize: "16px" } },
  ".cm-content": { caretColor: "var(--ink)", padding: "6px 0" },
  ".cm-gutters": { color: "var(--dim)", background: "var(--background)", border: "none" },
  ".cm-activeLineGutter": { color: "var(--ink)", background: "none" },
  ".cm-marked": { background: "var(--danger-wash)", boxShadow: "inset 3px 0 var(--danger)" },
  ".cm-also-marked": { boxShadow: "inset 3px 0 var(--danger)" },
  ".cm-visited": { background: "var(--wash)", boxShadow: "inset 3px 0 var(--accent)" },
  ".cm-unvisited, .cm-unvisited *": { color: "var(--dim) !important", fontStyle: "italic" },
  "[data-note]::after": { content: "attr(data-note)", marginLeft: "3ch", color: "var(--accent)", fontStyle: "italic" },
  ".cm-wrong[data-note]::after": { content: "attr(data-note) ' is wrong'", color: "var(--danger)" },
  ".cm-specialChar": { color: "var(--danger)" },
  ".cm-selectionMatch, .cm-searchMatch, &.cm-focused .cm-matchingBracket": {
    background: "var(--wash)",
    outline: "1px solid var(--line)",
  },
  ".cm-searchMatch-selected": { outlineColor: "var(--accent)" },
  ".cm-panels": { color: "var(--ink)", background: "var(--panel)", borderColor: "var(--line)" },
  ".cm-button, .cm-textfield": { color: "inherit", background: "var(--panel)", border: "1px solid var(--dim)" },
  ".cm-panel.cm-search [name=close]": { color: "inherit" },
});

const words = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--series2)" },
  { tag: [tags.string, tags.character], color: "var(--series1)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--series4)" },
  { tag: [tags.typeName, tags.className, tags.function(tags.definition(tags.variableName))], color: "var(--accent)" },
  { tag: tags.comment, color: "var(--dim)" },
]);

export const look = [frame, syntaxHighlighting(words)];

// White space is evidence, so it must be the user's own: a key adds or removes one character, and no more.

import {
  deleteCharBackwardStrict,
  historyKeymap,
  insertNewline,
  insertTab,
  standardKeymap,
} from "@codemirror/commands";
import { indentUnit } from "@codemirror/language";
import { EditorView, keymap } from "@codemirror/view";

function leave(view: EditorView): boolean {
  view.dom.closest(".pane")?.querySelector<HTMLElement>(".exit")?.focus();
  return true;
}

export const keys = [
  indentUnit.of("\t"),
  keymap.of([
    { key: "Enter", run: insertNewline, shift: insertNewline },
    { key: "Backspace", run: deleteCharBackwardStrict, shift: deleteCharBackwardStrict },
    { key: "Tab", run: insertTab },
    { key: "Escape", run: leave },
    ...standardKeymap,
    ...historyKeymap,
  ]),
  EditorView.contentAttributes.of({ "aria-description": "Tab indents. Escape leaves the editor." }),
];

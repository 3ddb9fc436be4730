// A program pasted into another would be judged as one text with it, so it never goes to the caret unasked.

import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { docField, isBlank, selectsAll } from "./doc";

/** A paste with this many lines of code, or this many characters, is taken for a program. */
const PROGRAM = { lines: 4, characters: 120 };

function isProgram(text: string): boolean {
  return text.length >= PROGRAM.characters || (text.match(/\S.*/g)?.length ?? 0) >= PROGRAM.lines;
}

/** Hands over each program that is pasted or dragged into a text, unless it was taken from that very text. */
export function pasting(take: (program: string) => void): Extension {
  let copied = { text: "", from: 0 };
  function receive(data: DataTransfer | null, { state }: EditorView): boolean {
    const [doc, text] = [state.field(docField), state.toText(data?.getData("text/plain") ?? "").toString()];
    const isMoved = text === copied.text && doc.id === copied.from;
    if (isBlank(doc) || isMoved || !isProgram(text)) return false;
    take(text);
    return true;
  }
  return [
    EditorView.domEventHandlers({
      paste: ({ clipboardData }, view) => !selectsAll(view.state) && receive(clipboardData, view),
      drop: ({ dataTransfer }, view) => receive(dataTransfer, view),
    }),
    EditorView.clipboardOutputFilter.of((text, state) => {
      copied = { text, from: state.field(docField).id };
      return text;
    }),
  ];
}

// A text with what is known of it. That lives in the editor's state, so undo brings the two back together.

import { invertedEffects } from "@codemirror/commands";
import { type EditorState, StateEffect, StateField, type Transaction } from "@codemirror/state";

export interface Origin {
  /** Its file's name. A pasted text has none. */
  name: string;
  /** The extension of the language that the user has chosen for it. */
  language?: string;
  edited?: boolean;
  /** For one of the site's examples, its index. */
  example?: number;
  /** Whether it is the demo's planted submission. */
  planted?: boolean;
  /** For a mystery that was drawn, the ids of its writer and of their file. */
  drawn?: { person: number; file: number };
}

export interface Doc extends Origin {
  /** It outlasts edits, but not a text that replaces the whole. */
  id: number;
  text: string;
}

let lastId = 0;
export const newDoc = (text = "", origin: Origin = { name: "" }): Doc => ({ ...origin, text, id: ++lastId });

export const isBlank = ({ text }: Doc) => !/\S/.test(text);

/** The name that tells the core a text's language. Without one it guesses. */
export const fileName = ({ name, language = "" }: Origin) => name + language;

export const setDoc = StateEffect.define<Doc>();

export const selectsAll = ({ doc, selection: { main } }: EditorState) => main.to - main.from === doc.length;

const replacesAll = (change: Transaction) =>
  change.docChanged &&
  (change.newDoc.length === 0 || (change.isUserEvent("input") && selectsAll(change.startState)));

const docSetBy = ({ effects }: Transaction): Doc | undefined => effects.findLast((e) => e.is(setDoc))?.value;

export const docField = StateField.define<Doc>({
  create: () => newDoc(),
  update(doc, change) {
    const set = docSetBy(change);
    if (!set && !change.docChanged) return doc;
    const text = change.newDoc.toString();
    if (set) return { ...set, text };
    return replacesAll(change) ? newDoc(text) : { ...doc, text, edited: true };
  },
  provide: (field) =>
    invertedEffects.of((change) =>
      docSetBy(change) || replacesAll(change) ? [setDoc.of(change.startState.field(field))] : [],
    ),
});

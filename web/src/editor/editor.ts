import { history, isolateHistory, undo } from "@codemirror/commands";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, placeholder, type ViewUpdate } from "@codemirror/view";
import { batch, computed, signal } from "@preact/signals";
import type { Syntax } from "../../engine/calls";
import { Core } from "../../engine/core";
import { Shares } from "../../engine/shares";
import { full } from "../site/programs";
import { settled } from "../site/settled";
import { live } from "../state/live";
import { codeView } from "./code-view";
import { type Doc, docField, fileName, isBlank, newDoc, type Origin, setDoc } from "./doc";
import { keys } from "./keys";
import { pasting } from "./paste";
import { colouring, setColours, tints } from "./tints";

export type { Origin };

/** For what needs no model. It is a worker of its own, so no answer waits for it. */
export const reader = new Core(full);

/** Puts off what can wait after an edit, long enough for typing to go on undisturbed. */
export const pauseAfter = ({ edited }: Doc) => edited && new Promise((resume) => setTimeout(resume, 150));

/** What has just been done unasked, and the way to have it otherwise. */
interface Offer {
  said: string;
  action: string;
  run(): void;
}

interface Options {
  label: string;
  /** Shown while it is empty. An editor without one is only for reading. */
  invitation?: string;
  /** May take a pasted program elsewhere, and says whether it did. */
  divert?(program: string): boolean;
}

/** An editor, with its state as signals. Views judge those, and so always what is on screen. */
export class Editor {
  readonly doc = signal(newDoc());
  /** The caret's offset while the editor has the focus. */
  readonly caret = signal<number>();
  /** How the core reads the text. */
  readonly syntax = signal<Syntax>();
  /** It lasts until the next change. */
  readonly offer = signal<Offer>();
  #view?: EditorView;

  constructor(private readonly options: Options) {}

  /** Made when first asked for, so that the page's start pays for one editor only. */
  get view(): EditorView {
    if (this.#view) return this.#view;
    this.#view = new EditorView({ state: this.#stateOf(this.doc.peek()) });
    live(() => {
      const doc = this.doc.value;
      if (isBlank(doc)) this.syntax.value = undefined;
      return settled.value && !isBlank(doc) ? (stale) => this.#colour(doc, stale) : undefined;
    });
    return this.#view;
  }

  /** Calls back when the whole text gives way to another, rather than being edited. */
  onNewText(listener: (doc: Doc) => void): void {
    let { id } = this.doc.peek();
    this.doc.subscribe((doc) => {
      if (doc.id !== id) listener(doc);
      id = doc.id;
    });
  }

  /** Replaces the text, in a step that can be undone. */
  set(doc: Doc): void {
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: doc.text },
      selection: { anchor: 0 },
      effects: [setDoc.of(doc), EditorView.scrollIntoView(0, { yMargin: 60 })],
      annotations: isolateHistory.of("full"),
    });
  }

  /** Starts afresh on another file, so that undo cannot bring one file's code into another. */
  hold(doc: Doc): void {
    if (doc === this.doc.peek()) return;
    this.view.setState(this.#stateOf(doc));
    this.view.scrollDOM.scrollTo(0, 0);
    this.doc.value = doc;
    this.offer.value = undefined;
  }

  setLanguage(language: string): void {
    this.view.dispatch({ effects: setDoc.of({ ...this.doc.peek(), language }) });
  }

  /** Says what the last step did, and offers to undo it and perhaps do something else. */
  offerUndo(said: string, action: string, instead?: () => void): void {
    const run = () => {
      undo(this.view);
      instead?.();
      this.view.focus();
    };
    this.offer.value = { said, action, run };
  }

  #stateOf(doc: Doc): EditorState {
    const { label, invitation } = this.options;
    const editing: Extension = invitation
      ? [tints, placeholder(invitation), history(), keys, pasting((program) => this.#take(program))]
      : [EditorState.readOnly.of(true), EditorView.editable.of(false)];
    const listener = EditorView.updateListener.of((update) => batch(() => this.#follow(update)));
    const extensions = [codeView(label), docField.init(() => doc), colouring, editing, listener];
    return EditorState.create({ doc: doc.text, extensions });
  }

  #follow({ view, state, startState }: ViewUpdate): void {
    this.caret.value = view.hasFocus ? state.selection.main.head : undefined;
    if (state.field(docField) === startState.field(docField)) return;
    this.doc.value = state.field(docField);
    this.offer.value = undefined;
  }

  #take(program: string): void {
    if (this.options.divert?.(program)) return;
    const { view } = this;
    this.set(newDoc(program));
    view.dispatch({ selection: { anchor: view.state.doc.length } });
    this.offerUndo("The paste replaced the earlier code.", "Insert it instead", () =>
      view.dispatch(view.state.replaceSelection(program), { userEvent: "input.paste", scrollIntoView: true }),
    );
  }

  async #colour(doc: Doc, stale: () => boolean): Promise<void> {
    await pauseAfter(doc);
    if (stale()) return;
    const { value, bytes } = await reader.call("syntax", { name: fileName(doc) }, { inputs: [doc.text] });
    if (stale()) return;
    if (value.language !== this.syntax.value?.language) this.syntax.value = value;
    this.view.dispatch({ effects: setColours.of({ shares: new Shares(bytes) }) });
  }
}

/** The editor that Identify and How it works share. */
export const codeEditor = new Editor({ label: "Code", invitation: "Paste, type or drop your code here" });

export const { view: editor, doc: origin, caret } = codeEditor;
export const code = computed(() => origin.value.text);
export const onNewText = (listener: (doc: Doc) => void) => codeEditor.onNewText(listener);
export const setCode = (text: string, from?: Origin) => codeEditor.set(newDoc(text, from));

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { newDoc } from "./doc";
import type { Editor } from "./editor";

/** Places an editor, which draws itself. */
export function Mount({ editor }: { editor: Editor }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.replaceChildren(editor.view.dom), [editor]);
  return <div class="mount" ref={box} />;
}

/** Shows the language in which the text is read, and lets the user correct it. */
function Language({ editor }: { editor: Editor }) {
  const syntax = editor.syntax.value;
  if (!syntax) return null;
  const { language, languages } = syntax;
  return (
    <select
      class="language"
      aria-label="Language"
      title="The language that this text is read in"
      value={languages.find(({ name }) => name === language)?.extension ?? ""}
      onChange={({ currentTarget }) => editor.setLanguage(currentTarget.value)}
    >
      {!language && <option value="">Language?</option>}
      {languages.map(({ name, extension }) => (
        <option key={name} value={extension}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** An editor and its foot, which holds the children beside the language. */
export function Code({ editor, children }: { editor: Editor; children: ComponentChildren }) {
  const offer = editor.offer.value;
  // The browser then moves on from the editor, to what comes before it.
  const skipEditor = ({ key, shiftKey }: KeyboardEvent) => key === "Tab" && shiftKey && editor.view.focus();
  return (
    <>
      <Mount editor={editor} />
      {/* biome-ignore lint/a11y/noStaticElementInteractions: Escape puts the focus here, to go on either way */}
      <div class="exit" tabIndex={-1} onKeyDown={skipEditor}>
        <span class="muted">Esc leaves the editor</span>
      </div>
      {offer && (
        <p class="pane-foot muted" role="status">
          {offer.said}{" "}
          <button type="button" class="link" onClick={offer.run}>
            {offer.action}
          </button>
        </p>
      )}
      <div class="pane-foot code-foot">
        {children}
        <Language editor={editor} />
      </div>
    </>
  );
}

export function ClearButton({ editor }: { editor: Editor }) {
  const clear = () => {
    editor.set(newDoc());
    editor.view.focus();
  };
  return (
    <button type="button" class="button quiet" onClick={clear}>
      Clear
    </button>
  );
}

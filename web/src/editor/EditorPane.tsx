import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { FileButton } from "../ui/DropZone";
import type { Dropped } from "../ui/dropped";
import { ClearButton, Code } from "./Code";
import { codeEditor, editor, origin } from "./editor";

export function EditorPane({
  onFiles,
  children,
}: {
  onFiles: (files: Dropped[]) => void;
  children: ComponentChildren;
}) {
  // Ready for a paste, except where the focus would raise a keyboard over the page.
  useLayoutEffect(() => {
    if (matchMedia("(any-pointer: coarse)").matches) return;
    editor.focus();
  }, []);
  const { name, edited } = origin.value;
  return (
    <div class="card pane">
      <div class="pane-head">
        <h2 class="clip" title={name}>
          {name || "Code"} {name && edited && <span class="muted">(edited)</span>}
        </h2>
        <FileButton class="button quiet" testId="source-files" onFiles={onFiles}>
          Open files…
        </FileButton>
        <FileButton class="button quiet" choose="folder" testId="source-folder" onFiles={onFiles}>
          <span class="wordy">Open </span>a folder…
        </FileButton>
        <ClearButton editor={codeEditor} />
      </div>
      <Code editor={codeEditor}>{children}</Code>
    </div>
  );
}

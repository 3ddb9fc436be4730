import { render } from "preact";
import { useRef } from "preact/hooks";
import { ClassView } from "../class/ClassView";
import { CompareView } from "../compare/CompareView";
import { EditorPane } from "../editor/EditorPane";
import { editor, setCode } from "../editor/editor";
import { TintKey } from "../identify/EvidenceCard";
import { FilesTable } from "../identify/FilesTable";
import { openFiles } from "../identify/files";
import { NearestFile } from "../identify/NearestFile";
import { Results } from "../identify/Results";
import { LessonView } from "../lesson/LessonView";
import { worksOffline } from "../site/offline";
import { fileFailure } from "../state/failures";
import { choose, loadFailure } from "../state/models";
import { showsEditor, view } from "../state/view";
import { DropZone } from "../ui/DropZone";
import { droppedFiles } from "../ui/dropped";
import { ErrorNotice } from "../ui/Notice";
import { Header } from "./Header";

function Failures() {
  const [load, file] = [loadFailure.value, fileFailure.value];
  return (
    <>
      {load && (
        <ErrorNotice
          title={`Could not load ${load.choice.name}.`}
          error={load.error}
          onRetry={load.choice.published && (() => choose(load.choice))}
          onDismiss={() => {
            loadFailure.value = undefined;
          }}
        />
      )}
      {file && (
        <ErrorNotice
          {...file}
          onDismiss={() => {
            fileFailure.value = undefined;
          }}
        />
      )}
    </>
  );
}

function dropFailed(error: unknown): void {
  fileFailure.value = { error };
}

/** Identify and How it works: the editor, and beside it whichever is open. */
function Workspace() {
  const teaching = view.value === "how-it-works";
  return (
    <DropZone
      class={teaching ? "workspace teaching" : "workspace"}
      hidden={!showsEditor.value}
      prompt="Drop source files, folders or a model"
      onFiles={openFiles}
      onError={dropFailed}
    >
      <div class="texts" tabIndex={-1}>
        {!teaching && <FilesTable />}
        <div class="panes">
          <EditorPane onFiles={openFiles}>
            <TintKey />
          </EditorPane>
          <NearestFile />
        </div>
      </div>
      {teaching ? <LessonView /> : <Results />}
    </DropZone>
  );
}

function Footer() {
  return (
    <footer class="footer muted">
      <span>Everything runs in this browser: your code is never sent anywhere.</span>
      {worksOffline.value && <span>Works offline.</span>}
      <span class="caveat">Style is a clue, never proof.</span>
    </footer>
  );
}

function App() {
  const classOpened = useRef(false);
  classOpened.current ||= view.value === "class";
  return (
    <>
      <Header />
      <main>
        <Failures />
        <div id="panel" role="tabpanel" aria-labelledby={`tab-${view.value}`}>
          <Workspace />
          {view.value === "compare" && <CompareView />}
          {/* Once opened it is hidden rather than removed, so that it is found as it was left. */}
          <div class="class-view" hidden={view.value !== "class"}>
            {classOpened.current && <ClassView />}
          </div>
        </div>
      </main>
      <Footer />
    </>
  );
}

/** Files that miss a drop zone must not replace the page, and the user's text with it. */
function catchStrayFiles(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type === "drop" && showsEditor.value)
    droppedFiles(event.dataTransfer).then(openFiles, dropFailed);
}

/** A paste is meant for the editor, also when a button has the focus. */
function catchStrayPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain");
  if (!text || event.defaultPrevented || !showsEditor.value) return;
  event.preventDefault();
  setCode(text);
  editor.focus();
}

/** When a control goes by its own doing, the nearest part of the view that can take the focus does. */
function keepFocus(root: Element): void {
  let path: EventTarget[] = [];
  root.addEventListener("focusin", (event) => {
    path = event.composedPath();
  });
  new MutationObserver(() => {
    if (document.activeElement !== document.body || (path[0] as Element | undefined)?.isConnected) return;
    const heir = (path as HTMLElement[]).find((box) => box.isConnected && box.matches?.("[tabindex='-1']"));
    path = [];
    heir?.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}

export function draw(): void {
  addEventListener("paste", catchStrayPaste);
  addEventListener("dragover", catchStrayFiles);
  addEventListener("drop", catchStrayFiles);
  const root = document.getElementById("app");
  if (!root) return;
  root.replaceChildren();
  keepFocus(root);
  render(<App />, root);
}

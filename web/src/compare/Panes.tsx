import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { SourceSpan } from "../../engine/calls";
import { utf16Spans } from "../../engine/offsets";
import type { Share } from "../../engine/shares";
import { ClearButton, Code } from "../editor/Code";
import { shared } from "../editor/code-view";
import { type Doc, isBlank } from "../editor/doc";
import type { Editor } from "../editor/editor";
import { setTints } from "../editor/tints";
import { DropZone, FileButton } from "../ui/DropZone";
import { contrast, lineUp, shadings } from "./answer";
import { fail, openKnown, openMystery } from "./files";
import {
  addToShown,
  drawnFile,
  isVeiled,
  knownEditor,
  mysteryEditor,
  named,
  people,
  removeShownFile,
  removeShownPerson,
  rename,
  show,
  shown,
} from "./people";

/** What the two tints stand for. */
function sides(): [string, string] {
  const evidence = lineUp.value?.evidence;
  return evidence ? [`like ${evidence.author}`, `like ${evidence.rival}`] : ["alike", "unlike"];
}

/** The passages of a file that the other side has too. */
function sharedSpans(doc: Doc): SourceSpan[] {
  if (!contrast.value) return [];
  const { mystery, person, pair } = contrast.value;
  return (pair.sharedSpans[[mystery, ...person.files].indexOf(doc)] ?? []).map(utf16Spans(doc.text));
}

function Text({ editor, children }: { editor: Editor; children: ComponentChildren }) {
  const doc = editor.doc.value;
  const shading = shadings.value.find(({ file }) => file.id === doc.id);
  const [favoured, other] = sides();
  useLayoutEffect(() => {
    // Tints of an earlier text move along with the edits until fresh ones come.
    if (shading && shading.file !== doc) return;
    const describe = ({ share }: Share) => `This is ${share > 0 ? favoured : other}`;
    editor.view.dispatch({ effects: setTints.of(shading && { shares: shading.shares, describe }) });
  }, [shading, doc.id]);
  useLayoutEffect(() => shared.show(editor.view, sharedSpans(doc)), [contrast.value, doc.id]);
  return <Code editor={editor}>{children}</Code>;
}

function TintKey() {
  const [favoured, other] = sides();
  const hasShared = contrast.value?.pair.sharedSpans.some((spans) => spans.length > 0);
  if (shadings.value.length === 0 && !hasShared) return null;
  return (
    <p class="tint-key row">
      {shadings.value.length > 0 && (
        <>
          <span class="tint for clip">{favoured}</span>
          <span class="tint against clip">{other}</span>
        </>
      )}
      {lineUp.value && shadings.value.length > 0 && (
        <span class="template-line" title="Lines that recur in the leader's files, which anyone could paste">
          template
        </span>
      )}
      {hasShared && <span class="shared">shared text</span>}
    </p>
  );
}

export function MysteryPane() {
  return (
    <DropZone class="card pane" prompt="Drop the mystery program" onFiles={openMystery} onError={fail}>
      <div class="pane-head">
        {/* Never the file's name, which may be its writer's. */}
        <h2 class="clip">Mystery program</h2>
        <FileButton class="button quiet" choose="file" testId="mystery-file" onFiles={openMystery}>
          Open<span class="wordy"> a file</span>…
        </FileButton>
        <ClearButton editor={mysteryEditor} />
      </div>
      <Text editor={mysteryEditor}>
        <TintKey />
      </Text>
    </DropZone>
  );
}

function FilePicker() {
  const { person, place, file } = shown.value;
  // While the room guesses, the other files would show whose was drawn.
  const hasSeveral = person.files.length > 1 && !(isVeiled.value && drawnFile.value);
  return (
    <div class="file-picker">
      {hasSeveral && (
        <select
          aria-label="File"
          value={place}
          onChange={({ currentTarget }) => show(person.id, Number(currentTarget.value))}
        >
          {person.files.map(({ id, name }, i) => (
            <option key={id} value={i}>
              {name.split("/").at(-1) || `File ${i + 1} of ${person.files.length}`}
              {id === drawnFile.value && " (drawn, so set aside)"}
            </option>
          ))}
        </select>
      )}
      <button
        type="button"
        class="button quiet"
        disabled={isBlank(file)}
        onClick={() => {
          addToShown([]);
          knownEditor.view.focus();
        }}
      >
        Paste another
      </button>
      {hasSeveral && (
        <button type="button" class="button quiet" onClick={removeShownFile}>
          Remove file
        </button>
      )}
    </div>
  );
}

export function KnownPane() {
  const { person } = shown.value;
  const name = named.value[people.value.indexOf(person)]?.name;
  return (
    <DropZone class="card pane" prompt={`Drop files by ${name}`} onFiles={openKnown} onError={fail}>
      <div class="pane-head">
        <label class="known-by">
          <strong>Code by</strong>
          <input
            value={person.name}
            placeholder={name}
            autocomplete="off"
            onInput={({ currentTarget }) => rename(currentTarget.value)}
          />
        </label>
        <FileButton class="button quiet" testId="known-files" onFiles={openKnown}>
          Open<span class="wordy"> files</span>…
        </FileButton>
        <button type="button" class="button quiet" aria-label={`Remove ${name}`} onClick={removeShownPerson}>
          Remove
        </button>
      </div>
      <Text editor={knownEditor}>
        <FilePicker />
      </Text>
    </DropZone>
  );
}

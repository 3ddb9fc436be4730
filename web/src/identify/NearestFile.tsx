import type { EditorView } from "@codemirror/view";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Similar } from "../../engine/calls";
import { utf16Spans } from "../../engine/offsets";
import { Mount } from "../editor/Code";
import { scrollTo, shared, spotlight } from "../editor/code-view";
import { newDoc } from "../editor/doc";
import { Editor, editor } from "../editor/editor";
import { count } from "../ui/format";
import { explanation } from "./answer";

const nearest = new Editor({ label: "Nearest file" });

function Comparison({ query, similar }: { query: string; similar: Similar }) {
  const viewer = nearest.view;
  const overlaps = useMemo(() => {
    const [inQuery, inSource] = [utf16Spans(query), utf16Spans(similar.text)];
    return similar.shared.map(({ query, source }) => ({
      query: inQuery(query),
      source: inSource(source),
    }));
  }, [query, similar]);
  const [step, setStep] = useState(-1);

  /** Lights a shared span on both sides. */
  function link(index: number, ...scroll: EditorView[]): void {
    const overlap = overlaps[index];
    for (const [view, span] of [
      [editor, overlap?.query],
      [viewer, overlap?.source],
    ] as const) {
      spotlight.show(view, span ? [span] : []);
      if (span && scroll.includes(view)) scrollTo(view, span);
    }
  }

  useEffect(() => nearest.hold(newDoc(similar.text, { name: similar.file })), [similar.text]);

  useEffect(() => {
    shared.show(
      editor,
      overlaps.map(({ query }) => query),
    );
    shared.show(
      viewer,
      overlaps.map(({ source }) => source),
    );
    setStep(-1);
    const listening = new AbortController();
    for (const [view, other] of [
      [editor, viewer],
      [viewer, editor],
    ] as const) {
      let pointed = -1;
      const point = ({ target }: Event) => {
        const index = Number((target as Element).closest<HTMLElement>("[data-shared]")?.dataset.shared ?? -1);
        if (index !== pointed) link(index, other);
        pointed = index;
      };
      view.contentDOM.addEventListener("mousemove", point, listening);
      view.contentDOM.addEventListener("mouseleave", point, listening);
    }
    return () => {
      listening.abort();
      shared.show(editor, []);
      link(-1);
    };
  }, [overlaps]);

  return (
    <>
      <Mount editor={nearest} />
      <div class="pane-foot row spread">
        <p>
          By {similar.author} · similarity {similar.similarity.toFixed(2)}
          <br />
          <span class="shared">{count(overlaps.length, "shared span")}</span>
        </p>
        <button
          type="button"
          class="button quiet"
          disabled={overlaps.length === 0}
          onClick={() => {
            const next = (step + 1) % overlaps.length;
            setStep(next);
            link(next, editor, viewer);
          }}
        >
          Next span
        </button>
      </div>
    </>
  );
}

/** The nearest training files, beside the editor, where the model holds their text. */
export function NearestFile() {
  const [wanted, setWanted] = useState("");
  const evidence = explanation.value;
  const files = evidence?.similar ?? [];
  const similar = files.find(({ file }) => file === wanted) ?? files[0];
  if (!evidence || !similar) return null;
  return (
    <section class="card pane nearest-file" aria-label="Nearest training file">
      <div class="pane-head">
        <h2>Nearest file</h2>
        <select
          aria-label="Training file"
          value={similar.file}
          onChange={(event) => setWanted(event.currentTarget.value)}
        >
          {files.map(({ file }) => (
            <option key={file} value={file}>
              {file}
            </option>
          ))}
        </select>
      </div>
      <Comparison query={evidence.text} similar={similar} />
    </section>
  );
}

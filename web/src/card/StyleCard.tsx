import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { fileName } from "../editor/doc";
import { type Editor, pauseAfter, reader } from "../editor/editor";
import { live } from "../state/live";
import { ErrorNotice } from "../ui/Notice";
import { Card, type Drawn } from "./Card";

/** The style card of an editor's text. */
export function StyleCard({ editor, title }: { editor: Editor; title: string }) {
  const drawn = useSignal<{ id: number; card: Drawn | null } | undefined>(undefined);
  const drawing = useMemo(
    () =>
      live(() => {
        const doc = editor.doc.value;
        return async (stale) => {
          await pauseAfter(doc);
          if (stale()) return;
          const { value } = await reader.call("card", { name: fileName(doc) }, { inputs: [doc.text] });
          if (!stale()) drawn.value = { id: doc.id, card: value && { ...value, text: doc.text } };
        };
      }),
    [editor],
  );
  useEffect(() => drawing.stop, [drawing]);
  const error = drawing.error.value;
  if (error !== undefined)
    return <ErrorNotice title="Could not make the style card." error={error} onRetry={drawing.retry} />;
  if (drawn.value?.id !== editor.doc.value.id)
    return <p class="card muted small card-wait">Reading this code's habits…</p>;
  return drawn.value.card && <Card card={drawn.value.card} view={editor.view} title={title} />;
}

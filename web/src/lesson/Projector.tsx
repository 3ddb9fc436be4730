// The lesson for a room: large type, and nothing to scroll.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { disguise, disguises } from "./state";

const slides = {
  all: "All steps",
  1: "1 Tokens",
  2: "2 Features",
  3: "3 Weights",
  4: "4 Neighbours",
  disguise: "Disguise",
};
type Slide = keyof typeof slides;
const order: Slide[] = ["all", 1, 2, 3, 4, "disguise"];

/** What the projector shows, if it is on. */
export const slide = signal<Slide>();

function show(next?: Slide): void {
  slide.value = next;
  scrollTo(0, 0);
}

/** A clicker sends the page keys. The arrows and Escape are the editor's or the slider's while that has the focus. */
function onKey(event: KeyboardEvent): void {
  const isFree = !(event.target as Element).closest(".cm-editor, select, [type=range]");
  const arrows = isFree ? { ArrowRight: 1, ArrowLeft: -1 } : {};
  const step = ({ PageDown: 1, PageUp: -1, ...arrows } as Record<string, number>)[event.key];
  if (!slide.value) return;
  if (event.key === "Escape" && isFree) show();
  if (!step) return;
  event.preventDefault();
  event.stopPropagation();
  show(order[order.indexOf(slide.value) + step] ?? slide.value);
}

export function ProjectorBar({ model }: { model: string | undefined }) {
  useEffect(() => {
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, []);
  const on = slide.value !== undefined;
  const done = disguises.flatMap(({ key, done }) => (disguise.value[key] ? done : []));
  return (
    <div class="row projector-bar">
      {on &&
        order.map((name) => (
          <button
            key={name}
            type="button"
            class="button quiet"
            aria-pressed={slide.value === name}
            onClick={() => show(name)}
          >
            {slides[name]}
          </button>
        ))}
      <span class="muted small clip">
        {model && `Steps of: ${model}`} {done.length > 0 && <mark>in disguise: {done.join(", ")}</mark>}
      </span>
      <button type="button" class="button" onClick={() => show(on ? undefined : "all")}>
        {on ? "Leave" : "Projector mode"}
      </button>
    </div>
  );
}

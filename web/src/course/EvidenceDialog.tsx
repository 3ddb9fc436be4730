import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { RowQuery } from "../../engine/calls";
import { useBackToClose } from "./back";

/** The incidents as they were listed when one was opened, so that deciding on one moves none. */
export interface Tour {
  stops: RowQuery[];
  at: number;
  /** Another submission, which the teacher went to from there. */
  detour?: RowQuery;
}

interface Props {
  /** None while the dialog is closed. */
  tour: Signal<Tour | undefined>;
  children: (query: RowQuery, go: (to: RowQuery) => void) => ComponentChildren;
}

const moves: Record<string, number> = { n: 1, ArrowRight: 1, p: -1, ArrowLeft: -1 };

export function EvidenceDialog({ tour, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const { stops = [], at = 0, detour } = tour.value ?? {};
  const shown = detour ?? stops[at];
  useLayoutEffect(() => {
    if (!shown) return;
    dialog.current?.showModal();
    dialog.current?.scrollTo(0, 0);
    // A button that led to another submission is about to go.
    if (!document.activeElement?.closest(".dialog-bar")) dialog.current?.focus();
  }, [shown]);
  useBackToClose(shown !== undefined, () => dialog.current?.close());
  const move = (by: number) => {
    tour.value = { stops, at: (at + by + stops.length) % stops.length };
  };
  const go = (to: RowQuery) => {
    tour.value = { stops, at, detour: to };
  };
  const step = (label: string, by: number, keys: string) =>
    stops.length > 1 && (
      <button type="button" class="button" aria-keyshortcuts={keys} onClick={() => move(by)}>
        {label}
      </button>
    );
  return (
    <dialog
      ref={dialog}
      class="evidence-dialog"
      aria-label="Evidence"
      tabIndex={-1}
      onClose={() => {
        tour.value = undefined;
      }}
      onClickCapture={({ target }) => {
        const button = (target as Element).closest<HTMLElement>("[data-row]");
        if (button) go({ row: Number(button.dataset.row) });
      }}
      onKeyDown={({ key, target, altKey, ctrlKey, metaKey }) => {
        const isTyping = (target as Element).closest("input, textarea, select, .scrolling");
        if (moves[key] && stops.length > 1 && !isTyping && !altKey && !ctrlKey && !metaKey) move(moves[key]);
      }}
    >
      <div class="row dialog-bar">
        <span class="small muted" role="status">
          {stops.length > 1 ? `Incident ${at + 1} of ${stops.length}. Keys: ← and →` : "Evidence"}
        </span>
        {step("Previous", -1, "p ArrowLeft")}
        {step("Next", 1, "n ArrowRight")}
        <button type="button" class="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </div>
      <div class="report">{shown && children(shown, go)}</div>
    </dialog>
  );
}

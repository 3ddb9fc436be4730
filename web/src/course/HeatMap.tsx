import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { HeatMapQuery } from "../../engine/calls";
import type { Core } from "../../engine/core";
import { Checkbox, Rendered } from "../ui/controls";
import { count, number } from "../ui/format";
import { ErrorNotice } from "../ui/Notice";
import { useAnswer } from "./answer";

/** Students on a page. Laying out a whole large class at once would freeze the window. */
const SIZE = 25;

const cellsIn = (box?: Element | null) => Array.from(box?.querySelectorAll<HTMLElement>("button.cell") ?? []);

/** The cell that an arrow key leads to, past any empty places. */
function neighbour(cell: HTMLElement, key: string): HTMLElement | undefined {
  const inRow = cellsIn(cell.closest("tr"));
  const column = (of: Element) => of.closest("td")?.cellIndex;
  const inColumn = cellsIn(cell.closest("tbody")).filter((other) => column(other) === column(cell));
  const moves: Record<string, HTMLElement | undefined> = {
    ArrowLeft: inRow[inRow.indexOf(cell) - 1],
    ArrowRight: inRow[inRow.indexOf(cell) + 1],
    ArrowUp: inColumn[inColumn.indexOf(cell) - 1],
    ArrowDown: inColumn[inColumn.indexOf(cell) + 1],
    Home: inRow[0],
    End: inRow.at(-1),
  };
  return moves[key];
}

/** The cells are one tab stop, and the arrow keys move it. */
function moveFocus(event: KeyboardEvent): void {
  const cell = (event.target as Element).closest<HTMLElement>("button.cell");
  const next = cell && neighbour(cell, event.key);
  if (!next || event.altKey) return;
  event.preventDefault();
  [cell.tabIndex, next.tabIndex] = [-1, 0];
  next.focus();
}

function Pages({ start, total, onTurn }: { start: number; total: number; onTurn: (start: number) => void }) {
  const turn = (label: string, to: number) => {
    const possible = to >= 0 && to < total;
    return (
      <button type="button" class="button" aria-disabled={!possible} onClick={() => possible && onTurn(to)}>
        {label}
      </button>
    );
  };
  return (
    <div class="row pages">
      <span class="small muted" role="status">
        {total > SIZE && `${number(start + 1)}–${number(Math.min(start + SIZE, total))} of `}
        {count(total, "student")}
      </span>
      {total > SIZE && turn("Previous", start - SIZE)}
      {total > SIZE && turn("Next", start + SIZE)}
    </div>
  );
}

export function HeatMap({ core, about }: { core: Core; about: unknown }) {
  const [query, setQuery] = useState<HeatMapQuery>({ name: "", onlyCases: false, start: 0, size: SIZE });
  const change = (changes: Partial<HeatMapQuery>) => setQuery({ ...query, start: 0, ...changes });
  const { value, error, retry } = useAnswer(core, "heatMap", query, about);
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    for (const cell of cellsIn(panel.current).slice(1)) cell.tabIndex = -1;
  }, [value?.html]);
  return (
    <section class="panel" ref={panel} onKeyDownCapture={moveFocus}>
      <h2>The whole class</h2>
      <p class="aside">Open any cell for its evidence. The arrow keys move between cells.</p>
      <div class="row heat-tools">
        <input
          type="search"
          aria-label="Find a student"
          placeholder="Find a student"
          value={query.name}
          onInput={({ currentTarget }) => change({ name: currentTarget.value })}
        />
        <Checkbox checked={query.onlyCases} onChange={(onlyCases) => change({ onlyCases })}>
          Only the cases
        </Checkbox>
        {value && <Pages start={value.start} total={value.students} onTurn={(start) => change({ start })} />}
      </div>
      {error !== undefined && <ErrorNotice error={error} onRetry={retry} />}
      {value && <Rendered class="stack" html={value.html} />}
    </section>
  );
}

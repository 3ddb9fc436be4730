import { useMemo, useState } from "preact/hooks";
import type { FileRow } from "../../engine/calls";
import { origin } from "../editor/editor";
import { LINKS_NOTE } from "../ui/dropped";
import { count, number, probability, withMethod } from "../ui/format";
import { ProgressBar } from "../ui/ProgressBar";
import { saveCsv } from "../ui/save";
import { VerdictBadge } from "../ui/VerdictBadge";
import { files, showFile } from "./files";
import { giveUp, isCurrent, type Table, table, tableProgress } from "./table";

const columns = { file: "File", verdict: "Verdict", author: "Best candidate", probability: "Probability" };
type Column = keyof typeof columns;

/** Rows drawn at first, and added by each "Show more". */
const PAGE = 100;

const verdictOrder = ["match", "unsure", "unknown"];

function sorted(rows: FileRow[], column: Column, descending: boolean): FileRow[] {
  const collator = new Intl.Collator(undefined, { numeric: true });
  const compare = (a: FileRow, b: FileRow) => {
    if (column === "probability") return a.probability - b.probability;
    if (column === "verdict") return verdictOrder.indexOf(a.verdict) - verdictOrder.indexOf(b.verdict);
    return collator.compare(a[column], b[column]);
  };
  return rows.toSorted(descending ? (a, b) => compare(b, a) : compare);
}

function close(): void {
  files.value = undefined;
}

function Rows({ table: { rows: unsorted, skipped, choice, method, csv, core } }: { table: Table }) {
  const [order, setOrder] = useState<{ column: Column; descending: boolean }>({
    column: "file",
    descending: false,
  });
  const [shown, setShown] = useState(PAGE);
  const rows = useMemo(() => sorted(unsorted, order.column, order.descending), [unsorted, order]);
  const hasFolder = files.value?.all.some(({ path }) => path.includes("/"));
  const open = ({ file, index }: FileRow) =>
    showFile(file, async () => (await core.call("fileText", { index })).value);
  const save = () => saveCsv("whowrote.csv", csv);
  return (
    <>
      <div class="pane-head">
        <h2 class="clip">
          {count(rows.length, "file")} <span class="muted">· {withMethod(choice.name, method)}</span>
        </h2>
        <button type="button" class="button quiet" onClick={save}>
          Save CSV
        </button>
        <button type="button" class="button quiet" onClick={close}>
          Close
        </button>
      </div>
      <div class="files-scroll">
        {skipped.length > 0 && (
          <details class="small">
            <summary>{number(skipped.length)} skipped</summary>
            <ul>
              {skipped.slice(0, PAGE).map(({ path, reason }) => (
                <li key={path}>
                  {path}: {reason}
                </li>
              ))}
              {skipped.length > PAGE && <li>and {number(skipped.length - PAGE)} more</li>}
            </ul>
          </details>
        )}
        <table class="table">
          <thead>
            <tr>
              {(Object.keys(columns) as Column[]).map((column) => {
                const active = order.column === column;
                return (
                  <th
                    key={column}
                    class={column === "probability" ? "number" : undefined}
                    aria-sort={active ? (order.descending ? "descending" : "ascending") : undefined}
                  >
                    <button
                      type="button"
                      onClick={() => setOrder({ column, descending: active && !order.descending })}
                    >
                      {columns[column]}
                      <span aria-hidden="true">{active ? (order.descending ? " ↓" : " ↑") : ""}</span>
                    </button>
                  </th>
                );
              })}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, shown).map((row) => (
              <tr key={row.index} aria-current={origin.value.name === row.file}>
                <td>
                  <button type="button" class="link" onClick={() => open(row)}>
                    {row.file}
                  </button>
                </td>
                <td>
                  <VerdictBadge verdict={row.verdict} />
                </td>
                <td class={row.verdict === "match" ? undefined : "muted"}>
                  {{ match: row.author, unsure: `nearest: ${row.author}`, unknown: "" }[row.verdict]}
                </td>
                <td class="number">{row.verdict === "match" && probability(row.probability)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {hasFolder && <p class="muted small">{LINKS_NOTE}</p>}
        {shown < rows.length && (
          <button type="button" class="button quiet" onClick={() => setShown(shown + PAGE)}>
            Show more
          </button>
        )}
      </div>
    </>
  );
}

/** While other files are read or another model loads, the table waits out of sight, in case that fails. */
export function FilesTable() {
  if (!files.value) return null;
  return (
    <section class={isCurrent.value ? "card pane files" : "card"} aria-label="Files">
      {!isCurrent.value && <ProgressBar progress={tableProgress.value} onCancel={giveUp} />}
      <div class="rows" hidden={!isCurrent.value}>
        {table.value && <Rows table={table.value} />}
      </div>
    </section>
  );
}

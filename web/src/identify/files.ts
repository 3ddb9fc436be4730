// Files that the user drops or opens: one goes into the editor, several into a table.

import { signal } from "@preact/signals";
import type { TreeSkip } from "../../engine/calls";
import { Cancelled, Failure } from "../../engine/errors";
import { onNewText, reader, setCode } from "../editor/editor";
import { clearFailures, fileFailure } from "../state/failures";
import { openModelFile } from "../state/models";
import { view } from "../state/view";
import { type Dropped, sift } from "../ui/dropped";

export interface Files {
  all: Dropped[];
  skipped: TreeSkip[];
}

/** What the table is to show. */
export const files = signal<Files>();

/** Counts what the user has put or asked into the editor, so that a slow file does not replace a later text. */
let turns = 0;
onNewText(() => turns++);

/** Shows the text that `read` gives, if it gives one. */
export async function showFile(name: string, read: () => Promise<string | undefined>): Promise<void> {
  const turn = ++turns;
  clearFailures();
  try {
    const text = await read();
    if (text !== undefined && turn === turns) setCode(text, { name });
  } catch (error) {
    if (!(error instanceof Cancelled)) fileFailure.value = { title: `Could not open ${name}.`, error };
  }
}

/** Files that are too much for the page leave the table as it was. */
async function showTable(dropped: Dropped[]): Promise<void> {
  try {
    files.value = { all: dropped, skipped: (await sift(reader.call, dropped)).skipped };
    view.value = "identify";
  } catch (error) {
    fileFailure.value = { error };
  }
}

function openFile(only: Dropped): Promise<void> {
  const name = only.path;
  return showFile(name, async () => {
    if ((await reader.call("isArchive", { name })).value) return void showTable([only]);
    const [skip] = (await sift(reader.call, [only])).skipped;
    if (skip) throw new Failure(skip.reason);
    return (await reader.call("decode", { name }, { inputs: [only.file] })).value;
  });
}

export function openFiles(dropped: Dropped[]): void {
  clearFailures();
  const [only] = dropped.length === 1 ? dropped : [];
  if (!only) void showTable(dropped);
  else if (/\.model$/i.test(only.path)) void openModelFile(only);
  else void openFile(only);
}

// The table of several files. It has a worker of its own, so the editor stays live meanwhile.

import { computed, effect, signal } from "@preact/signals";
import type { FileTable, Method } from "../../engine/calls";
import { Core } from "../../engine/core";
import { Cancelled, Failure } from "../../engine/errors";
import type { Progress } from "../../engine/messages";
import { beforeDemo } from "../demo/state";
import { full } from "../site/programs";
import { fileFailure } from "../state/failures";
import { type Choice, model } from "../state/models";
import { type Files, files } from "./files";

export interface Table extends FileTable {
  files: Files;
  /** The model that judged them. */
  choice: Choice;
  method: Method;
  csv: Uint8Array<ArrayBuffer>;
  /** It holds the files' texts. */
  core: Core;
}

/** The last table that was made. It stays until the next one is, in case that fails. */
export const table = signal<Table>();
export const tableProgress = signal<Progress>({ stage: "Waiting for a model", done: 0, total: 0 });

/** The demo's model was not picked for the user's files, so it does not judge them. */
const judge = computed(() => beforeDemo.value?.choice ?? model.value?.choice);

export const isCurrent = computed(
  () => table.value?.files === files.value && table.value?.choice === judge.value,
);

function onProgress(progress: Progress): void {
  tableProgress.value = progress;
}

function setTable(next?: Table): void {
  table.peek()?.core.cancel();
  table.value = next;
}

/** Gives up on the table that is being made, and goes back to the files before, if there were any. */
export function giveUp(): void {
  files.value = table.value?.files === files.value ? undefined : table.value?.files;
}

async function identifyAll(core: Core, dropped: Files, choice: Choice): Promise<Table> {
  onProgress({ stage: "Reading files", done: 0, total: 0 });
  const { value, bytes } = await core.call("identifyFiles", null, { onProgress });
  const [skip] = value.skipped;
  if (value.rows.length === 0)
    throw new Failure(`No source files were found${skip ? `. ${skip.path}: ${skip.reason}` : ""}`);
  const { method } = (await core.call("info", null)).value;
  return { ...value, files: dropped, choice, method, csv: bytes, core };
}

effect(() => {
  const [dropped, choice] = [files.value, judge.value];
  if (!dropped) setTable();
  if (!dropped || !choice || isCurrent.peek()) return undefined;
  const core = new Core(full, async (call) => {
    await choice.setup(call);
    const withheld = Object.fromEntries(dropped.skipped.map(({ path, reason }) => [path, reason]));
    const inputs = dropped.all.map(({ path, file }) => (Object.hasOwn(withheld, path) ? "" : file));
    await call("listFiles", { paths: dropped.all.map(({ path }) => path), withheld }, { inputs, onProgress });
  });
  identifyAll(core, dropped, choice).then(setTable, (error) => {
    if (error instanceof Cancelled) return;
    fileFailure.value = { title: "Could not identify the files.", error };
    giveUp();
  });
  return () => {
    if (table.peek()?.core !== core) core.cancel();
  };
});

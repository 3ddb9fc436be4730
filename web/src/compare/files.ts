// Files that the user drops or opens, the draw, and the synthetic example.

import { signal } from "@preact/signals";
import type { TreeSkip } from "../../engine/calls";
import { Cancelled, Failure } from "../../engine/errors";
import type { Call } from "../../engine/thread";
import { fileName, isBlank, newDoc } from "../editor/doc";
import { openView } from "../state/view";
import { type Dropped, sift } from "../ui/dropped";
import { core, stopRehearsing } from "./answer";
import { addPeople, addToShown, drawable, mystery, mysteryEditor } from "./people";

export const failure = signal<unknown>();
/** What the last drop left out. */
export const skipped = signal<TreeSkip[]>([]);

export function fail(error: unknown): void {
  if (!(error instanceof Cancelled)) failure.value = error;
}

function attempt(work: () => Promise<void>): void {
  failure.value = undefined;
  skipped.value = [];
  work().catch(fail);
}

async function read(call: "readFiles" | "readPeople", dropped: Dropped[], areSeveral = false) {
  const { kept, skipped: tooLarge } = await sift(core.call, dropped);
  const paths = kept.map(({ path }) => path);
  const { value } = await core.call(call, { paths, areSeveral }, { inputs: kept.map(({ file }) => file) });
  const leftOut = [...tooLarge, ...value.skipped];
  const [skip] = leftOut;
  const files = value.people.flatMap(({ files }) => files);
  if (files.length === 0)
    throw new Failure(
      skip ? `No code was found: ${skip.path} was left out (${skip.reason}).` : "No code was found.",
    );
  skipped.value = leftOut;
  return { people: value.people, files };
}

export const openPeople = (dropped: Dropped[], areSeveral = false) =>
  attempt(async () => {
    stopRehearsing();
    addPeople((await read("readPeople", dropped, areSeveral)).people);
  });

export const openKnown = (dropped: Dropped[]) =>
  attempt(async () => addToShown((await read("readFiles", dropped)).files));

export const openMystery = (dropped: Dropped[]) =>
  attempt(async () => {
    const [file, ...more] = (await read("readFiles", dropped)).files;
    if (more.length > 0)
      throw new Failure(
        "The mystery program is one file.",
        "Drop known files on a person, or on the row of people.",
      );
    mysteryEditor.set(newDoc(file?.text, file));
  });

/** Makes a known file the mystery, without its writer's name. `at` is its place among the drawable, from 0 up to 1. */
async function drawAt(at: number): Promise<void> {
  const lot = drawable.value[Math.floor(at * drawable.value.length)];
  if (!lot) return;
  const { person, file } = lot;
  const args = { name: fileName(file), writer: person.name };
  const { value } = await core.call("hideWriter", args, { inputs: [file.text] });
  const wasOwn = !isBlank(mystery.value) && !mystery.value.drawn;
  mysteryEditor.set(newDoc(value, { ...file, drawn: { person: person.id, file: file.id } }));
  if (wasOwn) mysteryEditor.offerUndo("The draw replaced your program.", "Undo");
}

export const draw = () => attempt(() => drawAt(Math.random()));

/** Lines up the class that a worker has read, in the Compare view. */
export function openClass(call: Call): void {
  stopRehearsing();
  openView("compare");
  attempt(async () => addPeople((await call("classPeople", null)).value));
}

/** Where among the example's files the first mystery lies. */
const EXAMPLE_LOT = 0.37;

export const openExample = () =>
  attempt(async () => {
    addPeople((await core.call("examplePeople", null)).value);
    await drawAt(EXAMPLE_LOT);
  });

// Files that the user drops or opens, and the synthetic example.

import { batch, signal } from "@preact/signals";
import type { CorpusSkip } from "../../engine/calls";
import { Cancelled, Failure } from "../../engine/errors";
import { type Dropped, sift } from "../ui/dropped";
import { core, stopRehearsing } from "./answer";
import { addPeople, addToShown, draw, setMystery } from "./people";

export const failure = signal<unknown>();
/** What the last drop left out. */
export const skipped = signal<CorpusSkip[]>([]);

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
    const { files } = await read("readFiles", dropped);
    if (files.length > 1)
      throw new Failure(
        "The mystery program is one file.",
        "Drop known files on a person, or on the row of people.",
      );
    setMystery(files[0]);
  });

/** Where among the example's files the first mystery lies. */
const EXAMPLE_LOT = 0.37;

export const openExample = () =>
  attempt(async () => {
    const { value } = await core.call("examplePeople", null);
    batch(() => {
      addPeople(value);
      draw(EXAMPLE_LOT);
    });
  });

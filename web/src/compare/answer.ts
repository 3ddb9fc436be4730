// Keeps the comparison, or the line-up, in step with the people and the mystery program.

import { computed, signal } from "@preact/signals";
import type { Pair, Pick } from "../../engine/calls";
import { Core } from "../../engine/core";
import { Shares } from "../../engine/shares";
import type { Call } from "../../engine/thread";
import { type Doc, fileName, isBlank } from "../editor/doc";
import { full } from "../site/programs";
import { loadStyle } from "../site/style-model";
import { live } from "../state/live";
import { view } from "../state/view";
import { entrants, isLineUp, isVeiled, leader, mystery, type Person, pickedPerson, shown } from "./people";

/** The mystery program beside one person's files. */
export interface Contrast {
  mystery: Doc;
  person: Person;
  pair: Pair;
}

export interface LineUp extends Pick {
  people: Person[];
}

/** How a file is to be tinted. */
export interface Shading {
  file: Doc;
  shares: Shares;
}

export const contrast = signal<Contrast>();
export const lineUp = signal<LineUp>();
export const shadings = signal<Shading[]>([]);

function forget(): void {
  contrast.value = lineUp.value = undefined;
  shadings.value = [];
}

// An answer outlasts an edit until the next one comes, but never a change of texts.
computed(() => {
  const texts = [mystery.value, ...entrants.value.flatMap(({ files }) => files)];
  return [isVeiled.value, isBlank(mystery.value), texts.map(({ id }) => id)].join();
}).subscribe(forget);

/** The people whom the worker has lined up. */
let sent: Person[] | undefined;

async function send(call: Call, group: Person[]): Promise<void> {
  const people = group.map((person) => ({ ...person, files: person.files.map(fileName) }));
  sent = undefined;
  await call("lineUp", { people }, { inputs: group.flatMap(({ files }) => files.map(({ text }) => text)) });
  sent = group;
}

export const core = new Core(full, async (call) => {
  await loadStyle(call);
  if (sent) await send(call, sent);
});

function shading(file: Doc, bytes: Uint8Array<ArrayBuffer>): Shading {
  const shares = new Shares(bytes);
  shares.convertOffsets(file.text);
  return { file, shares };
}

function pairOf(unknown: Doc, person: Person) {
  const files = [unknown, ...person.files];
  return { files, names: files.map(fileName), options: { inputs: files.map(({ text }) => text) } };
}

async function contrastWith(unknown: Doc, person: Person): Promise<Contrast> {
  const { names, options } = pairOf(unknown, person);
  return { mystery: unknown, person, pair: (await core.call("compare", { names }, options)).value };
}

async function answerPair(unknown: Doc, person: Person, known: Doc, stale: () => boolean): Promise<void> {
  const answer = await contrastWith(unknown, person);
  if (stale()) return;
  contrast.value = answer;
  const { files, names, options } = pairOf(unknown, person);
  const tinted = answer.pair.message ? [] : [unknown, known].filter((each) => files.includes(each));
  const shaded: Shading[] = [];
  for (const each of tinted) {
    const { bytes } = await core.call("explainPair", { names, file: files.indexOf(each) }, options);
    shaded.push(shading(each, bytes));
  }
  if (!stale()) shadings.value = shaded;
}

async function answerLineUp(unknown: Doc, people: Person[], rival: Person | undefined, stale: () => boolean) {
  if (sent !== people) await send(core.call, people);
  const args = { name: fileName(unknown), rival: rival?.name ?? "" };
  const { value, bytes } = await core.call("pickOut", args, { inputs: [unknown.text] });
  if (stale()) return;
  const first = people.find(({ name }) => name === value.result.candidates[0]?.author);
  lineUp.value = { ...value, people };
  shadings.value = value.evidence ? [shading(unknown, bytes)] : [];
  leader.value = first?.id;
  const answer = first && (await contrastWith(unknown, rival ?? first));
  if (!stale()) contrast.value = answer;
}

/** After about this many, more make the first line-up no faster. */
let rehearsalsLeft = 6;

/** Starts the worker and warms it up, while the user has yet to bring people. */
async function rehearse(stale: () => boolean): Promise<void> {
  for (; rehearsalsLeft > 0 && !stale(); rehearsalsLeft--) await core.call("rehearse", null);
}

export function stopRehearsing(): void {
  rehearsalsLeft = 0;
}

export const answering = live(() => {
  if (view.value !== "compare" || isVeiled.value) return undefined;
  const [unknown, people] = [mystery.value, entrants.value];
  if (isLineUp.value) {
    const rival = people.find(({ id }) => id === pickedPerson.value);
    return (stale) => answerLineUp(unknown, people, rival, stale);
  }
  const [only, known] = [people[0], shown.value.file];
  return only && !isBlank(unknown) ? (stale) => answerPair(unknown, only, known, stale) : rehearse;
});

// Keeps the comparison, or the line-up, in step with the people and the mystery program.

import { computed, signal } from "@preact/signals";
import type { Evidence, Pair, Result, StyleDot } from "../../engine/calls";
import { Core } from "../../engine/core";
import { Shares } from "../../engine/shares";
import type { Call } from "../../engine/thread";
import type { Drawn } from "../card/Card";
import { full } from "../site/programs";
import { loadStyle } from "../site/style-model";
import { live } from "../state/live";
import { view } from "../state/view";
import { entrants, isBlank, mystery, type Person, round, shown, showPerson, type Work } from "./people";

/** The mystery program beside one person's files. */
export interface Contrast {
  mystery: Work;
  person: Person;
  pair: Pair;
}

export interface LineUp {
  mystery: Work;
  people: Person[];
  dots: StyleDot[];
  leftOut: string[];
  /** Absent while there is no mystery program. */
  result?: Result;
  evidence?: Evidence;
}

/** How a file is to be tinted. */
export interface Shading {
  work: Work;
  shares: Shares;
}

export const contrast = signal<Contrast>();
export const lineUp = signal<LineUp>();
export const shadings = signal<Shading[]>([]);
/** The mystery program's style card, as clues for a room that guesses. */
export const clues = signal<Drawn>();

export const isLineUp = computed(() => entrants.value.length > 1);

/** Whether each mystery's answer waits to be revealed. */
export const guessFirst = signal(false);
export const revealed = signal<number>();
export const isVeiled = computed(
  () => guessFirst.value && isLineUp.value && !isBlank(mystery.value) && revealed.value !== round.value,
);

/** The people whom the worker has lined up. */
let sent: Person[] | undefined;

async function send(call: Call, group: Person[]): Promise<void> {
  const people = group.map(({ name, files }) => ({ name, files: files.map((work) => work.name) }));
  sent = undefined;
  await call("lineUp", { people }, { inputs: group.flatMap(({ files }) => files.map(({ text }) => text)) });
  sent = group;
}

export const core = new Core(full, async (call) => {
  await loadStyle(call);
  if (sent) await send(call, sent);
});

function shading(work: Work, bytes: Uint8Array<ArrayBuffer>): Shading {
  const shares = new Shares(bytes);
  shares.convertOffsets(work.text);
  return { work, shares };
}

function pairOf(work: Work, person: Person) {
  const works = [work, ...person.files];
  return { works, names: works.map(({ name }) => name), options: { inputs: works.map(({ text }) => text) } };
}

async function contrastWith(work: Work, person: Person): Promise<Contrast> {
  const { names, options } = pairOf(work, person);
  return { mystery: work, person, pair: (await core.call("compare", { names }, options)).value };
}

async function answerPair(work: Work, person: Person, known: Work, stale: () => boolean): Promise<void> {
  const answer = await contrastWith(work, person);
  if (stale()) return;
  contrast.value = answer;
  const { works, names, options } = pairOf(work, person);
  const tinted = answer.pair.message ? [] : [work, known].filter((each) => works.includes(each));
  const shaded: Shading[] = [];
  for (const each of tinted) {
    const { bytes } = await core.call("explainPair", { names, file: works.indexOf(each) }, options);
    shaded.push(shading(each, bytes));
  }
  if (!stale()) shadings.value = shaded;
}

/** The round whose leader the second editor has already turned to. */
let followed: number | undefined;

async function answerLineUp(
  work: Work,
  people: Person[],
  chosen: number,
  stale: () => boolean,
): Promise<void> {
  if (sent !== people) await send(core.call, people);
  const person = people.find(({ id }) => id === chosen);
  const args = { name: work.name, rival: person?.name ?? "" };
  const { value, bytes } = await core.call("pickOut", args, { inputs: [work.text] });
  if (stale()) return;
  const [result, evidence] = [
    isBlank(work) && value.dots.length > 0 ? undefined : value.result,
    value.evidence ?? undefined,
  ];
  lineUp.value = { mystery: work, people, dots: value.dots, leftOut: value.leftOut, result, evidence };
  shadings.value = evidence ? [shading(work, bytes)] : [];
  const leader = people.find(({ name }) => name === result?.candidates[0]?.author);
  // The second editor stays with someone whose code is still to come.
  if (leader && person && followed !== round.value) {
    followed = round.value;
    showPerson(leader.id);
  }
  const answer = leader && person && !stale() ? await contrastWith(work, person) : undefined;
  if (!stale()) contrast.value = answer;
}

async function giveClues({ name, text }: Work, stale: () => boolean): Promise<void> {
  const { value } = await core.call("card", { name }, { inputs: [text] });
  if (!stale()) clues.value = value ? { ...value, text } : undefined;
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
  if (view.value !== "compare") return undefined;
  const [work, people, { person, work: known }] = [mystery.value, entrants.value, shown.value];
  const [only] = people;
  if (isVeiled.value || !isLineUp.value) lineUp.value = undefined;
  if (isVeiled.value || !only || isBlank(work)) {
    contrast.value = undefined;
    shadings.value = [];
  }
  if (isVeiled.value) return (stale) => giveClues(work, stale);
  if (isLineUp.value) return (stale) => answerLineUp(work, people, person.id, stale);
  if (only && !isBlank(work)) return (stale) => answerPair(work, only, known, stale);
  return rehearse;
});

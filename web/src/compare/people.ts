// The people whose code is known, the mystery program, and what the user does to them.

import { batch, computed, signal } from "@preact/signals";
import type { StyleFile, StylePerson } from "../../engine/calls";
import { type Doc, isBlank, newDoc } from "../editor/doc";
import { Editor } from "../editor/editor";

export interface Person {
  id: number;
  name: string;
  /** Never empty. */
  files: Doc[];
}

let lastId = 0;
const newPerson = (name = ""): Person => ({ id: ++lastId, name, files: [newDoc()] });
export const isUnused = ({ name, files }: Person) => name === "" && files.every(isBlank);

/** Never empty: the second editor always belongs to somebody. */
export const people = signal([newPerson()]);

export const mysteryEditor = new Editor({
  label: "Mystery program",
  invitation: "Paste or drop the program in question",
});
export const mystery = mysteryEditor.doc;

/** The known file that was drawn as the mystery. It is set aside for as long as that is on screen. */
export const drawnFile = computed(() => mystery.value.drawn?.file);

/** Everyone, with a name that no one else has and the files that count. */
export const named = computed(() => {
  const taken = new Set<string>();
  return people.value.map((person, i): Person => {
    const wanted = person.name.trim() || `Person ${i + 1}`;
    let name = wanted;
    for (let n = 2; taken.has(name); n++) name = `${wanted} (${n})`;
    taken.add(name);
    const files = person.files.filter((file) => !isBlank(file) && file.id !== drawnFile.value);
    return { id: person.id, name, files };
  });
});

/** Those who have any code. */
export const entrants = computed(() => named.value.filter(({ files }) => files.length > 0));
export const isLineUp = computed(() => entrants.value.length > 1);

/** Whether each mystery's answer waits to be revealed. */
export const guessFirst = signal(false);
const revealed = signal<number>();
export const isVeiled = computed(
  () => guessFirst.value && isLineUp.value && !isBlank(mystery.value) && revealed.value !== mystery.value.id,
);

/** Whom the user has turned to since the mystery came, and the place of which file. */
const picked = signal<{ person: number; file: number }>();
export const pickedPerson = computed(() => picked.value?.person);
/** Who comes first in the line-up. */
export const leader = signal<number>();

/** What the second editor holds: the user's pick, or else the leader's first file. */
export const shown = computed(() => {
  const id = picked.value?.person ?? (isVeiled.value ? undefined : leader.value);
  const person = people.value.find((person) => person.id === id) ?? (people.value[0] as Person);
  const place = Math.max(0, Math.min(picked.value?.file ?? 0, person.files.length - 1));
  return { person, place, file: person.files[place] as Doc };
});

export function show(person: number, file = 0): void {
  picked.value = { person, file };
}

export function showFile(id: number, file: Doc): void {
  show(id, people.value.find((person) => person.id === id)?.files.indexOf(file));
}

/** The second editor stays only where code is still to come, or there is no one else to turn to. */
function forgetPick(): void {
  if (isLineUp.value && !isBlank(shown.value.file)) picked.value = undefined;
}
mysteryEditor.onNewText(forgetPick);

export function setGuessFirst(isOn: boolean): void {
  batch(() => {
    guessFirst.value = isOn;
    revealed.value = undefined;
    forgetPick();
  });
}

export function reveal(): void {
  batch(() => {
    revealed.value = mystery.value.id;
    forgetPick();
  });
}

/** Brings back what the last removal took, until the next change. */
export const undo = signal<{ removed: string; run(): void }>();
mystery.subscribe(() => {
  undo.value = undefined;
});

/** Makes a change that removes something, and offers to take it back. */
function removing(removed: string, change: () => void): void {
  const before = { people: people.value, picked: picked.value, mystery: mystery.value };
  const run = () => {
    if (mystery.value !== before.mystery) mysteryEditor.set(before.mystery);
    setPeople(before.people);
    picked.value = before.picked;
  };
  change();
  undo.value = { removed, run };
}

function setPeople(next: Person[]): void {
  people.value = next.length > 0 ? next : [newPerson()];
  undo.value = undefined;
}

/** The second editor then stays with that person, whoever comes to lead. */
function changeShown(change: Partial<Person>, place = shown.value.place): void {
  const { person } = shown.value;
  batch(() => {
    setPeople(people.value.map((other) => (other === person ? { ...person, ...change } : other)));
    show(person.id, place);
  });
}

export const rename = (name: string) => changeShown({ name });

/** A file that is added again takes its own place, and empty ones go. With nothing to add, an empty one comes. */
function withFiles({ files }: Person, added: StyleFile[]): Doc[] {
  const kept = files.filter((old) => !isBlank(old) && !added.some(({ text }) => text === old.text));
  return [
    ...kept,
    ...(added.length > 0 ? added.map(({ name, text }) => newDoc(text, { name })) : [newDoc()]),
  ];
}

/** Gives each their files, as a new person unless the name is taken. One who comes alone is shown. */
export function addPeople(added: StylePerson[]): void {
  const all = people.value.filter((person) => !isUnused(person));
  batch(() => {
    picked.value = undefined;
    for (const { name, files } of added) {
      const at = all.findIndex((person) => person.name === name);
      const known = all[at] ?? newPerson(name);
      const person = { ...known, files: withFiles(known, files) };
      all[at < 0 ? all.length : at] = person;
      if (added.length === 1) show(person.id, person.files.length - 1);
    }
    setPeople(all);
  });
}

export function addToShown(added: StyleFile[]): void {
  const files = withFiles(shown.value.person, added);
  changeShown({ files }, files.length - 1);
}

export function removeShownFile(): void {
  const { person, place, file } = shown.value;
  removing(file.name || "a file", () => changeShown({ files: person.files.toSpliced(place, 1) }));
}

export function removeShownPerson(): void {
  const { person } = shown.value;
  removing(person.name || "a person", () => setPeople(people.value.filter((other) => other !== person)));
}

export function startOver(): void {
  removing("everyone", () => {
    setPeople([]);
    mysteryEditor.set(newDoc());
  });
}

export const knownEditor = new Editor({
  label: "Known program",
  invitation: "Paste or drop code whose writer you know",
  // Someone who has a name collects files. Two nameless programs are just a pair.
  divert(text) {
    const collects = shown.value.person.name !== "";
    if (collects) addToShown([{ name: "", text }]);
    return collects;
  },
});

knownEditor.doc.value = shown.value.file;
shown.subscribe(({ file }) => knownEditor.hold(file));
knownEditor.doc.subscribe((doc) => {
  const { person, place, file } = shown.value;
  if (doc !== file) changeShown({ files: person.files.with(place, doc) });
});

/** No one's first file is drawn. That is the one on show while the room guesses, so it tells nothing. */
export const drawable = computed(() =>
  people.value.flatMap((person) =>
    person.files
      .filter((file) => !isBlank(file))
      .slice(1)
      .flatMap((file) => (file.id === drawnFile.value ? [] : { person, file })),
  ),
);

// What was dropped on the Class view. The open course's worker reads it; training gets a worker of its own.

import { batch, effect, signal } from "@preact/signals";
import type { Info, Method, Reading, Role } from "../../engine/calls";
import { Core } from "../../engine/core";
import { Failure } from "../../engine/errors";
import type { Progress } from "../../engine/messages";
import type { Call } from "../../engine/thread";
import { CourseFile, pickers, wasCancelled } from "../course/file";
import { anonymize, demo, openCourse, openDemoCourse, own } from "../course/state";
import { full } from "../site/programs";
import { Job } from "../state/job";
import type { Dropped } from "../ui/dropped";
import { type Sorted, sort, type Upload, withSorted } from "./uploads";

export const uploads = signal<Upload[]>([]);
/** The uploads that the open course was started from, while it is nothing more than those. */
export const audited = signal<Upload[]>([]);

export const adding = new Job<void>();
export const reading = new Job<Reading>();
export const training = new Job<{ info: Info; packed: Uint8Array<ArrayBuffer>; anonymize: boolean }>();
export const trainer = new Core(full);

function readingOf(all: Upload[]) {
  const present = all.filter(({ files }) => files.length > 0);
  const files = present.flatMap((upload) => upload.files);
  const args = {
    paths: files.map(({ path }) => path),
    uploads: present.map(({ files: _files, skipped: _skipped, ...upload }) => upload),
  };
  return (call: Call, onProgress?: (progress: Progress) => void) =>
    call("readClass", args, { inputs: files.map(({ file }) => file), onProgress });
}

export function setUploads(next: Upload[]): Promise<void> {
  trainer.cancel();
  own.reading = undefined;
  batch(() => {
    uploads.value = next;
    adding.error.value = undefined;
    own.changing.error.value = undefined;
    for (const job of [reading, training]) job.reset();
  });
  if (next.length === 0) return Promise.resolve();
  return reading.run("Reading", async (onProgress) => {
    const read = readingOf(next);
    await own.secure();
    const { value } = await read(own.core.call, onProgress);
    if (uploads.value === next) own.reading = read;
    return value;
  });
}

export function addToCourse(): Promise<void> {
  const [sent, isFirst] = [uploads.value, !own.shown.value];
  return own.add(() => {
    audited.value = isFirst ? sent : [];
    void setUploads(uploads.value.filter((later) => !sent.includes(later)));
  });
}

/** Goes back from an audit to the files that it was made of. */
export function changeFiles(): void {
  const before = audited.value;
  own.close();
  void setUploads(before);
}

function nothingToAdd({ skipped: [first], files: [file] }: Sorted): Failure {
  return new Failure(
    first ? `${first.path}: ${first.reason}` : `${file?.path} is no student's folder and no export`,
    "Drop a course export, or a folder with a folder of code for each student.",
  );
}

let added = Promise.resolve();
/** Those of the last drop's files, where the browser gives them. They let Save write the same file. */
let handles: Promise<(FileSystemHandle | null | undefined)[]> = Promise.resolve([]);

export function noteHandles({ dataTransfer }: DragEvent): void {
  const items = Array.from(dataTransfer?.items ?? []) as {
    getAsFileSystemHandle?(): Promise<FileSystemHandle>;
  }[];
  const isCourse = Array.from(dataTransfer?.files ?? []).some(({ name }) => isCourseName(name));
  if (isCourse) handles = Promise.all(items.map((item) => item.getAsFileSystemHandle?.().catch(() => null)));
}

const isCourseName = (path: string) => /^[^/]*\.course$/i.test(path);

/** Drops are taken in turn, so that a quick second one does not overtake the first. */
export function add(dropped: Dropped[], role: Role = "known", isCourse = isCourseName): void {
  const [courses, rest] = [
    dropped.filter(({ path }) => isCourse(path)),
    dropped.filter(({ path }) => !isCourse(path)),
  ];
  const given = handles;
  handles = Promise.resolve([]);
  added = added.then(() =>
    adding.run("Listing files", async (onProgress) => {
      const [course, another] = courses;
      if (another) throw new Failure("That is more than one course.", "Drop one at a time.");
      if (course) {
        const handle = (await given).find((h) => h?.name === course.path) as FileSystemFileHandle | undefined;
        const file = new CourseFile(course.path, handle, handle && (course.file as File).lastModified);
        if (!(await openCourse(course.file, file, onProgress))) return;
        demo.close();
        audited.value = [];
        void setUploads(uploads.value);
        if (rest.length === 0) return;
      }
      // In a worker of its own, so that what is on show stays until the drop proves to be work.
      const sorter = new Core(full);
      const sorted = await sort(sorter.call, rest, role, onProgress).finally(() => sorter.cancel());
      if (sorted.paths.length === 0) throw nothingToAdd(sorted);
      demo.close();
      if (own.shown.value?.outline.checking) changeFiles();
      void setUploads(withSorted(uploads.value, sorted, role));
    }),
  );
}

export const openCourseFile = (files: Dropped[]) => add(files, "known", () => true);

export async function pickCourse(): Promise<void> {
  try {
    const [handle] = (await pickers.showOpenFilePicker?.()) ?? [];
    if (!handle) return;
    handles = Promise.resolve([handle]);
    openCourseFile([{ path: handle.name, file: await handle.getFile() }]);
  } catch (error) {
    if (!wasCancelled(error)) document.querySelector<HTMLElement>("[data-testid=course-file]")?.click();
  }
}

export function train(method: Method, withSources: boolean): Promise<void> {
  const options = { method, withSources, anonymize: anonymize.value };
  return training.run("Training", async (onProgress) => {
    await readingOf(uploads.value)(trainer.call, onProgress);
    const { value, bytes } = await trainer.call("trainClass", options, { onProgress });
    trainer.cancel();
    return { info: value, packed: bytes, anonymize: options.anonymize };
  });
}

/** The demo lies over the teacher's own class or course, which waits for it to close. */
export function openDemo(): Promise<void> {
  return adding.run("Opening the demo", openDemoCourse);
}

// A drop that failed is old news once the teacher has moved on.
effect(() => {
  if (own.changing.running.value || training.running.value) adding.error.value = undefined;
});

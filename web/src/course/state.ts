// The open course. An audit is one too, until it is saved. Nothing stays in the browser.

import { batch, effect, signal } from "@preact/signals";
import type { CourseEdit, ShownCourse } from "../../engine/calls";
import { Core } from "../../engine/core";
import { Failure } from "../../engine/errors";
import type { Progress } from "../../engine/messages";
import type { Call } from "../../engine/thread";
import { site } from "../site/manifest";
import { full } from "../site/programs";
import { loadStyle } from "../site/style-model";
import { Job } from "../state/job";
import { mebibytes } from "../ui/format";
import { CourseFile } from "./file";

export const anonymize = signal(false);

type OnProgress = (progress: Progress) => void;

/** Something that a worker did to its course, and that a new worker can do again. It says what it did. */
export type Step = (call: Call, onProgress?: OnProgress) => Promise<{ value: unknown }>;

const opening =
  (packed: BlobPart): Step =>
  (call) =>
    call("openCourse", null, { inputs: [new Blob([packed])] });

/** These leave every row as it is, so they are quick. */
const decisions: CourseEdit["action"][] = ["decide", "retract", "note", "allow"];

/** One course, in a worker of its own. */
export class OpenCourse {
  readonly shown = signal<ShownCourse>();
  /** What the last change did. */
  readonly done = signal("");
  /** A browser does not tell whether a download was kept, so the teacher has to. */
  readonly saved = signal<"yes" | "no" | "downloaded">("yes");
  readonly changing = new Job<void>();
  readonly judging = new Job<void>();
  file = new CourseFile();
  /** The reading of the uploads that are yet to be added. */
  reading?: Step;

  /** All that made the course, for the worker that follows a cancel or a crash. */
  #steps: Step[] = [];
  #readsFiles = false;
  #queue = Promise.resolve();

  readonly core: Core = new Core(full, async (call) => {
    if (site.style) await loadStyle(call);
    await call("setVersion", site.version);
    for (const step of this.#steps) await step(call);
    await this.reading?.(call).catch(() => {}); // its own job tells what is wrong
    if (this.shown.value) await call("showCourse", { anonymize: anonymize.value });
  });

  /** Changes are taken in turn, since a note is often saved by the click that makes the next. */
  #change(stage: string, change: (onProgress: OnProgress) => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(() => this.changing.run(stage, change));
    return this.#queue;
  }

  async #take(step: Step, onProgress: OnProgress, keep: () => void): Promise<void> {
    this.judging.reset();
    const { value: done } = await step(this.core.call, onProgress);
    const { value } = await this.core.call("showCourse", { anonymize: anonymize.value }, { onProgress });
    batch(() => {
      keep();
      this.done.value = typeof done === "string" ? done : "";
      this.shown.value = value;
    });
    if (value.stale) void this.#judgeLater();
  }

  /** Mends the weeks after a decision, one at a time, so that the worker still answers. */
  #judgeLater(): Promise<void> {
    return this.judging.run("Judging the later weeks anew", async () => {
      const from = this.shown.value;
      const isCurrent = () => this.shown.value === from && this.judging.running.value;
      while (isCurrent() && (await this.core.call("judgeNext", null)).value);
      if (isCurrent()) await this.refresh();
    });
  }

  refresh(): Promise<void> {
    const nothing = async () => ({ value: this.done.value });
    return this.#change("Updating", (onProgress) => this.#take(nothing, onProgress, () => {}));
  }

  /** Takes the place of the open course. One that does not open leaves that as it is. */
  start(step: Step, file: CourseFile, onProgress: OnProgress): Promise<void> {
    return this.#take(step, onProgress, () => {
      [this.#steps, this.#readsFiles, this.file, this.saved.value] = [[step], false, file, "yes"];
      this.changing.reset();
    });
  }

  edit(edit: CourseEdit): Promise<void> {
    const step: Step = (call) => call("editCourse", edit);
    return this.#change("Updating the course", async (onProgress) => {
      if (!decisions.includes(edit.action)) await this.secure();
      await this.#take(step, onProgress, () => this.#changed(step));
    });
  }

  /** Adds the uploads that were read. */
  add(onAdded: () => void): Promise<void> {
    const step: Step = (call) => call("addToCourse", null);
    return this.#change("Auditing", (onProgress) =>
      this.#take(step, onProgress, () => {
        this.#changed(...(this.reading ? [this.reading] : []), step);
        [this.reading, this.#readsFiles] = [undefined, true];
        onAdded();
      }),
    );
  }

  #changed(...steps: Step[]): void {
    this.#steps.push(...steps);
    this.saved.value = "no";
  }

  async #pack(): Promise<Uint8Array<ArrayBuffer>> {
    const taken = this.#steps.length;
    const { bytes } = await this.core.call("packCourse", null);
    [this.#steps, this.#readsFiles] = [[opening(bytes), ...this.#steps.slice(taken)], false];
    return bytes;
  }

  /** Before work that can be cancelled, the course stops depending on files that may have been moved since. */
  async secure(): Promise<void> {
    if (this.#readsFiles && !this.shown.value?.outline.checking) await this.#pack();
  }

  async save(): Promise<void> {
    // The browser's dialog needs the click, so it comes first.
    if (!(await this.file.choose())) return;
    await this.#change("Saving", async () => {
      while ((await this.core.call("judgeNext", null)).value);
      this.saved.value = await this.file.write(await this.#pack());
    });
  }

  close(): void {
    this.core.cancel();
    [this.#steps, this.#readsFiles, this.reading, this.file] = [[], false, undefined, new CourseFile()];
    batch(() => {
      for (const job of [this.changing, this.judging]) job.reset();
      [this.shown.value, this.saved.value] = [undefined, "yes"];
    });
  }
}

export const own = new OpenCourse();
export const demo = new OpenCourse();

const hasUnsaved = () =>
  own.changing.running.value || (own.saved.value !== "yes" && !own.shown.value?.outline.checking);

/** Asks before the teacher's unsaved changes are given up. */
export const mayDiscard = () =>
  !hasUnsaved() || confirm("The course has changes or decisions that are not saved. Discard them?");

/** Says whether the course was opened. */
export async function openCourse(content: Blob, file: CourseFile, onProgress: OnProgress): Promise<boolean> {
  if (content.size > site.limits.drop) {
    throw new Failure(`${file.name} is larger than a course may be: ${mebibytes(site.limits.drop)}`);
  }
  if (!mayDiscard()) return false;
  await own.start(opening(await content.arrayBuffer()), file, onProgress);
  return true;
}

export const openDemoCourse = (onProgress: OnProgress) =>
  demo.start((call) => call("demoCourse", null), new CourseFile("synthetic.course"), onProgress);

export function setAnonymize(hidden: boolean): void {
  anonymize.value = hidden;
  for (const course of [own, demo]) if (course.shown.value) void course.refresh();
}

/** The teacher's own date, as the core writes dates. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

effect(() => {
  if (!hasUnsaved()) return;
  const warn = (event: Event) => event.preventDefault();
  addEventListener("beforeunload", warn);
  return () => removeEventListener("beforeunload", warn);
});

// What the teacher has dropped, and what each part of it is for.

import type { CorpusParts, Upload as Described, Role, TreeSkip } from "../../engine/calls";
import { Failure } from "../../engine/errors";
import type { Progress } from "../../engine/messages";
import type { Call } from "../../engine/thread";
import { checkTotal, type Dropped, sift } from "../ui/dropped";

/** A source for the core: a folder or an archive. Its name starts the paths of its files. */
export interface Upload extends Described {
  files: Dropped[];
  /** The browser listed its files, which it does without links. */
  isFolder: boolean;
  /** What came with it and is not read. */
  skipped: TreeSkip[];
}

/** A drop, as the core has sorted it. */
export interface Sorted extends CorpusParts {
  files: Dropped[];
}

/** The path of the whole drop, and the name that it gets if it is one source. */
const WHOLE = ".";
const wholeNames: Record<Role, string> = {
  known: "submissions",
  later: "submissions",
  starter: "starter",
  reference: "reference",
};

const SLICE_MS = 20;

const topOf = (path: string) => path.split("/", 1)[0] ?? path;
const liesIn = (path: string, source: string) =>
  source === WHOLE || path === source || path.startsWith(`${source}/`);

/** A file's size costs the browser a trip to the disk when first asked for, so ask with pauses. */
async function learnSizes(files: Dropped[], onProgress: (progress: Progress) => void): Promise<void> {
  let pause = performance.now() + SLICE_MS;
  for (const [done, { file }] of files.entries()) {
    void file.size;
    if (performance.now() < pause) continue;
    onProgress({ stage: "Listing files", done, total: files.length });
    await new Promise((resume) => setTimeout(resume));
    pause = performance.now() + SLICE_MS;
  }
}

/** Asks the core which sources a drop holds. Code that is not the class's own needs no sorting. */
export async function sort(
  call: Call,
  dropped: Dropped[],
  role: Role,
  onProgress: (progress: Progress) => void,
): Promise<Sorted> {
  if (dropped.length === 0) throw new Failure("That folder holds no files.");
  await learnSizes(dropped, onProgress);
  const { kept: files, skipped, describing } = await sift(call, dropped);
  const paths = files.map(({ path }) => path);
  const tops = [...new Set(paths.map(topOf))];
  let parts: CorpusParts = { paths: tops.length > 1 ? [WHOLE] : tops, skipped: [] };
  if (role === "known") {
    const inputs = files.map((file) => (describing.has(file) ? file.file : ""));
    parts = (await call("splitDrop", { paths }, { inputs, onProgress })).value;
  }
  return { ...parts, files, skipped: [...skipped, ...parts.skipped] };
}

/** Numbers a name as a browser numbers a second download, which the core knows how to read. */
function unusedName(name: string, taken: Upload[]): string {
  const used = new Set(taken.map((upload) => topOf(upload.name)));
  let unused = name;
  for (let n = 2; used.has(unused); n++) unused = name.replace(/((\.tar)?\.\w+)?$/, ` (${n})$1`);
  return unused;
}

/** Adds a row for each source. Throws if the uploads would be too much for the page. */
export function withSorted(uploads: Upload[], { paths, files, skipped }: Sorted, role: Role): Upload[] {
  const owner = (path: string) => paths.find((source) => liesIn(path, source)) ?? paths[0];
  const added = paths.map((source) => {
    const top = unusedName(source === WHOLE ? wholeNames[role] : topOf(source), uploads);
    const moved = (path: string) =>
      source === WHOLE ? `${top}/${path}` : top + path.slice(topOf(source).length);
    return {
      name: source === WHOLE ? top : moved(source),
      role,
      isFolder: files.some(({ path }) => liesIn(path, source) && path.includes("/")),
      files: files.flatMap(({ path, file }) => (liesIn(path, source) ? { path: moved(path), file } : [])),
      skipped: skipped.filter(({ path }) => owner(path) === source),
    };
  });
  const all = [...uploads, ...added];
  checkTotal(all.flatMap((upload) => upload.files));
  return all;
}

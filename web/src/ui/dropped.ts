import type { TreeSkip } from "../../engine/calls";
import { Failure } from "../../engine/errors";
import type { Call } from "../../engine/thread";
import { site } from "../site/manifest";
import { mebibytes, number } from "./format";

/** A file that the user dropped or chose, not yet read. Its path starts with the folder that was dropped. */
export interface Dropped {
  path: string;
  file: Blob;
  /** Why the browser could not open it. */
  problem?: string;
}

const MAX_FILES = 200_000;
const UNOPENED = "the browser cannot open it; its name may not be UTF-8";

/** A browser lists neither links nor that it left any out, so this is to be said of every folder. */
export const LINKS_NOTE = "Browsers hide the links in a folder. If it has any, drop a zip of it.";

export function chosenFiles(files: FileList | null): Dropped[] {
  // Files from several folders, as from a search, may share a name.
  const seen = new Map<string, number>();
  return Array.from(files ?? [], (file) => {
    const path = file.webkitRelativePath || file.name;
    const copy = (seen.get(path) ?? 0) + 1;
    seen.set(path, copy);
    return { path: copy > 1 ? path.replace(/(\.[^.]*)?$/, ` (same name ${copy})$1`) : path, file };
  });
}

async function walk(entry: FileSystemEntry, found: Dropped[]): Promise<void> {
  if (found.length > MAX_FILES) throw new Failure(`That is more than ${number(MAX_FILES)} files.`);
  if (entry.isFile) {
    const path = entry.fullPath.slice(1);
    await new Promise<File>((ok, fail) => (entry as FileSystemFileEntry).file(ok, fail)).then(
      (file) => found.push({ path, file }),
      () => found.push({ path, file: new Blob(), problem: UNOPENED }),
    );
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((ok, fail) => reader.readEntries(ok, fail)).catch(
      (error) => {
        if (entry.fullPath.lastIndexOf("/") === 0) throw error; // the dropped folder itself
        found.push({ path: entry.fullPath.slice(1), file: new Blob(), problem: UNOPENED });
        return [];
      },
    );
    if (batch.length === 0) return;
    await Promise.all(batch.map((child) => walk(child, found)));
  }
}

/** Lists a drop's files, with those inside its folders. Call it during the drop event. */
export async function droppedFiles(transfer: DataTransfer): Promise<Dropped[]> {
  const entries = Array.from(transfer.items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return chosenFiles(transfer.files);
  const found: Dropped[] = [];
  try {
    for (const entry of entries) await walk(entry, found);
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(
      "The dropped folder could not be read.",
      "Choose it with the button, or drop a zip of it.",
    );
  }
  return found;
}

/** Throws if the files are too much for the page's memory. */
export function checkTotal(files: Dropped[]): void {
  const total = files.reduce((sum, { file }) => sum + file.size, 0);
  if (total > site.limits.drop) {
    throw new Failure(
      `These files hold ${mebibytes(total)}, and the page reads at most ${mebibytes(site.limits.drop)} at once.`,
      "Leave some out, or use the command line.",
    );
  }
}

/** Sets aside, unread, each file that the core would not read at its size. Throws if the rest is too much. */
export async function sift(call: Call, files: Dropped[]) {
  const args = { paths: files.map(({ path }) => path), sizes: files.map(({ file }) => file.size) };
  const { value: sized } = await call("sizeUp", args);
  const kept: Dropped[] = [];
  const skipped: TreeSkip[] = [];
  for (const [i, dropped] of files.entries()) {
    const reason = dropped.problem ?? sized[i]?.skip;
    if (reason) skipped.push({ path: dropped.path, reason });
    else kept.push(dropped);
  }
  checkTotal(kept);
  /** The archives and tables, which may say who wrote what. */
  const describing = new Set(files.filter((_, i) => sized[i]?.describes));
  return { kept, skipped, describing };
}

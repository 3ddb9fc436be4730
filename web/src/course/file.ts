// Where a course is saved: in the same file again, where the browser has the File System Access API.

import { saveFile } from "../ui/save";

interface Pickers {
  showSaveFilePicker?(options: { suggestedName: string }): Promise<FileSystemFileHandle>;
  showOpenFilePicker?(): Promise<FileSystemFileHandle[]>;
}

export const pickers = globalThis as Pickers;

export const wasCancelled = (error: unknown) => error instanceof DOMException && error.name === "AbortError";

export class CourseFile {
  constructor(
    public name = "term.course",
    private handle?: FileSystemFileHandle,
    /** When the file was last changed, as far as this page knows. */
    private modified?: number,
  ) {}

  /** Asks where to save, if that is not known. It is false if the teacher cancels. */
  async choose(): Promise<boolean> {
    try {
      const permitted = this.handle as { requestPermission?(asked: { mode: string }): Promise<string> };
      if ((await permitted?.requestPermission?.({ mode: "readwrite" })) === "denied") return false;
      this.handle ??= await pickers.showSaveFilePicker?.({ suggestedName: this.name });
      this.name = this.handle?.name ?? this.name;
      return true;
    } catch (error) {
      return !wasCancelled(error); // where the dialog is not allowed, a download still is
    }
  }

  async write(packed: Uint8Array<ArrayBuffer>): Promise<"yes" | "downloaded"> {
    if (!this.handle) {
      saveFile(this.name, packed);
      return "downloaded";
    }
    const handle = this.handle;
    const there = await handle.getFile().catch(() => undefined);
    const isChanged = there && this.modified !== undefined && there.lastModified !== this.modified;
    if (isChanged) {
      [this.handle, this.modified] = [undefined, undefined];
      throw new Error(
        `${this.name} was changed elsewhere since it was opened. Save again, under another name.`,
      );
    }
    const writer = await handle.createWritable();
    await writer.write(packed);
    await writer.close();
    this.modified = (await handle.getFile()).lastModified;
    return "yes";
  }
}

// The notices above every view. Each goes when the user next gets something done.

import { signal } from "@preact/signals";
import { onNewText } from "../editor/editor";
import { loadFailure, opened } from "./models";

export const fileFailure = signal<{ title?: string; error: unknown }>();

export function clearFailures(): void {
  fileFailure.value = undefined;
  // With no model at all, that notice is the way to try again.
  if (opened.value) loadFailure.value = undefined;
}

// A file clears them when it is asked for, since by the time that it arrives there may be a newer one.
onNewText((from) => {
  if (!from.name || from.planted || from.example !== undefined) clearFailures();
});

// What a user does to the page.

import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";

export const editor = (page: Page) => page.getByRole("textbox", { name: "Code" });
export const topAuthor = (page: Page) => page.getByTestId("top-author");
/** The answer, whatever its verdict. Code that is plainly none of the model's has no top author. */
export const anyAnswer = (page: Page) => page.locator("[data-verdict]");
export const openTab = (page: Page, name: string) => page.getByRole("tab", { name }).click();
export const chooseModel = (page: Page, label: string) =>
  page.getByRole("combobox", { name: "Model" }).selectOption({ label });

/** Replaces the editor's text. */
export async function paste(page: Page, text: string): Promise<void> {
  await editor(page).press("ControlOrMeta+a");
  await pasteAtCaret(page, text);
}

export async function pasteAtCaret(page: Page, text: string): Promise<void> {
  await editor(page).evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

/** The editor's text, if all its lines are drawn, which holds for a short one. */
export const shownCode = async (page: Page) =>
  (await editor(page).locator(".cm-line").allTextContents()).join("\n");

/** Drops files, given by name. */
export async function drop(target: Locator, files: Record<string, string | Uint8Array>): Promise<void> {
  const encoded = Object.entries(files).map(
    ([name, data]) => [name, Buffer.from(data).toString("base64")] as const,
  );
  await target.evaluate((element, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, data] of files) {
      dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
    }
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, encoded);
}

/** Opens the synthetic class's model as a release stored it, which unlike one trained today gives matches. */
export async function openMatchingModel(page: Page): Promise<void> {
  const stored = new URL("../../../core/testdata/format-3/prototype.model", import.meta.url);
  await drop(editor(page), { "stored.model": await readFile(stored) });
}

/** Drops a folder from the disk. Only the browser itself can make such a drop. */
export async function dropFolder(page: Page, folder: string): Promise<void> {
  await editor(page).waitFor();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
}

/** Clicks a button that saves a file, and returns the file. */
export async function saved(button: Locator): Promise<Buffer> {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return readFile(await download.path());
}

/** The answer on show, in full precision. */
export function shownAnswer(page: Page) {
  return page.evaluate(() => ({
    verdict: document.querySelector<HTMLElement>("[data-verdict]")?.dataset.verdict,
    author: document.querySelector("[data-testid=top-author]")?.textContent,
    score: Number(document.querySelector<HTMLElement>("[data-verdict]")?.dataset.score),
  }));
}

import type { Page } from "@playwright/test";
import { expect, test } from "./harness";
import { anyAnswer, drop, editor, paste, pasteAtCaret, shownCode, topAuthor } from "./support/page";
import { unseen } from "./support/synthetic";

async function expectBuiltInAnswer(page: Page): Promise<void> {
  await expect(page.getByText("anonymous Codeforces programmers")).toBeVisible();
  await expect(anyAnswer(page)).not.toContainText("Student");
}

test("code of one's own ends the demo, and goes to the default model", async ({ page, open }) => {
  await open();
  for (const bring of [
    () => pasteAtCaret(page, unseen("B")),
    () => drop(editor(page), { "b.c": unseen("B") }),
    () => drop(editor(page), { "a.c": unseen("A"), "b.c": unseen("B") }),
  ]) {
    await page.getByRole("button", { name: "Try the demo class" }).click();
    await expect(topAuthor(page)).toHaveText("Student C");
    await bring();
    await expect(
      page.getByRole("option", { name: "AI-SOCO, prototype method", selected: true }),
    ).toBeAttached();
    await expectBuiltInAnswer(page);
  }
});

test("the demo's button keeps the focus, and closing the demo brings back the text", async ({
  page,
  open,
}) => {
  await open();
  await paste(page, unseen("A"));
  const button = page.getByRole("region", { name: "Demo", exact: true }).getByRole("button");
  await button.press("Enter");
  await expect(topAuthor(page)).toHaveText("Student C");
  await expect(button).toBeFocused();
  await page.keyboard.press("Enter");
  await expect.poll(() => shownCode(page)).toBe(unseen("A"));
  await expectBuiltInAnswer(page);
  await expect(button).toBeFocused();
});

test("undo brings back text that the demo replaced", async ({ page, open }) => {
  await open();
  await paste(page, unseen("A"));
  await page.getByRole("button", { name: "Try the demo class" }).click();
  await expect(topAuthor(page)).toHaveText("Student C");
  await editor(page).press("ControlOrMeta+z");
  await expect.poll(() => shownCode(page)).toBe(unseen("A"));
  await expectBuiltInAnswer(page);
});

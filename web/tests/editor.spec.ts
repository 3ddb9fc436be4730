import type { Page } from "@playwright/test";
import { expect, test } from "./harness";
import { chooseModel, drop, editor, paste, pasteAtCaret, shownCode, topAuthor } from "./support/page";
import { unseen } from "./support/synthetic";

const language = (page: Page) => page.getByRole("combobox", { name: "Language" });
const program = (name: string) => `int ${name}(void)\n{\n  return 0;\n}\n`;

test("a second program replaces the first, and undo brings that back", async ({ page, open }) => {
  await open();
  await chooseModel(page, "Synthetic demo class");
  await pasteAtCaret(page, unseen("A"));
  await expect(topAuthor(page)).toHaveText("Student A");
  await page.keyboard.press("Space");
  await editor(page).getByText("EXIT_SUCCESS").first().dblclick();
  await pasteAtCaret(page, unseen("B"));
  await expect(topAuthor(page)).toHaveText("Student B");
  await expect.poll(() => shownCode(page)).toBe(unseen("B"));
  await page.keyboard.press("ControlOrMeta+z");
  await expect(topAuthor(page)).toHaveText("Student A");
  await expect.poll(() => shownCode(page)).toBe(`${unseen("A")} `);
});

test("a snippet, a moved block and a paste that the user asks to insert go to the caret", async ({
  page,
  open,
}) => {
  await open();
  await pasteAtCaret(page, program("a"));
  await pasteAtCaret(page, "int x;\n");
  await pasteAtCaret(page, program("b"));
  await expect.poll(() => shownCode(page)).toBe(program("b"));
  await page.getByRole("button", { name: "Insert it instead" }).click();
  const joined = `${program("a")}int x;\n${program("b")}`;
  await expect.poll(() => shownCode(page)).toBe(joined);
  for (const key of ["a", "c", "End", "v"]) await page.keyboard.press(`ControlOrMeta+${key}`);
  await expect.poll(() => shownCode(page)).toBe(joined + joined);
  // Once the text is another, what was copied from the last one is a program like any other.
  await paste(page, program("c"));
  await page.keyboard.press("ControlOrMeta+v");
  await expect.poll(() => shownCode(page)).toBe(joined);
});

test("Tab indents, Backspace takes one character, and Escape leaves", async ({ page, open }) => {
  await open();
  await paste(page, "a\n    ");
  await page.keyboard.press("Backspace");
  await expect.poll(() => shownCode(page)).toBe("a\n   ");
  for (const key of ["Enter", "Tab", "Space", "b"]) await page.keyboard.press(key);
  await expect.poll(() => shownCode(page)).toBe("a\n   \n\t b");
  await page.keyboard.press("Escape");
  await expect(editor(page)).not.toBeFocused();
  await expect(language(page)).toBeVisible();
  await page.keyboard.press("Tab");
  await expect(language(page)).toBeFocused();
});

test("the code is coloured in its language, which one control corrects", async ({ page, open }) => {
  await open();
  await paste(page, 'def half(n):\n    é = "ü"\n    return n // 22 # whole\n\nprint(half(4))\n');
  // Tints may cut a unit into pieces.
  const coloured = (kind: string) =>
    expect.poll(async () => (await editor(page).locator(`.unit-${kind}`).allTextContents()).join(""));
  await expect(language(page)).toHaveValue(".py");
  await coloured("comment").toBe("# whole");
  await coloured("string").toBe('"ü"');
  await coloured("keyword").toBe("defreturnprint");
  await language(page).selectOption({ label: "JavaScript" });
  await coloured("comment").toBe("// 22 # whole");
  const card = page.getByRole("region", { name: "Style card" });
  await expect(card).toContainText("JavaScript");

  // The choice outlasts an edit, goes with its text, and comes back with it.
  await editor(page).press("x");
  await paste(page, unseen("A"));
  await expect(language(page)).toHaveValue(".c");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(language(page)).toHaveValue(".js");
});

test("a new text is set against its own runner-up", async ({ page, open }) => {
  await open();
  await chooseModel(page, "Synthetic demo class");
  await paste(page, unseen("A"));
  const others = page.getByRole("list", { name: "Candidates" }).getByRole("button");
  await others.last().click();
  await expect(others.last()).toHaveAttribute("aria-pressed", "true");
  // The same candidates, so that the old rival is among them.
  await paste(page, `${unseen("A")}\n`);
  await expect(others.first()).toHaveAttribute("aria-pressed", "true");
});

test("both texts stay readable in a narrow window, also under a table", async ({ page, open }) => {
  await open();
  await chooseModel(page, "Synthetic demo class");
  await drop(
    editor(page),
    Object.fromEntries([..."ABCDEFGH"].map((student) => [`${student}.c`, unseen(student)])),
  );
  await page.getByRole("button", { name: "A.c" }).click();
  await expect(page.getByRole("textbox", { name: "Nearest file" })).toBeVisible();
  for (const width of [900, 990, 1000]) {
    await page.setViewportSize({ width, height: 600 });
    for (const text of await page.locator(".cm-scroller").all()) {
      const box = await text.boundingBox();
      expect(box?.height).toBeGreaterThan(150);
      expect(box?.width).toBeGreaterThan(250);
    }
  }
});

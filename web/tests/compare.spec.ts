import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test, ways } from "./harness";
import { whowrote } from "./support/cli";
import { drop, openTab } from "./support/page";
import { classFiles, earlierFiles, unseen, withCrlf, writeFiles } from "./support/synthetic";

const mystery = (page: Page) => page.getByRole("textbox", { name: "Mystery program" });
const known = (page: Page) => page.getByRole("textbox", { name: "Known program" });
const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const button = (page: Page, name: string) => page.getByRole("button", { name });
const chips = (page: Page) => page.getByRole("list", { name: "People" }).getByRole("button");
const ranking = (page: Page) => page.getByRole("list", { name: "Ranking" }).getByRole("listitem");
const PROSE = "It was a bright day in spring and nobody had written any code at all\n".repeat(4);
const PYTHON = "def twice(n):\n    return 2 * n\n\nfor i in range(9):\n    print(twice(i))";
const primes = (student: string) => classFiles[`Student ${student}/2-primes.c`] ?? "";

/** Pastes over whatever has the focus. */
async function pasteHere(page: Page, text: string): Promise<void> {
  await page.keyboard.press("ControlOrMeta+a");
  await pasteAtCaret(page, text);
}

async function pasteAtCaret(page: Page, text: string): Promise<void> {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement?.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

async function pastePair(page: Page, questioned: string, other: string): Promise<void> {
  await mystery(page).focus();
  await pasteHere(page, questioned);
  await known(page).focus();
  await pasteHere(page, other);
}

for (const way of ways) {
  test(`the example plays in one click ${way}`, async ({ page, open }) => {
    await open(way);
    await openTab(page, "Compare");
    await button(page, "Try a synthetic class").click();
    await expect(page.getByTestId("truth")).toContainText("who comes first");
    await expect(region(page, "Map").getByRole("img")).toHaveAccessibleName("A map of 39 files by 8 people");
    await expect(mystery(page).locator(".tint.for").first()).toBeVisible();
  });
}

test("the synthetic class claims no stranger, however alike", async ({ page, open }) => {
  await open();
  await openTab(page, "Compare");
  await button(page, "Try a synthetic class").click();
  await expect(page.getByTestId("truth")).toContainText("who comes first");
  await mystery(page).focus();
  await pasteHere(page, unseen("F").replaceAll("(", "(_").replaceAll("=", "=1*"));
  await expect(page.getByText("this code is not from the synthetic class")).toBeVisible();
  await expect(page.locator(".compare .badge.match")).toHaveCount(0);
});

test("two programs get the command line's score and habits, and no verdict", async ({
  page,
  open,
  scratch,
}) => {
  const folder = writeFiles(join(scratch, "pair"), { "a.c": unseen("A"), "b.c": primes("B") });
  const expected = JSON.parse(
    whowrote(["compare", join(folder, "a.c"), join(folder, "b.c"), "--habits", "99", "--format", "json"]),
  );
  await open();
  await openTab(page, "Compare");
  await expectAccessible(page);
  await pastePair(page, withCrlf(unseen("A")), primes("B"));
  const comparison = region(page, "Comparison");
  await expect(comparison).toContainText("classmates");
  expect(Number(await comparison.getAttribute("data-score"))).toBeCloseTo(expected.score, 4);
  await expect(page.locator(".compare .badge.match")).toHaveCount(0);

  const habits = region(page, "Habits").getByRole("button");
  await expect(habits).toHaveCount(expected.habits.length);
  await habits.last().click();
  for (const side of [mystery, known]) await expect(side(page).locator(".spotlight").first()).toBeVisible();
  await expectAccessible(page);
  await button(page, "Add classmates").click();
  await expect(page.getByRole("textbox", { name: "New person's name" })).toBeFocused();
});

test("a line-up of a dropped class is the command line's", async ({ page, open, scratch }) => {
  const folder = writeFiles(join(scratch, "room"), earlierFiles);
  const file = join(writeFiles(join(scratch, "mystery"), { "m.c": unseen("D") }), "m.c");
  const expected = JSON.parse(whowrote(["identify", "--among", folder, file, "--format", "json"]));
  await open();
  await openTab(page, "Compare");
  await page.getByTestId("people-folder").setInputFiles(folder);
  await expect(chips(page)).toHaveCount(8);
  await drop(mystery(page), { "m.c": unseen("D") });
  await expect(region(page, "Line-up")).toContainText(expected.reason);
  await expect(region(page, "Line-up")).toHaveAttribute("data-line-up", expected.verdict);
  const shown = await ranking(page).evaluateAll((rows) =>
    rows.map(({ dataset }) => [dataset.author, Number(dataset.score)]),
  );
  expect(shown).toEqual(
    expected.candidates.map(({ author, score }: { author: string; score: number }) => [
      author,
      expect.closeTo(score, 4),
    ]),
  );
  await expect(region(page, "Habits")).toContainText("Habits shared with Student D");
  await expectAccessible(page);
});

test("a lecturer adds people by keyboard, and the room guesses first", async ({ page, open }) => {
  await open();
  await openTab(page, "Compare");
  for (const student of ["A", "B", "C"]) {
    await page.getByRole("textbox", { name: "New person's name" }).fill(`<b>${student}`);
    await page.keyboard.press("Enter");
    await expect(known(page)).toBeFocused();
    await pasteHere(page, primes(student));
  }
  await expect(chips(page)).toHaveText([/^<b>A 1/, /^<b>B 1/, /^<b>C 1/]);
  await page.getByRole("checkbox", { name: "Let the room guess first" }).check();
  await mystery(page).focus();
  await pasteHere(page, unseen("B"));
  await expect(region(page, "Style card")).toContainText("Clues");
  await expect(page.locator(".compare").locator(".tint, .ranking, .style-map")).toHaveCount(0);
  await button(page, "Reveal").click();
  await expect(ranking(page).first()).toContainText("<b>B");
  // Three people cannot give a match, so there are no odds.
  await expect(page.getByRole("list", { name: "Ranking" })).not.toContainText("%");
  await expect(chips(page).nth(1)).toHaveAttribute("aria-pressed", "true");

  await mystery(page).focus();
  await pasteHere(page, unseen("C"));
  await expect(button(page, "Reveal")).toBeVisible();
  await button(page, "Start over").click();
  await expect(chips(page)).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(chips(page)).toHaveCount(3);
});

test("files named after people become those people", async ({ page, open }) => {
  await open();
  await openTab(page, "Compare");
  await drop(button(page, "Add person"), { "A.c": primes("A"), "B.c": primes("B"), "slides.pdf": "%PDF" });
  await expect(chips(page)).toHaveText([/^A 1/, /^B 1/]);
  await expect(page.getByText("Left out 1 file")).toBeVisible();
  await drop(known(page), { "more.c": unseen("A") });
  await expect(chips(page).first()).toHaveText(/^A 2/);

  await drop(button(page, "Add person"), { "P.py": PYTHON });
  await drop(mystery(page), { "m.py": PYTHON.replaceAll("twice", "double") });
  await expect(region(page, "Line-up")).toContainText("Only 1 of these 3 people has work in Python");
  await expect(ranking(page)).toHaveCount(0);
});

async function addPerson(page: Page, name: string, ...files: string[]): Promise<void> {
  await page.getByRole("textbox", { name: "New person's name" }).fill(name);
  await page.keyboard.press("Enter");
  for (const text of files) {
    await pasteAtCaret(page, text);
    await expect(region(page, "Habits")).toContainText(`with ${name}`);
  }
}

test("a program pasted into one of a pair replaces it, and the score is that pair's", async ({
  page,
  open,
}) => {
  await open();
  await openTab(page, "Compare");
  const comparison = region(page, "Comparison");
  await pastePair(page, primes("A"), unseen("A"));
  await expect(comparison).toContainText("Score");
  const score = await comparison.getAttribute("data-score");
  await pasteAtCaret(page, PROSE);
  await expect(comparison).toContainText(/No score.*prose/);
  await pasteAtCaret(page, unseen("A"));
  await expect(comparison).toHaveAttribute("data-score", score ?? "");
  await expect(chips(page)).toHaveText([/1 file/]);
  await mystery(page).focus();
  for (const key of ["x", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  await pasteAtCaret(page, PYTHON);
  await expect(mystery(page).locator(".cm-line")).toHaveText(PYTHON.split("\n"));
});

test("pasted files stay with their person, and the answer says which of them count", async ({
  page,
  open,
}) => {
  await open();
  await openTab(page, "Compare");
  await pasteHere(page, unseen("A"));
  await addPerson(page, "Ann", primes("A"), classFiles["Student A/4-grades.c"] ?? "");
  await expect(region(page, "Comparison")).toContainText("2 files of Ann's, taken together");
  await pasteAtCaret(page, PROSE);
  await expect(page.getByText("1 file of Ann's, including the one on screen")).toBeVisible();
  await addPerson(page, "Bob", primes("B"), unseen("B"));
  await expect(chips(page)).toHaveText([/^Ann 3/, /^Bob 2/]);

  // Two people give no match, but the room still needs to see who is closest.
  await page.setViewportSize({ width: 1024, height: 768 });
  const closest = region(page, "Line-up").getByRole("heading");
  await expect(closest).toHaveText(/no match.*Ann/);
  await expect(closest.getByText("Ann")).toHaveCSS("font-size", "30px");
  await page.setViewportSize({ width: 360, height: 740 });
  expect((await page.getByRole("combobox", { name: "File" }).boundingBox())?.width).toBeGreaterThan(80);
  await mystery(page).scrollIntoViewIfNeeded();
  await expect(button(page, "no match: Ann")).toBeInViewport();
  await button(page, "no match: Ann").click();
  await expect(closest).toBeInViewport();
});

test("nothing tells whose file was drawn, and a draw can be undone", async ({ page, open }) => {
  await open();
  await openTab(page, "Compare");
  const signed = (student: string, text: string) => `${text}// Author: Person ${student}\n`;
  await pasteHere(page, unseen("C"));
  await addPerson(page, "Ann", primes("A"));
  await addPerson(page, "Bartholomew", primes("B"), signed("B", `${unseen("B")}char *me = "Bartholomew";\n`));
  await page.getByRole("checkbox", { name: "Let the room guess first" }).check();
  await button(page, "Draw a mystery").click();
  await expect(mystery(page)).toContainText("numWords");
  await mystery(page).press("ControlOrMeta+End");
  await expect(mystery(page)).toContainText("char *me");
  await expect(mystery(page)).not.toContainText(/Author|Bartholomew/);
  await expect(chips(page).first()).toHaveAttribute("aria-pressed", "true");
  await chips(page).last().click();
  await expect(known(page).locator(".cm-line").first()).toHaveText(primes("B").split("\n")[0] ?? "");
  await expect(page.getByRole("combobox", { name: "File" })).toHaveCount(0);

  // Undo brings the drawn mystery back as drawn, so its file does not count as known work.
  await mystery(page).focus();
  await pasteAtCaret(page, unseen("D"));
  await page.keyboard.press("ControlOrMeta+z");
  await button(page, "Reveal").press("Enter");
  await expect(page.getByTestId("truth")).toContainText("Bartholomew");
  await expect(region(page, "Map").getByRole("img")).toHaveAccessibleName("A map of 2 files by 2 people");
  await expect(page.locator(".compare .results")).toBeFocused();

  await mystery(page).focus();
  await pasteAtCaret(page, unseen("D"));
  await expect(page.locator(".compare").getByText("Esc leaves the editor").first()).toBeVisible();
  await button(page, "Draw a mystery").click();
  await button(page, "Undo").click();
  await expect(mystery(page)).not.toContainText("numWords");
  await button(page, "Reveal").click();
  await expect(region(page, "Map").getByRole("img")).toHaveAccessibleName("A map of 3 files by 2 people");
  await region(page, "Map").locator("[data-person] circle").last().click();
  await expect(chips(page).last()).toHaveAttribute("aria-pressed", "true");
});

test("shared text is shown as such", async ({ page, open }) => {
  await open();
  await openTab(page, "Compare");
  await pastePair(
    page,
    `${primes("C")}\n${unseen("A")}`,
    `${primes("C")}\n${classFiles["Student B/4-grades.c"]}`,
  );
  await expect(region(page, "Comparison")).toContainText("does not count as style");
  for (const side of [mystery, known]) await expect(side(page).locator(".shared").first()).toBeVisible();
});

test("nothing, prose and two languages get a message and no score", async ({ page, open }) => {
  await open();
  await openTab(page, "Compare");
  const comparison = region(page, "Comparison");
  await expect(comparison).toContainText("There is no code yet");
  await pastePair(page, PYTHON, primes("A"));
  await expect(comparison).toContainText(/No score.*Python/);
  await page
    .locator(".compare")
    .getByRole("combobox", { name: "Language" })
    .last()
    .selectOption({ label: "Python" });
  await expect(comparison).toContainText("Score");
  const task =
    "# Task 2\n\nWrite a function `twice(n)` that doubles a number.\n\n- Read n (1 <= n <= 100) from the input.\n- Print the result on one line.\n";
  await pastePair(page, task, PYTHON);
  await expect(comparison).toContainText(/No score.*prose/);
  await pastePair(page, PROSE, primes("A"));
  await expect(comparison).not.toContainText("Python");
  await expect(comparison).toContainText("No score");
  await expect(region(page, "Habits")).toBeHidden();
});

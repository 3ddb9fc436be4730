import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { expect, expectAccessible, test } from "./harness";
import { whowrote } from "./support/cli";
import { drop, openTab, saved } from "./support/page";
import { classFiles, writeFiles } from "./support/synthetic";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const cells = (page: Page) => page.locator(".heat button");
const dropOnClass = (page: Page, files: Parameters<typeof drop>[1]) => drop(page.locator(".class"), files);

/** One week's export of the synthetic class. */
function week(n: number, only = (_student: string) => true): Uint8Array {
  const entries = Object.entries(classFiles).flatMap(([path, text]) => {
    const [student = "", file = ""] = path.split("/");
    return file.startsWith(`${n}-`) && only(student) ? [[`${student}/main.c`, strToU8(text)]] : [];
  });
  return zipSync(Object.fromEntries(entries));
}

const weeks = (...numbers: number[]) => Object.fromEntries(numbers.map((n) => [`hw${n}.zip`, week(n)]));

/** The next question that the page asks gets this answer. */
const answer = (page: Page, reply: string | boolean) =>
  page.once("dialog", (asked) => (reply === false ? asked.dismiss() : asked.accept(String(reply))));

const wouldWarn = (page: Page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

/** Stands in for the browser's Save dialog. The teacher cancels it while `cancels` is set. */
function fakePicker(): void {
  const disk = { asked: 0, cancels: false, bytes: [] as number[] };
  const handle = {
    name: "mine.course",
    getFile: async () => ({ lastModified: disk.bytes.length }),
    createWritable: async () => ({
      write: async (bytes: Uint8Array) => Object.assign(disk, { bytes: [...bytes] }),
      close: async () => {},
    }),
  };
  const showSaveFilePicker = async () => {
    disk.asked++;
    if (disk.cancels) throw new DOMException("", "AbortError");
    return handle;
  };
  Object.assign(window, { disk, showSaveFilePicker });
}

const disk = (page: Page, change = {}) =>
  page.evaluate((change) => Object.assign(Reflect.get(window, "disk"), change), change);

async function save(page: Page): Promise<Buffer> {
  await button(page, "Save the course").click();
  await expect(page.getByText("Not saved")).toHaveCount(0);
  return Buffer.from((await disk(page)).bytes);
}

test.beforeEach(async ({ page, open }) => {
  await page.addInitScript(fakePicker);
  await open();
  await openTab(page, "Class");
});

test("a course from the page has the same rows on the command line, and back", async ({ page }, info) => {
  await dropOnClass(page, weeks(1));
  await page.getByRole("checkbox", { name: /Supervised/ }).check();
  await expect(page.getByTestId("plan")).toContainText("Add hw1: 8 submissions, supervised.");
  await button(page, "Run the audit").click();
  await expect(page.getByText("This is the baseline")).toBeVisible();
  await dropOnClass(page, weeks(2, 3, 4, 5));
  await button(page, "Add to the course").click();
  await expect(cells(page)).toHaveCount(40);
  const course = info.outputPath("term.course");
  writeFileSync(course, await save(page));
  const table = () => whowrote(["audit", course, "--format", "csv"]);
  expect(String(await saved(button(page, "Save CSV")))).toBe(table());

  const cwd = writeFiles(info.outputPath("exports"), weeks(6));
  await dropOnClass(page, { "term.course": readFileSync(course), ...weeks(6) });
  await button(page, "Add to the course").click();
  await expect(page.getByRole("heading", { name: "New in hw6" })).toBeVisible();
  whowrote(["course", "add", course, "hw6.zip"], { cwd });
  expect(String(await saved(button(page, "Save CSV")))).toBe(table());

  whowrote(["course", "mark", course, "Student F", "hw6", "confirmed", "--note", "Admitted it"]);
  answer(page, true);
  await dropOnClass(page, { "term.course": readFileSync(course) });
  await expect(page.locator(".week .cases")).toContainText("Confirmed");
  await page.locator(".week").getByRole("button", { name: "Student F", exact: true }).click();
  await expect(page.getByRole("textbox", { name: /^Note of/ })).toHaveValue("Admitted it");
  await button(page, "Close").click();
  await page.getByText(/^History/).click();
  await button(page, "Undo the last change").click();
  await expect(page.locator(".week .cases")).not.toContainText("Confirmed");
});

test("the demo's term: incidents by keyboard, notes, a decision and a case file", async ({ page }, info) => {
  await button(page, "Audit the synthetic demo class").click();
  await expect(page.locator(".class")).toContainText(
    /New in 6-words.*Student F.*Also in.*Still open from before.*Student A and Student B/s,
  );
  await expectAccessible(page);
  await page.locator(".week").getByRole("button", { name: "Student F", exact: true }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("textbox", { name: "New note" }).fill("Ask on Monday");
  await button(page, "Next").click();
  await expect(dialog).toContainText(
    /Incident 2 of 3.*Student B · 5-sorting.*Questions for the conversation/s,
  );
  await expectAccessible(page);
  await dialog.getByRole("textbox", { name: "New note" }).fill("Student A lent it <b>to them</b>");
  await dialog.getByRole("button", { name: /^Confirm: .* match/ }).click();
  await expect(dialog.locator(".findings").first()).toContainText("Confirmed");
  await page.keyboard.press("ArrowLeft");
  await expect(dialog.getByRole("textbox", { name: /^Note of/ })).toHaveValue("Ask on Monday");
  await page.keyboard.press("n");
  await expect(dialog).toContainText("Student B · 5-sorting");
  await button(page, "Write a case file").click();
  await expect(button(page, "Save the case file")).toBeDisabled();
  await expect(dialog).toContainText("What is in question");
  await page.getByRole("checkbox", { name: "I have read it" }).check();
  const caseFile = await saved(button(page, "Save the case file"));
  await button(page, "Close").click();
  await page.getByRole("combobox", { name: "Show" }).selectOption({ label: "The whole term" });
  await expect(page.locator(".style-map circle.flagged")).toHaveCount(4);
  expect(await wouldWarn(page)).toBe(false);

  expect(String(caseFile)).not.toMatch(/Student [AC-H]/);
  writeFileSync(info.outputPath("case.html"), caseFile);
  await page.goto(pathToFileURL(info.outputPath("case.html")).href);
  await expect(page.locator("body")).toContainText(
    /Case file: Student B.*Classmate \d.*<b>to them<.*SHA-256/s,
  );
  await expectAccessible(page);
});

test("a course is called saved only when it is, and is not kept in the browser", async ({ page }) => {
  await dropOnClass(page, weeks(1, 2, 3, 6));
  await button(page, "Run the audit").click();
  await disk(page, { cancels: true });
  await button(page, "Save the course").click();
  await expect.poll(async () => (await disk(page, { cancels: false })).asked).toBe(1);
  expect(await wouldWarn(page)).toBe(true);
  const file = await save(page);
  expect(await wouldWarn(page)).toBe(false);
  await page.locator(".heat .flagged").click();
  await button(page, "Clear: it is their own").click();
  await expect(page.getByRole("dialog")).toContainText("cleared on");
  await button(page, "Close").click();
  await expect(page.locator(".week")).toContainText("1 cleared");

  answer(page, false);
  await button(page, "Close the course").click();
  answer(page, true);
  await dropOnClass(page, { "cut.course": file.subarray(0, 900) });
  await expect(page.getByRole("alert")).toContainText("course file is damaged");
  await expect(page.getByRole("alert")).toBeInViewport();
  await expect(cells(page).filter({ hasText: "✓" })).toHaveCount(1);
  expect(await wouldWarn(page)).toBe(true);
  const kept = await page.evaluate(async () => [
    localStorage.length,
    sessionStorage.length,
    (await indexedDB.databases()).length,
  ]);
  expect(kept).toEqual([0, 0, 0]);
  expect(await save(page)).not.toEqual(file);
  expect((await disk(page)).asked).toBe(2);
});

test("without a dialog, a download is saved once the teacher says so", async ({ page }) => {
  await page.evaluate(() => Object.assign(window, { showSaveFilePicker: undefined }));
  await dropOnClass(page, weeks(1));
  await button(page, "Run the audit").click();
  await saved(button(page, "Save the course"));
  expect(await wouldWarn(page)).toBe(true);
  await button(page, "I kept it").click();
  expect(await wouldWarn(page)).toBe(false);
});

test("late work is added, assignments are rearranged, ids merged, and all undone", async ({ page }) => {
  await dropOnClass(page, { ...weeks(1, 2), "hw3.zip": week(3, (student) => student !== "Student H") });
  await button(page, "Run the audit").click();
  await expect(cells(page)).toHaveCount(23);
  await dropOnClass(page, { "main.c": classFiles["Student H/3-palindrome.c"] ?? "" });
  await page.getByRole("combobox", { name: /whose\?/ }).fill("h99");
  await page.getByRole("combobox", { name: /^Assignment/ }).fill("hw3");
  await expect(page.getByTestId("plan")).toContainText(/New to the course: h99.*Update hw3.*1 late/s);
  await expectAccessible(page);
  await button(page, "Add to the course").click();
  await expect(page.getByTestId("done")).toContainText("New work: h99");

  await page.getByText("Settings, outside code").click();
  await page.getByRole("combobox", { name: "The id" }).selectOption("h99");
  await page.getByRole("combobox", { name: "is really" }).selectOption("Student H");
  await button(page, "Merge").click();
  await expect(page.locator(".heat tbody tr")).toHaveCount(8);

  const columns = page.locator(".heat thead th span");
  answer(page, "hw1");
  await button(page, "Rename: hw2").click();
  await expect(page.getByRole("alert")).toContainText("already has");
  answer(page, "primes");
  await button(page, "Rename: hw2").click();
  await button(page, "Earlier: primes").click();
  await expect(columns).toHaveText(["primes", "hw1", "hw3"]);
  await button(page, "Remove: hw1").click();
  await expect(columns).toHaveText(["primes", "hw3"]);
  await expectAccessible(page);
  for (let change = 0; change < 5; change++) await button(page, "Undo").click();
  await expect(columns).toHaveText(["hw1", "hw2", "hw3"]);
  await expect(cells(page)).toHaveCount(23);
});

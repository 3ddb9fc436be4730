import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { expect, expectAccessible, test, ways } from "./harness";
import { whowrote } from "./support/cli";
import { drop, openTab, paste, saved, topAuthor } from "./support/page";
import { classFiles, earlierFiles, unseen, withCrlf, writeFiles } from "./support/synthetic";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const cells = (page: Page) => page.locator(".heat button");
const dropOnClass = (page: Page, files: Parameters<typeof drop>[1]) => drop(page.locator(".class"), files);

function zip(files: Record<string, string>): Uint8Array {
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
}

/** A Moodle export of the synthetic class, whose students hand in the programs with the given numbers. */
function moodle(programs: number[], rename = (student: string) => student): Uint8Array {
  const entries = Object.entries(classFiles).flatMap(([path, text]) => {
    const [student = "", file = ""] = path.split("/");
    const folder = `${rename(student)}_${programs[0]}${student.charCodeAt(8)}_assignsubmission_file_`;
    return programs.includes(Number.parseInt(file, 10)) ? [[`${folder}/${file}`, withCrlf(text)]] : [];
  });
  return zip({ ...Object.fromEntries(entries), "__MACOSX/._hw": "" });
}

const exports = { "hw1.zip": moodle([1, 2, 3]), "hw2.zip": moodle([4, 5]), "hw3.zip": moodle([6]) };

async function runAudit(page: Page): Promise<void> {
  await button(page, "Run the audit").click();
  await expect(cells(page).first()).toBeVisible();
}

for (const way of ways) {
  test(`three dropped Moodle zips become a saved report, ${way}`, async ({ page, open }, info) => {
    await open(way);
    await openTab(page, "Class");
    await dropOnClass(page, exports);
    await expect(page.getByTestId("reading-known")).toContainText(
      /24 submissions, 48 files.*Moodle.*8 students.*hw1, hw2, hw3.*hidden or system file \(3\)/,
    );
    await page.getByRole("combobox", { name: "Role of hw3.zip" }).selectOption("later");
    await expect(page.getByTestId("reading-later")).toContainText("8 submissions");
    await runAudit(page);
    await expect(cells(page)).toHaveCount(8);
    await expect(page.locator(".heat .flagged")).toHaveAccessibleName(/Flagged: Student F, hw3/);

    const report = info.outputPath("audit.html");
    writeFileSync(report, await saved(button(page, "Save the report")));
    await page.goto(pathToFileURL(report).href);
    await expect(page.getByText("never proof").first()).toBeVisible();
    await page.getByRole("link", { name: "Student F", exact: true }).first().click();
    await expect(page.locator(":target mark").first()).toBeInViewport();
    if (way === "from file://") await expectAccessible(page);
  });
}

test("the page saves the table that the command line writes", async ({ page, open }, info) => {
  const folder = writeFiles(info.outputPath("class"), classFiles);
  await open();
  await openTab(page, "Class");
  await page.getByTestId("class-folder").setInputFiles(folder);
  await runAudit(page);
  const table = whowrote(["audit", folder, "--format", "csv"]).replaceAll(`${info.outputPath()}/`, "");
  expect(String(await saved(button(page, "Save CSV")))).toBe(table);
});

test("the evidence opens by keyboard, and every state is accessible", async ({ page, open }) => {
  await open();
  await openTab(page, "Class");
  await expectAccessible(page);
  await dropOnClass(page, { "class.zip": zip(classFiles) });
  await runAudit(page);
  await expect(cells(page)).toHaveCount(48);
  await expectAccessible(page);

  await page.getByRole("checkbox", { name: "Only the cases" }).check();
  await expect(cells(page)).toHaveCount(6);
  await cells(page).first().focus();
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  const dialog = page.getByRole("dialog", { name: "Evidence" });
  await expect(dialog).toContainText(/Change of style.*Student F · 6-words.*differ/s);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(cells(page).last()).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect(dialog).toContainText(/Not flagged.*Habits that agree/s);
  await button(page, "Close").click();

  await button(page, "Change files").click();
  await expect(page.getByRole("heading", { name: "1. The class's work" })).toBeFocused();
  await expectAccessible(page);
});

test("Back closes the evidence, and closing it leaves no step behind", async ({ page, open }) => {
  await open();
  await openTab(page, "Class");
  await button(page, "Audit the synthetic demo class").click();
  const dialog = page.getByRole("dialog", { name: "Evidence" });
  await cells(page).first().click();
  await expect(dialog).toBeVisible();
  await page.goBack();
  await expect(dialog).toBeHidden();
  await cells(page).last().click();
  await button(page, "Close").click();
  await page.waitForFunction(() => history.state === null);
  await page.goBack();
  await expect(page.getByRole("textbox", { name: "Code" })).toBeVisible();
});

test("a disguised copy is a case, with its passages side by side", async ({ page, open }) => {
  const [source = "", copy = ""] = ["A", "B"].map((letter) =>
    Object.keys(classFiles).findLast((path) => path.startsWith(`Student ${letter}/`)),
  );
  const disguised = (classFiles[source] ?? "").replace(/\b[a-z]\b/g, "$&$&").replace(/^\s+/gm, "");
  const files = Object.entries({ ...classFiles, [copy]: disguised });
  await open();
  await openTab(page, "Class");
  await dropOnClass(page, {
    "class.zip": zip(
      Object.fromEntries(files.map(([path, text]) => [path.replace("Student B", "José"), text])),
    ),
  });
  await runAudit(page);
  await page.locator(".week").getByRole("button", { name: "José and Student A" }).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText(/shared.*With Student A/s);
  await expect(dialog.locator(".contrast").first().locator(".quote > strong")).toHaveText([
    "José",
    "Student A",
  ]);
  await expectAccessible(page);
  await button(page, "Close").click();
  await page.getByRole("searchbox").fill("jose");
  await expect(page.locator(".heat tbody th")).toHaveText(["José"]);
});

test("work that is in a reference is a case", async ({ page, open }) => {
  const found = Object.entries(classFiles).findLast(([path]) => path.startsWith("Student A/"))?.[1] ?? "";
  await open();
  await openTab(page, "Class");
  await dropOnClass(page, exports);
  await page
    .getByTestId("class-reference")
    .setInputFiles({ name: "web.c", mimeType: "text/plain", buffer: Buffer.from(found) });
  await expect(page.getByTestId("plan")).toContainText("1 reference");
  await runAudit(page);
  await page.locator(".cases").getByRole("button", { name: "Student A, with 1 reference" }).click();
  await expect(page.getByRole("dialog")).toContainText(/With the reference .*web\.c/);
});

test("a phone shows the heat map's flag", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await open();
  await openTab(page, "Class");
  await button(page, "Audit the synthetic demo class").click();
  await page
    .locator(".heat tr:has(.flagged) th")
    .first()
    .evaluate((name) => name.scrollIntoView());
  await expect(page.locator(".heat .flagged").first()).toBeInViewport({ ratio: 0.99 });
});

for (const method of ["prototype", "paper"]) {
  test(`a ${method} model of the class can be saved and pasted against`, async ({ page, open }, info) => {
    await open();
    await openTab(page, "Class");
    await dropOnClass(page, { "class.zip": zip(earlierFiles) });
    await page.getByRole("combobox", { name: "Method" }).selectOption(method);
    await button(page, "Train a model").click();
    const model = info.outputPath("class.model");
    writeFileSync(model, await saved(button(page, "Save the model")));
    const inspected = JSON.parse(whowrote(["inspect", model, "--format", "json"]));
    expect(inspected).toMatchObject({ method, authors: 8, files: 40, sources: false });
    await button(page, "Paste against this class").click();
    await paste(page, unseen("B"));
    await expect(topAuthor(page)).toHaveText("Student B");
  });
}

test("markup stays text, and anonymizing leaves no name", async ({ page, open }) => {
  const name = "<img src=x onerror=alert(1)> Zed";
  const files = Object.entries(classFiles).map(([path, text]) => [
    path.replace("Student F", name),
    path.startsWith("Student F") ? `// ${name} <script>alert(2)</script>\n${text}` : text,
  ]);
  await open();
  await openTab(page, "Class");
  await dropOnClass(page, { "class.zip": zip(Object.fromEntries(files)) });
  await runAudit(page);
  await cells(page).first().click();
  await expect(page.getByRole("dialog").getByRole("heading").first()).toContainText(name);
  await expect(page.getByRole("dialog")).toContainText("<script>alert(2)</script>");
  await expect(page.locator(".class :is(img, script)")).toHaveCount(0);
  await page.keyboard.press("Escape");

  await page.getByRole("checkbox", { name: "Anonymize" }).check();
  await expect(page.locator(".class")).not.toContainText("Zed");
  for (const save of ["Save the report", "Save CSV"]) {
    expect(String(await saved(button(page, save)))).not.toContain("Zed");
  }
});

test("what cannot be audited gets its cause and next step", async ({ page, open }) => {
  await open();
  await openTab(page, "Class");
  await dropOnClass(page, { "cut.zip": exports["hw1.zip"].subarray(0, 500) });
  await expect(page.getByRole("alert")).toContainText(/cut\.zip: not a zip.*again/);
  await expect(button(page, "Run the audit")).toBeDisabled();
  await expectAccessible(page);
  await button(page, "Remove cut.zip").click();

  await dropOnClass(page, exports);
  await page.getByTestId("class-starter").setInputFiles({
    name: "given.c",
    mimeType: "text/plain",
    buffer: Buffer.from("#include <stdio.h>\n"),
  });
  await expect(page.getByTestId("plan")).toContainText("1 starter file");
  await runAudit(page);
});

test("a class of 450 is audited after a cancel, and shown in pages", async ({ page, open }) => {
  const texts = Object.values(classFiles);
  const files = Array.from({ length: 450 * 9 }, (_, i) => {
    const [student, assignment] = [Math.floor(i / 9), i % 9];
    const text = texts[(student % 8) * 6 + (assignment % 5)];
    return [`s${student}/hw${assignment}.c`, `${text}int v${student} = ${assignment};\n`];
  });
  await open();
  await openTab(page, "Class");
  await dropOnClass(page, { "class.zip": zip(Object.fromEntries(files)) });
  await expect(page.getByTestId("reading-known")).toContainText("4,050 files");
  // Clicked from within the page, so that the audit cannot finish first.
  await button(page, "Run the audit").evaluate(async (run: HTMLElement) => {
    run.click();
    await new Promise((rendered) => setTimeout(rendered));
    document.querySelector<HTMLElement>(".class .progress button")?.click();
  });
  await expect(page.locator(".class .progress")).toHaveCount(0);
  await runAudit(page);
  await expect(page.getByText("1–25 of 450 students")).toBeVisible();
  await button(page, "Next").click();
  await expect(page.getByText("26–50 of 450 students")).toBeVisible();
  await page.getByRole("searchbox").fill("S449");
  await expect(cells(page)).toHaveCount(9);
});

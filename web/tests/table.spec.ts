// The table of several files.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "./harness";
import { whowrote } from "./support/cli";
import { drop, dropFolder, editor, openMatchingModel, saved, topAuthor } from "./support/page";
import { unseen, writeFiles } from "./support/synthetic";

test("the saved CSV is the command line's, with the files that were not read", async ({
  page,
  open,
  classModel,
}, info) => {
  const folder = writeFiles(info.outputPath("work"), {
    "10.c": unseen("A"),
    "9.c": unseen("B"),
    '=José, "b".c': unseen("D"),
    "binary.c": new Uint8Array(4000),
    "empty.c": "",
    "huge.c": "int x;\n".repeat(400_000),
    "notes.pdf": "%PDF-",
    "deep/short.c": "int x;",
  });
  await open();
  await drop(editor(page), { "class.model": readFileSync(classModel) });
  await dropFolder(page, folder);
  await page.getByRole("button", { name: "Best candidate" }).click();
  const csv = String(await saved(page.getByRole("button", { name: "Save CSV" })));
  const printed = whowrote(["identify", "-m", classModel, "--format", "csv", "work"], {
    cwd: info.outputPath(),
  });
  expect(csv).toBe(`\ufeff${printed}`); // the mark is for Excel and "José"
  expect(csv).toMatch(/binary\.c,.*not read/);
});

test("what is dropped outright is read whatever its name, and a lone archive gives a table", async ({
  page,
  open,
}, info) => {
  await open();
  const names = page.getByRole("region", { name: "Files" }).locator("tbody").getByRole("button");
  await page
    .getByTestId("source-folder")
    .setInputFiles(writeFiles(info.outputPath("out"), { "a.c": unseen("A"), "b.c": unseen("B") }));
  await expect(names).toHaveText(["out/a.c", "out/b.c"]);
  await drop(editor(page), { "a.txt": unseen("A"), "b.c": unseen("B") });
  await expect(names).toHaveText(["a.txt", "b.c"]);
  await drop(editor(page), {
    "work.tgz": execFileSync("tar", ["-cz", "a.c", "b.c"], { cwd: info.outputPath("out") }),
  });
  await expect(names).toHaveText(["work.tgz/a.c", "work.tgz/b.c"]);
});

test("a damaged model, a damaged zip and the demo leave the table as it was", async ({ page, open }) => {
  await open();
  await drop(editor(page), { "a.c": unseen("A"), "b.c": unseen("B") });
  const files = page.getByRole("region", { name: "Files" });
  await files.getByRole("button", { name: "File" }).click();
  const table = await files.getByRole("table").elementHandle();
  await drop(editor(page), { "bad.model": "?" });
  await expect(page.getByRole("alert")).toContainText("bad.model");
  const csv = await saved(files.getByRole("button", { name: "Save CSV" }));
  await drop(editor(page), { "bad.zip": "PK\x03\x04 and no more" });
  await expect(page.getByRole("alert")).toContainText("bad.zip");
  await page.getByRole("button", { name: "Try the demo class" }).click();
  await expect(topAuthor(page)).toHaveText("Student C");
  await expect(files.getByRole("heading")).toContainText("AI-SOCO");
  expect(await saved(files.getByRole("button", { name: "Save CSV" }))).toEqual(csv);
  await expect(files.getByRole("button", { name: /\.c$/ })).toHaveText(["b.c", "a.c"]);
  expect(await table?.evaluate((element) => element.isConnected)).toBe(true);
});

test("on a phone a row's verdict and probability are in view, and only a match has one", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open();
  await openMatchingModel(page);
  await drop(editor(page), {
    [`${"a_long_name".repeat(5)}.c`]: unseen("C"),
    "b.c": "int main() { return 0; }",
  });
  const rows = page.getByRole("region", { name: "Files" }).locator("tbody tr");
  await expect(rows).toHaveText([/Match.*Student C.*%/, /^[^%]*nearest[^%]*$/]);
  for (const cell of await rows.first().getByRole("cell").all())
    await expect(cell).toBeInViewport({ ratio: 0.99 });
});

// How it works: the steps follow the caret, tell the truth about the model in use, and fit a projector.

import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Page, TestInfo } from "@playwright/test";
import { expect, expectAccessible, test } from "./harness";
import { whowrote } from "./support/cli";
import { drop, editor, openTab, paste } from "./support/page";
import { earlierFiles, unseen, writeFiles } from "./support/synthetic";

const step = (page: Page, n: number) => page.locator(".step").nth(n - 1);

async function teachWith(page: Page, info: TestInfo, flags: string[]): Promise<void> {
  const model = info.outputPath("taught.model");
  const folder = writeFiles(info.outputPath("class"), earlierFiles);
  whowrote(["train", folder, "--method", "paper", ...flags, "-o", model]);
  await drop(editor(page), { [`${flags.join(" ")}.model`]: readFileSync(model) });
  await expect(page.getByText(`Steps of: ${flags.join(" ")}.model`)).toBeVisible();
}

test("steps 1 and 2 follow the caret and the slider through the whole text", async ({ page, open }) => {
  await open();
  await openTab(page, "How it works");
  await paste(page, `s = "é字😀";\n${"int x = 1; // ééé\n".repeat(400)}int main() { return 0; }`);
  const framed = step(page, 1).locator(".framed");
  await expect(framed).toHaveText(["{", "return", "0;", "}"]);
  await editor(page).press("Home");
  await page.keyboard.type("zebra ");
  await page.keyboard.press("ArrowLeft");
  await expect(framed).toHaveText(["zebra", "int", "main()", "{"]);
  await expect(framed.first()).toBeInViewport();
  await expect(step(page, 2)).toContainText("a ? czebra?main()not known");

  await page.getByRole("checkbox", { name: "Remove comments" }).check();
  await expect(step(page, 1)).not.toContainText("ééé");
  await expect(framed).toHaveText(["zebra", "int", "main()", "{"]);
  await page.getByRole("checkbox", { name: "Remove comments" }).uncheck();
  await expect(step(page, 1)).toContainText("ééé");

  await page.getByRole("slider").press("End");
  await expect(framed).toHaveText(["}"]);
  await expect(step(page, 2).locator("tbody tr")).toHaveCount(8);
  await page.getByRole("slider").press("Home");
  await expect(editor(page).locator(".spotlight").first()).toContainText("é字😀");
  await editor(page).press("ControlOrMeta+End");
  await expect(framed).toHaveText(["{", "return", "0;", "}"]);
  await expect(editor(page).locator(".spotlight")).toHaveCount(0);
});

test("the words and paths are true of the model in use", async ({ page, open }, info) => {
  await open();
  await openTab(page, "How it works");
  await paste(page, unseen("B"));
  await teachWith(page, info, ["--pool-others"]);
  await expect(step(page, 3)).toContainText(/all other authors' together.*For Student B/);
  await expect(step(page, 4)).toContainText(/file or centroid names the author.*length 1.*seldom at 0/);
  await expect(step(page, 4).locator(".author").first()).toHaveText("Student B");
  const files = (await step(page, 4).locator(".file").allTextContents()).filter((f) => f !== "centroid");
  expect(files.length).toBeGreaterThan(0);
  expect(files.filter((file) => !existsSync(resolve(info.outputPath(), file)))).toEqual([]);

  const others = [
    "--tf-idf",
    "--normalise=false",
    "--k=5",
    "--centroids=false",
    "--indentation=false",
    "--max-n=2",
  ];
  await teachWith(page, info, others);
  await expect(step(page, 1)).toContainText("ignores indentation");
  await expect(step(page, 2)).toContainText("Runs of 1 to 2 tokens are the features");
  await expect(step(page, 3)).toContainText(`1 + ln(${Object.keys(earlierFiles).length} / n)`);
  await expect(step(page, 4)).toContainText(/The 5 nearest training files vote.*not scaled.*Votes: \d for/);
  await expect(page.locator(".steps")).not.toContainText(/log₂|skip|centroid|1\.414|seldom/);
});

test("in projector mode every slide fits 1280 by 720 in large type", async ({ page, open }, info) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open();
  await openTab(page, "How it works");
  await paste(page, `${unseen("B")}\n${"a_very_long_name".repeat(5)} `.repeat(2) + "x".repeat(70));
  await teachWith(page, info, ["--k=5", "--pool-others"]);
  await page.getByRole("checkbox", { name: "Re-indent" }).check();
  await page.getByRole("button", { name: "Projector mode" }).click();
  await expect(page.getByText("in disguise: re-indented")).toBeVisible();
  const code = await editor(page).evaluate((e) => [e.clientWidth, e.parentElement?.scrollWidth ?? 0]);
  expect(code[0]).toBeGreaterThan(330);
  expect(code[1], "long lines wrap").toBeLessThan(420);
  await editor(page).focus();
  for (const [name, cards, size] of [
    ["All steps", 4, 18],
    ["1 Tokens", 1, 24],
    ["2 Features", 1, 24],
    ["3 Weights", 1, 24],
    ["4 Neighbours", 1, 24],
    ["Disguise", 1, 24],
  ] as const) {
    await expect(page.getByRole("button", { name })).toHaveAttribute("aria-pressed", "true");
    const shown = page.locator(".results .card:visible");
    await expect(shown).toHaveCount(cards);
    const fit = await shown.evaluateAll((cards) => ({
      overflow: Math.max(
        ...[document.documentElement, ...cards].flatMap((e) => [
          e.scrollHeight - e.clientHeight,
          e.scrollWidth - e.clientWidth,
        ]),
      ),
      smallest: Math.min(
        ...cards.flatMap((card) =>
          [...card.querySelectorAll("*")].map((e) => Number.parseFloat(getComputedStyle(e).fontSize)),
        ),
      ),
    }));
    expect(fit.overflow, name).toBe(0);
    expect(fit.smallest, name).toBeGreaterThanOrEqual(size);
    await page.keyboard.press("PageDown"); // as a clicker does
  }
  await page.getByRole("button", { name: "All steps" }).click();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("tab", { name: "Identify" })).toBeVisible();
});

test("a stranger's code gets no match and no percentage, and the badges keep to their cells", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open();
  await openTab(page, "How it works");
  await paste(page, unseen("E"));
  await page.getByRole("checkbox", { name: "Re-indent" }).check();
  await page.getByRole("button", { name: "Projector mode" }).click();
  await page.getByRole("button", { name: "Disguise" }).click();
  await expect(page.getByRole("row", { name: "Synthetic" })).toContainText(/nearest: Student E/);
  await expect(page.locator(".disguises")).not.toContainText(/%|Match/);
  const cells = page.getByRole("row", { name: "AI-SOCO" }).locator("[data-label]");
  await expect(cells).toHaveText(Array(2).fill(/^.None of these authors$/));
  expect(await cells.evaluateAll((all) => all.map((e) => e.scrollWidth - e.clientWidth))).toEqual([0, 0]);
});

test("the steps say when the nearest author is no match, and rank nobody for prose", async ({
  page,
  open,
}) => {
  await open();
  await openTab(page, "How it works");
  await paste(page, unseen("B"));
  await expect(step(page, 4)).toContainText(/no match.*Student B/);
  await paste(page, "We count the words in a line and print the result for each of them in turn\n".repeat(3));
  for (const n of [3, 4]) await expect(step(page, n)).toContainText("not code");
  await expect(page.locator(".steps")).not.toContainText("Student");
});

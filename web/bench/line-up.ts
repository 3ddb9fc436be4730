// A line-up of 30 people in the Compare view, against training a model on the same files.

import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { openTab } from "../tests/support/page";
import { type Bench, instrumentedPage, median, ms, report } from "./bench";

const [CLASS, PEOPLE, RUNS] = ["class-c-2016", 30, 5];

/** Nobody finds a folder sooner. Meanwhile the page warms up. */
const PAUSE_MS = 2000;

/** The time from the first of these calls to the last one's answer. */
async function spentOn(page: Page, first: string, last = first): Promise<number> {
  await page.waitForFunction((call) => window.timings.some(({ name }) => name === call), last);
  const timings = await page.evaluate(() => window.timings);
  await page.close();
  const [from, to] = [first, last].map((call) => timings.findLast(({ name }) => name === call));
  return from && to ? to.startTime + to.duration - from.startTime : Number.NaN;
}

export async function measureLineUp(bench: Bench): Promise<void> {
  await measure(bench, "two files each", 2, PAUSE_MS);
  await measure(bench, "all their files", Number.POSITIVE_INFINITY, PAUSE_MS);
  await measure(bench, "two files each, dropped as the page opens", 2, 0);
}

async function measure(bench: Bench, amount: string, mostFiles: number, pause: number): Promise<void> {
  const [known, folder] = [join(bench.corpora, CLASS, "known"), join(bench.scratch, amount)];
  const [outsider = "", ...people] = readdirSync(known).sort();
  for (const person of people.slice(0, PEOPLE)) {
    for (const file of readdirSync(join(known, person)).sort().slice(0, mostFiles))
      cpSync(join(known, person, file), join(folder, person, file));
  }
  const [name = ""] = readdirSync(join(known, outsider));
  const mystery = { name, mimeType: "text/plain", buffer: readFileSync(join(known, outsider, name)) };

  const lineUps: number[] = [];
  const trainings: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    let page = await instrumentedPage(bench);
    await page.goto(`${bench.host.url}#compare`);
    await page.getByTestId("mystery-file").setInputFiles(mystery);
    await page.waitForTimeout(pause);
    await page.getByTestId("people-folder").setInputFiles(folder);
    lineUps.push(await spentOn(page, "lineUp", "pickOut"));

    page = await instrumentedPage(bench);
    await page.goto(bench.host.url);
    await openTab(page, "Class");
    await page.waitForTimeout(pause);
    await page.getByTestId("class-folder").setInputFiles(folder);
    await page.getByRole("button", { name: "Train a model" }).click();
    trainings.push(await spentOn(page, "trainClass"));
  }
  const [lineUp, training] = [median(lineUps), median(trainings)];
  const what = `A line-up of ${PEOPLE} students of \`${CLASS}\` (${amount}) and its first answer, against training on them`;
  report(
    what,
    lineUp / training,
    "×",
    `${ms(lineUp)} against ${ms(training)}, each after the files are read`,
  );
}

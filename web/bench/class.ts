// Training on a real class, and auditing it.

import { join } from "node:path";
import { whowrote } from "../tests/support/cli";
import { openTab } from "../tests/support/page";
import { type Bench, instrumentedPage, ms, report } from "./bench";

const CLASS = "class-c-2016";

function onOneThread(...args: string[]): number {
  const start = performance.now();
  whowrote(args, { env: { GOMAXPROCS: "1" } });
  return performance.now() - start;
}

export async function measureClass(bench: Bench): Promise<void> {
  const [known = "", later = ""] = ["known", "later"].map((split) => join(bench.corpora, CLASS, split));
  const jobs = [
    {
      job: "Training on",
      button: "Train a model",
      call: "trainClass",
      folders: [known],
      native: ["train", known, "-o", join(bench.scratch, "class.model")],
    },
    {
      job: "Auditing",
      button: "Run the audit",
      call: "showCourse",
      folders: [known, later],
      native: ["audit", known, "--check", later, "--format", "json"],
    },
  ];
  for (const { job, button, call, folders, native } of jobs) {
    const page = await instrumentedPage(bench);
    await page.goto(bench.host.url);
    await openTab(page, "Class");
    for (const folder of folders) {
      await page.getByTestId("class-folder").setInputFiles(folder);
      await page.getByRole("button", { name: button }).click({ trial: true });
    }
    if (folders.includes(later))
      await page.getByRole("combobox", { name: "Role of later" }).selectOption("later");
    await page.getByRole("button", { name: button }).click();
    await page.waitForFunction((call) => window.timings.some(({ name }) => name === call), call, {
      polling: 500,
    });
    const timings = await page.evaluate(() => window.timings);
    await page.close();

    // The command line's time includes reading the class, so the page's does too.
    const [read, work] = ["readClass", call].map((name) =>
      timings.findLast((timing) => timing.name === name),
    );
    const inPage = (read?.detail.milliseconds ?? 0) + (work?.duration ?? 0);
    const natively = onOneThread(...native);
    const note = `${ms(inPage)} against ${ms(natively)}, and ${ms((read?.duration ?? 0) - (read?.detail.milliseconds ?? 0))} for the browser to hand over the files`;
    report(`${job} \`${CLASS}\`, against one native thread`, inPage / natively, "×", note);
    report(`${job} \`${CLASS}\`: wasm memory`, (work?.detail.memory ?? 0) / 1e6, " MB");
  }
}

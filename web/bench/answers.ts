// The speed, memory and answers of the built-in models.

import { basename, join } from "node:path";
import type { Worker } from "@playwright/test";
import { go } from "../scripts/go";
import { identify } from "../tests/support/cli";
import { chooseModel, editor, openTab, saved } from "../tests/support/page";
import { withCrlf, writeFiles } from "../tests/support/synthetic";
import { type Bench, instrumentedPage, median, ms, report } from "./bench";

const models = [
  { name: "ai-soco", label: "AI-SOCO, prototype method" },
  { name: "ai-soco-paper", label: "AI-SOCO, paper's method" },
];

/** The fifth of the sample around the median size. */
const middle = <T>(all: T[]) => all.slice(0.4 * all.length, 0.6 * all.length);

/** Times the page's own worker as bench/reference times the native core, but with the bridge and its JSON. */
function timeInWorker(worker: Worker | undefined, texts: string[]): Promise<number> | undefined {
  return worker?.evaluate<number>(`{
    const texts = ${JSON.stringify(texts)};
    const encoder = new TextEncoder();
    const passes = Array.from({ length: 7 }, () => {
      const start = performance.now();
      for (const text of texts) JSON.parse(whowrote("identify", "null", [encoder.encode(text)], null)[0]);
      return performance.now() - start;
    });
    Math.min(...passes) / texts.length;
  }`);
}

export async function measureAnswers(bench: Bench): Promise<void> {
  const { sample } = bench;
  const crlf = Object.fromEntries(sample.map(({ name, text }) => [name, withCrlf(text)]));
  const folder = writeFiles(join(bench.scratch, "crlf"), crlf);
  const paths = sample.map(({ name }) => join(folder, name));

  for (const { name, label } of models) {
    const expected = new Map(identify(name, ...paths).map((result) => [basename(result.file), result]));
    const disagreements = (how: string, answers: (string | undefined)[][]) => {
      const agreeing = answers.filter(([file = "", verdict, author, probability]) => {
        const result = expected.get(file);
        const best = result?.candidates[0];
        // The page lists no author for code that is plainly none of theirs.
        if (verdict === "unknown" && !author) return result?.verdict === verdict;
        return (
          result?.verdict === verdict &&
          best?.author === author &&
          Math.abs(Number(probability) - (best?.probability ?? 0)) < 1e-4
        );
      });
      if (agreeing.length < sample.length) process.exitCode = 1;
      report(
        `\`${name}\`: answers unlike the command line's, ${how}`,
        sample.length - agreeing.length,
        "",
        `of ${sample.length}`,
      );
    };

    const page = await instrumentedPage(bench);
    await page.goto(bench.host.url);
    await chooseModel(page, label);
    await page.getByText("This model knows").waitFor();
    const pasted = await page.evaluate(async (files) => {
      const answers = [];
      for (const { name, text } of files) {
        await window.pasteAndWait(text, "identify");
        while (!document.querySelector("[data-verdict]:not([aria-busy=true])"))
          await new Promise((resolve) => setTimeout(resolve));
        const author =
          document.querySelector<HTMLElement>("[data-testid=top-author]")?.textContent ?? undefined;
        answers.push([
          name,
          document.querySelector<HTMLElement>("[data-verdict]")?.dataset.verdict,
          author,
          document.querySelector<HTMLElement>("[data-probability]")?.dataset.probability,
        ]);
      }
      return answers;
    }, sample);
    const timings = await page.evaluate(() => window.timings);
    const [worker] = page.workers(); // the model's: the style card's starts after a paste
    const inPage =
      (await timeInWorker(
        worker,
        middle(sample).map(({ text }) => withCrlf(text)),
      )) ?? Number.NaN;

    await page.getByTestId("source-files").setInputFiles(paths);
    const csv = String(await saved(page.getByRole("button", { name: "Save CSV" })));
    const rows = csv.trim().split("\n").slice(1);
    await page.close();

    const calls = middle(timings.filter((timing) => timing.name === "identify"));
    const [work, whole] = [
      calls.map(({ detail }) => detail.milliseconds),
      calls.map(({ duration }) => duration),
    ].map((all) => ms(median(all)));
    const native = Number(go(["run", "./bench/reference", name, ...middle(paths)], { GOMAXPROCS: "1" }));
    const note = `${ms(inPage)} against ${ms(native)}, file after file. After a paste: ${work} in the worker, ${whole} until the page has it`;
    report(`\`${name}\`: a median file, against one native thread`, inPage / native, "×", note);
    report(`\`${name}\`: wasm memory`, Math.max(...timings.map(({ detail }) => detail.memory)) / 1e6, " MB");
    disagreements("pasted", pasted);
    disagreements(
      "from CRLF files",
      rows.map((row) => row.split(",")),
    );
  }
}

export async function measureTyping(bench: Bench): Promise<void> {
  // One author's code, since a mixture is nobody's and gets no evidence.
  const lines = `${middle(bench.sample)[0]?.text}\n`.repeat(2000).split("\n");
  const typed = "\nfor (int i = 0; i < n; i++) total += values[i];".repeat(3);
  const page = await instrumentedPage(bench);
  await page.goto(bench.host.url);
  await page.evaluate((text) => window.pasteAndWait(text, "explain"), lines.slice(0, 2000).join("\n"));
  for (const [view, region] of [
    ["Identify", "Evidence"],
    ["How it works", "Tokens"],
  ] as const) {
    await openTab(page, view);
    await page.getByRole("region", { name: region }).waitFor();
    await editor(page).focus();
    await page.waitForTimeout(500);
    await page.evaluate(() => window.longTasks.splice(0));
    await page.keyboard.type(typed, { delay: 70 });
    await page.waitForTimeout(500);
    const tasks = await page.evaluate(() => window.longTasks);
    report(`Long tasks while typing in 2,000 lines, in ${view}`, tasks.length, "", `${typed.length} keys`);
  }
  await page.close();
}

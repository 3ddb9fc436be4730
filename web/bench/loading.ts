// What the first answer costs.

import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { buildWasm, wasmGlue } from "../scripts/go";
import { whowrote } from "../tests/support/cli";
import { Host } from "../tests/support/host";
import { anyAnswer, paste } from "../tests/support/page";
import { type Bench, instrumentedPage, median, ms, report } from "./bench";

const RUNS = 15;

/** Chromium keeps both cores busy for a while as it draws a new window. Page and floor are timed alike. */
const windows = [
  { state: "in a window at rest", pause: 1000 },
  { state: "in a window that is still opening", pause: 0 },
];

/** From navigation until the answer to a paste, made as soon as there is an editor, is in the page. */
async function firstAnswer(bench: Bench, pause = 0): Promise<number> {
  const page = await instrumentedPage(bench);
  await page.addInitScript(
    (text) => {
      addEventListener("DOMContentLoaded", () =>
        window.pasteAndWait(text, "identify").then(() => console.log(performance.now())),
      );
    },
    bench.sample[bench.sample.length >> 1]?.text ?? "",
  );
  await setTimeout(pause);
  const [message] = await Promise.all([page.waitForEvent("console"), page.goto(bench.host.url)]);
  await anyAnswer(page).waitFor();
  await page.getByText("Works offline").waitFor();
  await page.close();
  return Number(message.text());
}

/** Fetches and starts a .wasm, and gives the milliseconds that this took. */
const RUN = `async function run(wasm) {
  const start = performance.now();
  const go = Object.assign(new Go(), { argv: ["reference", "ai-soco"] });
  const bytes = await (await fetch(wasm)).arrayBuffer();
  go.run((await WebAssembly.instantiate(bytes, go.importObject)).instance);
  return performance.now() - start;
}
const instantiated = run("core.wasm");`;

/** The least that any page could take: a blank one fetches and starts the core, and runs Go's zstd on the model. */
async function floor(bench: Bench, url: string, pause: number) {
  const page = await bench.browser.newPage();
  await setTimeout(pause);
  await page.goto(url);
  const instantiate = await page.evaluate<number>("instantiated");
  const [message] = await Promise.all([page.waitForEvent("console"), page.evaluate(`run("reference.wasm")`)]);
  await page.close();
  return { instantiate, decompress: Number(message.text()) };
}

export async function measureSize(bench: Bench): Promise<void> {
  const { host, scratch } = bench;
  // With its clock stopped, the page never gets to what can wait.
  const page = await bench.browser.newPage();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  host.requests.length = 0;
  await page.goto(host.url);
  await paste(page, bench.sample[bench.sample.length >> 1]?.text ?? "");
  await anyAnswer(page).waitFor();
  const megabytes = (kind = "") =>
    host.requests
      .filter((name) => name.includes(kind))
      .reduce((sum, name) => sum + gzipSync(readFileSync(join(host.folder, name))).length / 1e6, 0);
  const note = `core ${megabytes("core-").toFixed(2)} MB, model ${megabytes("model-").toFixed(2)} MB`;
  report("Transfer to the first answer, gzipped", megabytes(), " MB", note);
  await page.clock.resume();
  await page.getByText("Works offline").waitFor();
  report("Transfer until the page works offline, gzipped", megabytes(), " MB");
  await page.close();

  const single = join(scratch, "single.html");
  whowrote(["site", "--single-file", "-o", single]);
  report("Single file", statSync(single).size / 1e6, " MB");
}

export async function measureStart(bench: Bench): Promise<void> {
  const folder = join(bench.scratch, "floor");
  mkdirSync(folder);
  writeFileSync(
    join(folder, "index.html"),
    `<link rel="icon" href="data:,"><script>${wasmGlue()}\n${RUN}</script>`,
  );
  writeFileSync(join(folder, "core.wasm"), readFileSync("dist/lean.wasm"));
  buildWasm("./bench/reference", join(folder, "reference.wasm"));
  const host = await new Host(folder).start();
  for (const { state, pause } of windows) {
    const runs: Record<"page" | "instantiate" | "decompress", number>[] = [];
    for (let i = 0; i < RUNS; i++)
      runs.push({ page: await firstAnswer(bench, pause), ...(await floor(bench, host.url, pause)) });
    const time = (key: keyof (typeof runs)[number]) => median(runs.map((run) => run[key]));
    report(
      `Navigation to first answer, against instantiating and decompressing, ${state}`,
      time("page") / (time("instantiate") + time("decompress")),
      "×",
      `${ms(time("page"))} against ${ms(time("instantiate"))} + ${ms(time("decompress"))}`,
    );
  }
  host.stop();
}

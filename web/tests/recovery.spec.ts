import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { expect, test } from "./harness";
import { anyAnswer, chooseModel, drop, editor, paste, topAuthor } from "./support/page";
import { unseen } from "./support/synthetic";

const faults = {
  "a dropped download of the core": (name: string, data: Buffer) => (name.endsWith(".wasm") ? null : data),
  "a model cut short": (name: string, data: Buffer) =>
    name.includes("model-") ? data.subarray(0, 9999) : data,
  "a model damaged on its way": (name: string, data: Buffer) =>
    name.includes("model-") ? data.fill(7, 5000, 5100) : data,
};

for (const [fault, tamper] of Object.entries(faults)) {
  test(`${fault} gives a message, and trying again works`, async ({ page, open, host }) => {
    host.tamper = tamper;
    await open();
    await paste(page, unseen("A"));
    await expect(page.getByRole("alert")).toContainText(/Could not load AI-SOCO.*(download failed|damaged)/);
    host.tamper = undefined;
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(anyAnswer(page)).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(editor(page)).toContainText("word_count");
  });
}

test("a core that does not compile gives a message, and trying again works", async ({ page, open, host }) => {
  host.tamper = (name, data) => (name.endsWith(".wasm") ? data.fill(7, 0, 100) : data);
  await open();
  await expect(page.getByRole("alert")).toContainText("The program could not start");
  host.tamper = undefined;
  await page.getByRole("button", { name: "Try again" }).click();
  await paste(page, unseen("A"));
  await expect(anyAnswer(page)).toBeVisible();
});

test("the demo and a file wait for a slow core, which is fetched once", async ({ page, open, host }) => {
  const release = host.hold("core-");
  await open();
  await expect(page.getByRole("progressbar", { name: "Downloading" })).toBeVisible();
  await chooseModel(page, "Synthetic demo class");
  await drop(editor(page), { "b.c": unseen("B") });
  release();
  await expect(topAuthor(page)).toHaveText("Student B");
  await expect(page.getByText("Works offline")).toBeVisible();
  const cores = host.requests.filter((name) => name.includes("core-"));
  expect(cores).toEqual([...new Set(cores)]);
});

test("bad files give a message, and leave the text and the model", async ({
  page,
  open,
  classModel,
}, info) => {
  await open();
  await chooseModel(page, "Synthetic demo class");
  await paste(page, unseen("A"));
  const refused = async (message: RegExp) => {
    await expect(page.getByRole("alert")).toContainText(message);
    await page.getByRole("button", { name: "Dismiss" }).click();
    await expect(topAuthor(page)).toHaveText("Student A");
  };
  await expect(topAuthor(page)).toHaveText("Student A");
  await drop(editor(page), { "half.model": readFileSync(classModel).subarray(0, 2000) });
  await refused(/half\.model.*damaged/);
  await drop(editor(page), { "essay.model": "These are words." });
  await refused(/essay\.model.*not a .*model/i);
  await drop(editor(page), { "a.out": new Uint8Array(4000) });
  await refused(/a\.out.*binary/i);

  // Sparse, and far more than a page could read.
  const huge = info.outputPath("huge");
  writeFileSync(huge, "");
  truncateSync(huge, 8 * 2 ** 30);
  await page.getByTestId("model-file").setInputFiles(huge);
  await refused(/too large/);
  await page.getByTestId("source-files").setInputFiles(huge);
  await refused(/larger than/i);

  await expect(page.getByRole("option", { name: "Synthetic demo class", selected: true })).toBeAttached();
  await expect(editor(page)).toContainText("word_count");
});

const deaths = {
  // What a Go call does after a panic, or once it is out of memory.
  "whose core has died": "self.whowrote = () => undefined; 0",
  "that has vanished without a word": "self.onmessage = () => self.close(); 0",
};

for (const [death, script] of Object.entries(deaths)) {
  test(`a worker ${death} is replaced`, async ({ page, open }) => {
    await open();
    await expect(page.getByText("This model knows")).toBeVisible();
    const starting = page.waitForEvent("worker");
    await chooseModel(page, "Synthetic demo class");
    const worker = await starting;
    await paste(page, unseen("A"));
    await expect(page.getByRole("heading", { name: "Where Student A" })).toBeVisible();
    await worker.evaluate(script);
    await paste(page, unseen("B"));
    await expect(page.getByRole("alert")).toContainText("was restarted");
    await expect(topAuthor(page)).toHaveText("Student B");
  });
}

test("a notice goes when the next thing works", async ({ page, open, classModel }) => {
  await open();
  await expect(page.getByText("This model knows")).toBeVisible();
  for (const bad of ["bad.model", "a.out"]) {
    for (const succeed of [
      () => paste(page, unseen("A")),
      () => drop(editor(page), { "b.c": unseen("B") }),
      () => chooseModel(page, "Synthetic demo class"),
      () => drop(editor(page), { "good.model": readFileSync(classModel) }),
    ]) {
      await drop(editor(page), { [bad]: new Uint8Array(4000) });
      await expect(page.getByRole("alert")).toContainText(bad);
      await succeed();
      await expect(page.getByRole("alert")).toHaveCount(0);
      await expect(anyAnswer(page)).toBeVisible();
    }
  }
});

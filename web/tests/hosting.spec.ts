import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "./harness";
import { serve, whowrote } from "./support/cli";
import { anyAnswer, drop, editor, paste, topAuthor } from "./support/page";
import { unseen, writeFiles } from "./support/synthetic";

test("nothing is requested on a paste or a drop", async ({ page, context, open, host }) => {
  await open();
  await expect(page.getByText("Works offline")).toBeVisible();
  const before = [...host.requests];
  const requests: string[] = [];
  // A blob: URL is the worker's script, which is in memory.
  context.on("request", (request) => request.url().startsWith("blob:") || requests.push(request.url()));
  await paste(page, unseen("A"));
  await expect(page.getByRole("region", { name: "Evidence" })).toBeVisible();
  await drop(editor(page), { "b.c": unseen("B") });
  await expect(editor(page)).toContainText("numWords");
  await drop(editor(page), { "c.c": unseen("C"), "d.c": unseen("D") });
  await expect(page.getByRole("heading", { name: "2 files" })).toBeVisible();
  expect(requests).toEqual([]);
  expect(host.requests).toEqual(before);
});

for (const way of ["under a sub-path", "from file://"] as const) {
  test(`the policy stops the page and its workers from reaching another origin ${way}`, async ({
    page,
    open,
    host,
  }) => {
    await open(way);
    await paste(page, unseen("A"));
    await expect(anyAnswer(page)).toBeVisible();
    const elsewhere = `${host.url.replace("127.0.0.1", "localhost")}leak`;
    const send = (url: string) =>
      fetch(url, { mode: "no-cors" }).then(
        () => "sent",
        () => "refused",
      );
    expect(await page.evaluate(send, elsewhere)).toBe("refused");
    expect(await page.workers()[0]?.evaluate(send, elsewhere)).toBe("refused");
    expect(host.requests).not.toContain("leak");
  });
}

test("a redeployment shows at the next visit, and replaces the offline copy", async ({
  page,
  open,
  host,
  classModel,
}, info) => {
  host.folder = info.outputPath("site");
  whowrote(["site", "-m", classModel, "--with-names", "-o", host.folder]);
  await open();
  await paste(page, unseen("A"));
  await expect(topAuthor(page)).toHaveText("Student A");
  await expect(page.getByText("Works offline")).toBeVisible();

  whowrote(["site", "-m", classModel, "-o", host.folder]);
  await open("offline after one visit");
  await paste(page, unseen("A"));
  await expect(topAuthor(page)).toHaveText(/^Author \d+$/);
  const kept = await page.evaluate(async () => {
    const cache = await caches.open(new URL(".", location.href).href);
    return (await cache.keys()).flatMap(({ url }) => url.split("/assets/").slice(1));
  });
  const copy = await page.evaluate(async () => (await caches.match(location.href))?.text());
  expect(copy?.match(/<(style|link|script)\b/g)).toEqual(
    readFileSync(`${host.folder}/index.html`, "utf8").match(/<(style|link|script)\b/g),
  );
  expect(kept.sort()).toEqual(
    readdirSync(`${host.folder}/assets`)
      .filter((name) => !name.startsWith("."))
      .sort(),
  );
});

test("a model in parts loads, also offline", async ({ page, open, host, classModel }, info) => {
  // Split here as `site` splits a model of over 24 MiB.
  host.folder = info.outputPath("site");
  whowrote(["site", "-m", classModel, "--with-names", "-o", host.folder]);
  const html = readFileSync(`${host.folder}/index.html`, "utf8");
  const name = /assets\/model-\w+\.bin/.exec(html)?.[0] ?? "";
  const model = readFileSync(`${host.folder}/${name}`);
  writeFiles(host.folder, {
    [name]: model.subarray(0, 5000),
    "assets/rest.bin": model.subarray(5000),
    "index.html": html.replace(`["${name}"]`, `["${name}","assets/rest.bin"]`),
  });
  await open("offline after one visit");
  await paste(page, unseen("A"));
  await expect(topAuthor(page)).toHaveText("Student A");
});

test("serve shows a user's model as it is on loopback, and leaves no copy", async ({ page, classModel }) => {
  const server = await serve("-m", classModel);
  try {
    await page.goto(server.url);
    await paste(page, unseen("H"));
    await expect(topAuthor(page)).toHaveText("Student H");
    await expect(page.getByRole("region", { name: "Nearest training file" })).toBeVisible();
    expect(await page.evaluate(() => caches.keys())).toEqual([]);
  } finally {
    await server.stop();
  }
});

test("the first answer fetches only the lean core and the model", async ({ page, open, host }) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000); // what can wait is put off by a timer
  await open();
  await paste(page, unseen("A"));
  await expect(anyAnswer(page)).toBeVisible();
  const transfer = host.requests.map((name) => gzipSync(readFileSync(`${host.folder}/${name}`)).length);
  expect(host.requests.filter((name) => /core-|style-/.test(name))).toHaveLength(1);
  expect(transfer.reduce((a, b) => a + b)).toBeLessThanOrEqual(5e6);
});

test("the single file is within 12 MB", ({ singleFile }) => {
  expect(statSync(new URL(singleFile)).size).toBeLessThanOrEqual(12e6);
});

test("a redeployment on a slow host shows by the next visit", async ({
  page,
  open,
  host,
  classModel,
}, info) => {
  await open();
  await expect(page.getByText("Works offline")).toBeVisible();
  host.folder = info.outputPath("site");
  whowrote(["site", "-m", classModel, "--with-names", "-o", host.folder]);
  const release = host.hold("index.html");
  await page.reload();
  const picker = page.getByRole("combobox", { name: "Model" });
  await expect(picker).toContainText("AI-SOCO"); // the copy, since the host is silent
  release();
  await expect
    .poll(() => page.evaluate(async () => (await caches.match(`${location.href}?latest`))?.text()))
    .toContain("class.model");

  host.tamper = (name, data) => (name === "index.html" ? setTimeout(4000, data) : data);
  await page.reload();
  await expect(picker).toContainText("class.model");
});

test("a site's copy goes when its address serves something else", async ({ page, open, host }, info) => {
  await open();
  await expect(page.getByText("Works offline")).toBeVisible();
  host.folder = writeFiles(info.outputPath("other"), { "index.html": "Another program" });
  await page.reload();
  await expect(page.locator("body")).toHaveText("Another program");
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([]);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.getRegistration())).toBeUndefined();
});

test("serve leaves its port to the next program, however slow", async ({ page }) => {
  const server = await serve();
  try {
    await page.goto(server.url);
    await paste(page, unseen("A"));
    await expect(anyAnswer(page)).toBeVisible();
    expect(await page.locator("#site").textContent()).toContain('"offline":null');
  } finally {
    await server.stop();
  }
  const other = createServer(
    (_, response) => void setTimeout(4000).then(() => response.end("Another program")),
  );
  await once(other.listen(Number(new URL(server.url).port), "127.0.0.1"), "listening");
  try {
    await page.reload();
    await expect(page.locator("body")).toHaveText("Another program");
  } finally {
    other.close().closeAllConnections();
  }
});

test("a site's index.html, opened from the disk, says how to open it", async ({ page, defaultSite }) => {
  await page.goto(pathToFileURL(`${defaultSite}/index.html`).href);
  await expect(page.locator("#app").getByText("whowrote serve")).toBeVisible();
  await expect(page.locator("#app")).toHaveText(/^This page is one file.*--single-file/, {
    useInnerText: true,
  });
});

test("a single file holds every model that it is given", async ({ page, classModel }, info) => {
  const file = info.outputPath("two.html");
  whowrote(["site", "--single-file", "--with-names", "-m", "ai-soco", "-m", classModel, "-o", file]);
  await page.goto(pathToFileURL(file).href);
  await page.getByRole("combobox", { name: "Model" }).selectOption({ index: 1 });
  await paste(page, unseen("A"));
  await expect(topAuthor(page)).toHaveText("Student A");
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./harness";
import { identify, whowrote } from "./support/cli";
import {
  anyAnswer,
  chooseModel,
  drop,
  dropFolder,
  editor,
  openTab,
  paste,
  saved,
  shownAnswer,
  topAuthor,
} from "./support/page";
import { earlierFiles, unseen, withCrlf, writeFiles } from "./support/synthetic";

for (const [model, label] of [
  ["ai-soco", "AI-SOCO, prototype method"],
  ["ai-soco-paper", "AI-SOCO, paper's method"],
] as const) {
  test(`the page agrees with the command line on ${model}`, async ({ page, open }, info) => {
    const texts = { "a.c": unseen("A"), "b.c": `// café 😀\n${unseen("B")}`, "d.c": unseen("D") };
    const results = identify(model, writeFiles(info.outputPath(), texts));
    const [pasted, dropped, filled] = results.map(({ verdict, candidates: [best] }) => ({
      verdict,
      author: verdict === "unknown" ? undefined : best?.author,
      score: expect.closeTo(best?.score ?? -1, 4),
    }));
    await open();
    await chooseModel(page, label);
    await paste(page, `\ufeff${withCrlf(texts["a.c"])}`);
    await expect.poll(() => shownAnswer(page)).toEqual(pasted);
    await drop(editor(page), { "b.c": Buffer.from(`\ufeff${withCrlf(texts["b.c"])}`, "utf16le") });
    await expect.poll(() => shownAnswer(page)).toEqual(dropped);
    await editor(page).fill(withCrlf(texts["d.c"]));
    await expect.poll(() => shownAnswer(page)).toEqual(filled);
  });
}

test("the paper's model loads only when chosen, and shows its neighbours", async ({ page, open, host }) => {
  const models = () => host.requests.filter((name) => name.includes("model-"));
  await open();
  await paste(page, unseen("D"));
  await expect(anyAnswer(page)).toBeVisible();
  await expect(page.getByText("Works offline")).toBeVisible();
  expect(models()).toHaveLength(1);

  await openTab(page, "How it works");
  await page.getByRole("button", { name: "Use AI-SOCO, paper's method" }).click();
  await expect(page.getByRole("region", { name: "Nearest neighbours" }).locator("td").first()).toHaveText(
    /^\d+$/,
  );
  await expect(page.getByText("trained just now")).toHaveCount(0);
  await openTab(page, "Identify");
  await expect(page.getByRole("region", { name: "Answer" })).toContainText("paper's method");
  await expect(page.getByRole("list", { name: "Candidates" })).toContainText(
    /Nearest: .+, at distance \d\.\d{3}/,
  );
  expect(models()).toHaveLength(2);
});

test("a paste made while the model loads is answered", async ({ page, open, host }) => {
  const release = host.hold("model-");
  await open();
  await expect(page.getByRole("progressbar", { name: "Downloading" })).toBeVisible();
  await paste(page, unseen("D"));
  release();
  await expect(anyAnswer(page)).toBeVisible();
});

test("nothing that one model said stays while another loads", async ({ page, open, host }) => {
  await open();
  await drop(editor(page), { "a.c": unseen("A"), "b.c": unseen("B") });
  await page.getByRole("button", { name: "a.c" }).click();
  await editor(page).locator(".tint").first().hover();
  const said = [
    page.getByRole("tooltip"),
    editor(page).locator(".tint").first(),
    page.getByTestId("caret-evidence"),
    topAuthor(page),
    page.getByRole("region", { name: "Files" }).getByRole("table"),
  ];
  for (const part of said) await expect(part).toBeVisible();

  const release = host.hold("model-");
  await chooseModel(page, "AI-SOCO, paper's method");
  for (const part of said) await expect(part).toHaveCount(0);
  release();
  await expect(page.getByRole("region", { name: "Answer" })).toContainText("paper's method");
  await expect(page.getByRole("region", { name: "Files" })).toContainText("paper's method");
});

test("evidence lands on its text, says whom it favours, and contrasts any candidate", async ({
  page,
  open,
}) => {
  await open();
  await chooseModel(page, "Synthetic demo class");
  // Characters of two, three and four bytes come before every span.
  await paste(page, `\ufeff// é 字 😀😀😀\n${unseen("A")}`);
  const word = editor(page).locator(".tint.for", { hasText: /^EXIT_SUCCESS$/ });
  await word.hover();
  await expect(page.getByRole("tooltip")).toHaveText(
    /^Favours Student A over Student \w: [\d.]+% of the evidence/,
  );
  await word.click();
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByTestId("caret-evidence")).toContainText("Favours Student A");

  const last = page.getByRole("list", { name: "Candidates" }).getByRole("button").last();
  const rival = await last.locator("span").first().textContent();
  await last.press("Enter");
  await expect(page.getByRole("heading", { name: `Where Student A and ${rival} differ` })).toBeVisible();

  const nearest = page.getByRole("textbox", { name: "Nearest file" });
  await page.getByRole("button", { name: "Next span" }).click();
  const lit = await editor(page).locator(".spotlight").allTextContents();
  expect(lit.join("")).toMatch(/\w/);
  await expect(nearest.locator(".spotlight")).toHaveText(lit);
});

test("a paste from the clipboard reaches the editor, wherever the focus is", async ({
  page,
  context,
  open,
}) => {
  await context.grantPermissions(["clipboard-write"]);
  await open();
  await chooseModel(page, "Synthetic demo class");
  for (const [student, target] of [
    ["A", editor(page)],
    ["B", page.getByRole("tab", { name: "Identify" })],
  ] as const) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), unseen(student));
    await target.press("ControlOrMeta+v");
    await expect(topAuthor(page)).toHaveText(`Student ${student}`);
    await expect(editor(page).locator(".cm-line")).toHaveCount(unseen(student).split("\n").length);
  }
});

test("a dropped folder is read to its depth", async ({ page, open }, info) => {
  const folder = writeFiles(info.outputPath("work"), {
    ...earlierFiles,
    "a/b/c/deep.c": unseen("A"),
    ".git/config": "x",
  });
  await open();
  await dropFolder(page, folder);
  await expect(page.getByRole("heading", { name: "41 files" })).toBeVisible();
  await expect(page.getByRole("button", { name: "work/a/b/c/deep.c" })).toBeVisible();
});

test("two files of one name are both identified", async ({ page, open }) => {
  await open();
  await chooseModel(page, "Synthetic demo class");
  const files = ["A", "B"].map((student) => ({
    name: "main.c",
    mimeType: "text/plain",
    buffer: Buffer.from(unseen(student)),
  }));
  await page.getByTestId("source-files").setInputFiles(files);
  await expect(page.getByRole("cell", { name: /Student [AB]$/ })).toHaveCount(2);
});

test("text with no known feature gets a message and no author", async ({ page, open }) => {
  await open();
  await chooseModel(page, "Synthetic demo class");
  await paste(page, "字");
  await expect(page.getByRole("region", { name: "Answer" })).toContainText("No answer");
  await expect(topAuthor(page)).toHaveCount(0);
});

test("markup in code, file names and author names stays text", async ({ page, open }, info) => {
  const markup = "<img src=x onerror=alert(1)>";
  const renamed = Object.entries(earlierFiles).map(([path, text], i) => [`${i}.c`, text, path.split("/")[0]]);
  const manifest = renamed.map(
    ([path, , author]) => `${author === "Student A" ? `=${markup}` : author},${path}`,
  );
  const files = Object.fromEntries(renamed.map(([path, text]) => [path, `// ${markup}\n${text}`]));
  writeFiles(info.outputPath(), { ...files, "class.csv": ["author,path", ...manifest].join("\n") });
  whowrote(["train", info.outputPath("class.csv"), "--with-sources", "-o", info.outputPath("m.model")]);

  await open();
  await drop(editor(page), { [`${markup}.model`]: readFileSync(info.outputPath("m.model")) });
  await drop(editor(page), { [`@${markup}.c`]: `// ${markup}\n${unseen("A")}`, "other.c": unseen("B") });
  await expect(page.getByRole("cell", { name: `=${markup}` })).toBeVisible();
  await page.getByRole("button", { name: `@${markup}.c` }).click();
  await expect(topAuthor(page)).toHaveText(`=${markup}`);
  await expect(page.getByRole("textbox", { name: "Nearest file" })).toContainText(markup);
  await expect(page.locator("img[src=x]")).toHaveCount(0);
  const csv = await saved(page.getByRole("button", { name: "Save CSV" }));
  expect(String(csv)).toMatch(/\n'@<img.*,'=<img/);
  await openTab(page, "How it works");
  await paste(page, `char *s = "${markup}";`);
  await expect(page.getByRole("region", { name: "Tokens" })).toContainText("<img");
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("an example comes with its true author, under the site's pseudonym", async ({
  page,
  open,
  host,
  classModel,
}, info) => {
  const examples = writeFiles(info.outputPath("examples"), {
    "Student D/6.c": unseen("D"),
    "Student G/6.c": unseen("G"),
  });
  host.folder = join(info.outputPath(), "site");
  whowrote(["site", "-m", classModel, "--examples", examples, "-o", host.folder]);
  await open();
  await page.getByRole("button", { name: "Example 2" }).click();
  await expect(page.getByTestId("true-author")).toHaveText(
    `True author: ${await topAuthor(page).textContent()}`,
  );
  await expect(page.getByRole("main")).not.toContainText("Student G");
  await editor(page).press("x");
  await expect(page.getByTestId("true-author")).toHaveCount(0);
});

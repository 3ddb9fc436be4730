// The npm package, installed outside the checkout as a user would.

import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createServer } from "vite";
import { test as base, expect } from "./harness";
import { identify, whowrote } from "./support/cli";
import { unseen, withCrlf, writeFiles } from "./support/synthetic";

const web = fileURLToPath(new URL("..", import.meta.url));
const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: "utf8", timeout: 240_000 });

const test = base.extend<object, { project: string }>({
  project: [
    async ({ scratch }, use) => {
      const project = writeFiles(join(scratch, "project"), {
        "package.json": '{ "type": "module" }',
        "a.c": unseen("A"),
        "b.c": withCrlf(unseen("B")),
      });
      run(web, "npx", "tsx", "scripts/pack.ts", project);
      const tarball = readdirSync(project).find((name) => name.endsWith(".tgz"));
      run(project, "npm", "install", "--offline", "--no-audit", "--no-fund", `./${tarball}`);
      await use(project);
    },
    { scope: "worker", timeout: 300_000 },
  ],
});

/** Runs a module's body in Node, which must then end by itself, and gives what the body returns. */
function inNode(project: string, body: string): unknown {
  const script = `import { readFileSync } from "node:fs";
    import { compare, Failure, loadModel } from "whowrote";
    const [a, b] = ["a.c", "b.c"].map((name) => readFileSync(name, "utf8"));
    console.log(JSON.stringify(await (async () => { ${body} })()));`;
  return JSON.parse(run(project, process.execPath, "--input-type=module", "-e", script));
}

test("in Node it identifies as the command line does", ({ project, classModel }) => {
  const expected = ["ai-soco", classModel].flatMap((model) =>
    identify(model, join(project, "b.c")).map(({ verdict, reason, candidates }) => ({
      verdict,
      reason,
      candidates: candidates.map(({ author, score }) => ({ author, score: expect.closeTo(score, 4) })),
    })),
  );
  const body = `const models = await Promise.all([loadModel(), loadModel(${JSON.stringify(classModel)})]);
    return Promise.all(models.map((model) => model.identify(b)));`;
  expect(inNode(project, body)).toMatchObject(expected);
});

test("in Node it compares as the command line does", ({ project }) => {
  const { score } = JSON.parse(whowrote(["compare", "--format", "json", "a.c", "b.c"], { cwd: project }));
  const body = `return [await compare(a, b), await compare({ name: "a.c", text: a }, [{ name: "b.c", text: b }])];`;
  expect(inNode(project, body)).toMatchObject(Array(2).fill({ score: expect.closeTo(score, 4) }));
});

test("an unknown call, a wrong input and a bad model are errors that harm nothing", ({
  project,
  classModel,
}) => {
  const body = `const model = await loadModel(readFileSync(${JSON.stringify(classModel)}));
    const errors = await Promise.all(
      [model.core.call("nonsense"), model.identify(7), loadModel(new Uint8Array(9)), loadModel("absent.model")].map(
        (call) => call.catch((error) => [error instanceof Failure, error.message]),
      ),
    );
    return [...errors, (await model.identify(a)).candidates[0].author];`;
  expect(inNode(project, body)).toEqual([
    [true, 'there is no call named "nonsense"'],
    [true, expect.stringContaining("must be a string")],
    [true, "not a whowrote model"],
    [false, expect.stringContaining("absent.model")],
    "Student A",
  ]);
});

test("its types describe the results", ({ project }) => {
  writeFiles(project, {
    "typed.ts": `import { compare, loadModel, type Verdict } from "whowrote";
      const result = await (await loadModel()).identify("");
      export const found: [Verdict, string?, number?] = [result.verdict, result.candidates[0]?.author, (await compare("", "")).score];
      // @ts-expect-error: there is no such verdict
      result.verdict === "guilty";`,
  });
  run(
    project,
    join(web, "node_modules/.bin/tsc"),
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "typed.ts",
  );
});

test("the example page answers in a browser", async ({ page, host, project }) => {
  copyFileSync(join(project, "node_modules/whowrote/example.html"), join(project, "index.html"));
  const [expected] = identify("ai-soco", join(project, "a.c"));
  host.folder = project;
  await page.goto(host.url);
  await page.getByRole("textbox", { name: "Code" }).fill(unseen("A"));
  await expect(page.getByRole("status")).toHaveText(expected?.reason ?? "");
});

test("it starts under Vite's dev server, which moves the scripts that it bundles", async ({
  page,
  project,
}) => {
  writeFiles(project, {
    "index.html": `<script type="module">import { loadModel } from "whowrote";
      loadModel().then(({ info }) => info.authors, String).then((text) => (document.body.textContent = text));</script>`,
  });
  const server = await createServer({
    root: project,
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0 },
  });
  try {
    await page.goto((await server.listen()).resolvedUrls?.local[0] ?? "");
    await expect(page.locator("body")).toHaveText("1000");
  } finally {
    await server.close();
  }
});

// From a drop to the audit, for each layout.

import type { Page } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { expect, expectAccessible, test } from "./harness";
import { drop, openTab } from "./support/page";
import { classFiles, writeFiles } from "./support/synthetic";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const cells = (page: Page) => page.locator(".heat button");
const dropOnClass = (page: Page, files: Parameters<typeof drop>[1]) => drop(page.locator(".class"), files);
const known = (page: Page) => page.getByTestId("reading-known");
const rows = (page: Page) => page.locator(".uploads .name");

/** One program of the synthetic class: its student's name, login and number, and its week. */
interface Work {
  name: string;
  user: string;
  id: number;
  week: number;
}

const works = Object.entries(classFiles).map(([path, text]) => {
  const [name = "", file = ""] = path.split("/");
  const work = { name, user: `user${name.at(-1)?.toLowerCase()}`, id: 5000 + name.charCodeAt(8) };
  return { ...work, week: Number.parseInt(file, 10), text };
});

/** Lays the class out in zips. Each path starts with its zip's name. */
function zips(pathOf: (work: Work) => string, extra: (work: Work) => [string, string][] = () => []) {
  const packed: Record<string, Record<string, string>> = {};
  for (const work of works) {
    for (const [path, text] of [[pathOf(work), work.text] as const, ...extra(work)]) {
      const [, zip = "", inside = ""] = /^(.*?\.zip)\/(.*)$/.exec(path) ?? [];
      packed[zip] = { ...packed[zip], [inside]: (packed[zip]?.[inside] ?? "") + text };
    }
  }
  const zip = (files: Record<string, string>) =>
    zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
  return Object.fromEntries(Object.entries(packed).map(([name, files]) => [name, zip(files)]));
}

const time = (w: Work, second = 5) => `2025-10-0${w.week}-10-00-0${second}`;
const header = (w: Work, text: string) => (w.week === 1 && w.user === "usera" ? text : "");
const canvas = (w: Work) => `submissions (${w.week}).zip/${w.user}_${w.id}_9${w.week}${w.id}_main.c`;
const moodle = (w: Work) => `hw${w.week}.zip/${w.name}_${w.week}${w.id}_assignsubmission_file/main.c`;

const layouts: Record<string, () => ReturnType<typeof zips>> = {
  "AUTHOR/FILE": () => zips((w) => `class.zip/${w.user}/hw${w.week}.c`),
  "AUTHOR/ASSIGNMENT/FILES": () =>
    zips((w) => `class.zip/${w.user}/${w.id % 2 ? "lesson0" : "Lesson_"}${w.week}/main.c`),
  "ASSIGNMENT/AUTHOR": () => zips((w) => `class.zip/hw${w.week}/${w.user}/main.c`),
  "AUTHOR/FILES of one assignment": () => zips((w) => `hw${w.week}.zip/${w.user}/main.c`),
  manifest: () =>
    zips(
      (w) => `class.zip/${w.id}${w.week}.c`,
      (w) => [
        ["class.zip/manifest.csv", `author,path,assignment\n${w.user},${w.id}${w.week}.c,hw${w.week}\n`],
      ],
    ),
  "AI-SOCO": () =>
    zips(
      (w) => `data.zip/train/${w.id}${w.week}`,
      (w) => [["data.zip/train.csv", `uid,pid\n${w.id},${w.id}${w.week}\n`]],
    ),
  Dodona: () =>
    zips(
      (w) => `series.zip/hw${w.week}/${w.name}.c`,
      (w) => [
        [
          "series.zip/info.csv",
          `${header(w, "filename,id,full_name\n")}hw${w.week}/${w.name}.c,${w.id},${w.name}\n`,
        ],
      ],
    ),
  Moodle: () => zips(moodle),
  "Moodle VPL": () =>
    zips(
      (w) => `hw${w.week}.zip/${w.name} ${w.id} ${w.user}/${time(w)}/main.c`,
      (w) => [[`hw${w.week}.zip/${w.name} ${w.id} ${w.user}/${time(w, 1)}/main.c`, "int draft;"]],
    ),
  Canvas: () => zips(canvas),
  Blackboard: () =>
    zips((w) => `gradebook${w.week}.zip/Practicum ${w.week}_${w.user}_poging_${time(w)}_main.c`),
  Brightspace: () =>
    zips((w) => `hw${w.week}.zip/${w.id}-90 - ${w.name} - Oct ${w.week}, 2025 905 PM - main.c`),
  Gradescope: () =>
    zips(
      (w) => `hw${w.week}.zip/submission_${w.id}/main.c`,
      (w) => [
        [
          `hw${w.week}.zip/submission_metadata.yml`,
          `submission_${w.id}:\n  :submitters:\n  - :name: ${w.name}\n    :email: ${w.user}@example.edu\n`,
        ],
      ],
    ),
  "GitHub Classroom": () =>
    zips((w) => `hw${w.week}.zip/hw${w.week}-submissions/hw${w.week}-${w.user}/main.c`),
  Sakai: () => zips((w) => `hw${w.week}.zip/Lab/${w.name}(${w.user})/Submission attachment(s)/main.c`),
  Submitty: () =>
    zips(
      (w) => `hw${w.week}.zip/submissions/${w.user}/2/main.c`,
      (w) => [
        [`hw${w.week}.zip/submissions/${w.user}/1/main.c`, "int draft;"],
        [`hw${w.week}.zip/submissions/${w.user}/user_assignment_settings.json`, "{}"],
      ],
    ),
  Autolab: () => zips((w) => `hw${w.week}.zip/${w.user}@example.edu_${1 + (w.id % 3)}_handin.c`),
};

async function expectAudit(page: Page, submissions = works.length): Promise<void> {
  await button(page, "Run the audit").click();
  await expect(page.getByRole("heading", { name: "Class audit" })).toBeVisible();
  await expect(page.locator(".class-title")).toContainText(`${submissions} submissions`);
}

test.beforeEach(async ({ page, open }) => {
  await open();
  await openTab(page, "Class");
});

// One page serves them all, which is much quicker than a page each.
test("every layout goes from a drop to the audit", async ({ page }) => {
  test.slow();
  for (const [layout, files] of Object.entries(layouts)) {
    await test.step(layout, async () => {
      await dropOnClass(page, files());
      const assignments = layout === "AI-SOCO" ? 0 : 6;
      await expect(known(page)).toContainText(
        new RegExp(`48 submissions, 48 filesRead as${layout}8 students.*${assignments} assignments`),
      );
      await expectAudit(page);
      await button(page, "Change files").click();
      await button(page, "Remove all").click();
    });
  }
});

test("an unknown layout is refused, and read by an offered pattern or a typed one", async ({ page }) => {
  await dropOnClass(
    page,
    zips((w) => `hw${w.week}.zip/${w.user}_${w.week}${w.id}.c`),
  );
  await expect(page.getByRole("alert")).toContainText(/layout is unknown.*\{author\}_\*/s);
  await expect(page.getByRole("alert")).not.toContainText("--");
  await expect(button(page, "Run the audit")).toBeDisabled();
  await expectAccessible(page);
  await page
    .getByRole("button", { name: /^Read it as/ })
    .first()
    .click();
  await expect(known(page)).toContainText(/8 students.*6 assignments.*usera_15065\.c is by usera, for hw1/);
  const pattern = page.getByRole("textbox", { name: /Pattern for paths.*hw1/ });
  await pattern.fill("{assignment}/{au");
  await expect(page.getByRole("alert")).toContainText("no field {au}");
  await pattern.pressSequentially("thor}_*");
  await expect(known(page)).toContainText("6 assignments");
  await expect(pattern).toBeFocused();
  await expectAudit(page);
});

test("exports get a row each, beside a document or inside a folder", async ({ page }, info) => {
  const files = { ...zips(canvas), "rubric.pdf": "%PDF-1.7" };
  await dropOnClass(page, files);
  await expect(rows(page)).toHaveCount(6);
  await expect(known(page)).toContainText(/usera \(5065\).*document \(1\)rubric\.pdf/);
  await button(page, "Remove all").click();

  await page.getByTestId("class-folder").setInputFiles(writeFiles(info.outputPath("course"), files));
  await expect(known(page)).toContainText(/document \(1\)course\/rubric\.pdf.*hide the links/);
  await page.getByRole("combobox", { name: "Role of course/submissions (6).zip" }).selectOption("later");
  await expectAudit(page, 8);
});

test("a plain folder marked as new is named after the folder", async ({ page }, info) => {
  const files = Object.fromEntries(works.map((w) => [`hw${w.week}/${w.user}/main.c`, w.text]));
  await page.getByTestId("class-folder").setInputFiles(writeFiles(info.outputPath("course"), files));
  await page.getByRole("combobox", { name: "Role of course/hw6" }).selectOption("later");
  await expect(page.getByTestId("reading-later")).toContainText("1 assignmenthw6");
});

test("one assignment alone is audited for its copies", async ({ page }) => {
  await dropOnClass(page, { "hw1.zip": zips(moodle)["hw1.zip"] ?? "" });
  await expectAudit(page, 8);
  await expect(page.getByText("Only shared passages were looked for.")).toBeVisible();
});

test("a table over 2 MB is still a manifest", async ({ page }) => {
  const lines = works.map((w) => `${w.user}\t${w.id}${w.week}.c\thw${w.week}\t${"x".repeat(50_000)}\n`);
  await dropOnClass(page, {
    "list.tsv": `author\tpath\tassignment\tremarks\n${lines.join("")}`,
    ...Object.fromEntries(works.map((w) => [`${w.id}${w.week}.c`, w.text])),
  });
  await expect(known(page)).toContainText("48 filesRead asmanifest");
});

test("results outlast a stray file and the demo", async ({ page }) => {
  await dropOnClass(page, zips(moodle));
  await page.getByRole("combobox", { name: "Role of hw6.zip" }).selectOption("later");
  await expectAudit(page, 8);
  await dropOnClass(page, { "rubric.pdf": "int x;" });
  await expect(page.getByRole("alert")).toContainText("rubric.pdf");
  await expect(cells(page)).toHaveCount(8);
  await openTab(page, "Identify");
  await page.getByRole("button", { name: /demo/i }).first().click();
  await page.getByRole("button", { name: "See a whole term" }).click();
  await expect(cells(page)).toHaveCount(48);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await button(page, "Close the demo").click();
  await expect(cells(page)).toHaveCount(8);
  await expect(page.getByRole("heading", { name: "Class audit" })).toBeFocused();
  await cells(page).first().click();
  await expect(page.getByRole("dialog")).toContainText("hw6");
});

test("the focus stays in the view when the demo closes", async ({ page }) => {
  await button(page, "Audit the synthetic demo class").click();
  await expect(page.getByRole("heading", { name: "Class audit" })).toBeFocused();
  await button(page, "Close the demo").click();
  await expect(page.getByRole("heading", { name: /own work/ })).toBeFocused();
});

// An answer looks no surer than it is.

import { expect, test } from "./harness";
import { drop, openMatchingModel, openTab, paste, topAuthor } from "./support/page";
import { earlierFiles, unseen, writeFiles } from "./support/synthetic";

const boilerplate = {
  "a new project's Hello World": `#include <iostream>

int main(int argc, const char * argv[]) {
    // insert code here...
    std::cout << "Hello, World!\\n";
    return 0;
}
`,
  "two pragmas":
    '#pragma GCC optimize("Ofast")\n#pragma GCC target("sse,sse2,sse3,ssse3,sse4,popcnt,abm,mmx,avx,tune=native")\n',
};

for (const [name, text] of Object.entries(boilerplate)) {
  test(`${name} is no match, and gets no author for a heading and no percentage`, async ({ page, open }) => {
    await open();
    await paste(page, text);
    const [answer, evidence] = [
      page.getByRole("region", { name: "Answer" }),
      page.getByRole("region", { name: "Evidence" }),
    ];
    await expect(evidence.getByRole("heading")).toHaveText(/^Where .* differ here$/);
    await expect(answer.getByRole("heading")).toHaveText(/^No match|^None of these authors$/);
    await expect(answer).toContainText("Nearest, but no match");
    for (const card of [answer, evidence]) await expect(card).not.toContainText("%");
  });
}

test("prose gets no author", async ({ page, open }) => {
  await open();
  await paste(
    page,
    "It was a long day, and the class had gone home for the night before the results were in.\n".repeat(3),
  );
  await expect(page.getByRole("region", { name: "Answer" })).toContainText("not code");
  await expect(topAuthor(page)).toHaveCount(0);
});

test("a match's evidence adds up to the whole", async ({ page, open }) => {
  await open();
  await openMatchingModel(page);
  await paste(page, unseen("C"));
  await expect(page.getByRole("heading", { name: "Most likely written by Student C" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "Why Student C, not" })).toBeVisible();
  await expect(page.getByText("suppose that the writer is one of them")).toBeVisible();
  const cells = page.getByRole("region", { name: "Evidence" }).getByRole("cell");
  await expect(cells).toHaveCount(4);
  const parts = (await cells.allTextContents()).map((text) => Number(/[\d.]+/.exec(text)));
  expect(Math.abs(parts.reduce((a, b) => a + b) - 100)).toBeLessThanOrEqual(2); // each is rounded
});

test("code that is plainly none of the model's gets its style card first, and no authors", async ({
  page,
  open,
}) => {
  await open();
  await paste(
    page,
    "def area(width, height):\n    return width * height\n\nfor side in range(1, 9):\n    print(f'{side}: {area(side, side)}', end=' | ')\n",
  );
  await expect(page.locator(".results > section").first()).toHaveAccessibleName("Style card");
  await expect(page.getByRole("region", { name: "Answer" })).toContainText("None of these authors");
  await expect(page.locator("[data-testid=top-author], .candidates, .tint")).toHaveCount(0);
});

test("a model that is too weak to name anyone says so, and offers the line-up", async ({
  page,
  open,
}, info) => {
  await open();
  await openTab(page, "Class");
  await page.getByTestId("class-folder").setInputFiles(writeFiles(info.outputPath("class"), earlierFiles));
  await page.getByRole("button", { name: "Train a model" }).click();
  await expect(page.getByText("never gives a match")).toBeVisible();
  await page.getByRole("button", { name: "Line up this class" }).click();
  await drop(page.getByRole("textbox", { name: "Mystery program" }), { "d.c": unseen("D") });
  await expect(page.getByRole("region", { name: "Line-up" }).getByRole("heading")).toContainText("Student D");
});

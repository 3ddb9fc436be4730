// Each flow of Identify and How it works, in each way of reaching the page.

import { readFileSync } from "node:fs";
import { expect, test, ways } from "./harness";
import { drop, editor, openTab, paste, saved, topAuthor } from "./support/page";
import { unseen } from "./support/synthetic";

for (const way of ways) {
  test(`every flow works ${way}`, async ({ page, open, classModel }) => {
    await open(way);
    const answer = page.getByRole("region", { name: "Answer" });

    await test.step("a stranger's code is no match for the built-in model", async () => {
      await expect(editor(page)).toBeFocused();
      await expect(answer).toContainText("There is no code yet");
      await expect(answer).toContainText("your own code should get no match");
      await paste(page, unseen("E"));
      await expect(answer).toContainText(/No match|None of these authors/);
      await expect(answer).toContainText("prototype method");
    });

    await test.step("one click shows the nearest author, the evidence, the nearest file and an audit", async () => {
      await page.getByRole("button", { name: "Try the demo class" }).click();
      await expect(topAuthor(page)).toHaveText("Student C");
      await expect(answer).toHaveAttribute("data-verdict", "unsure");
      await expect(editor(page).locator(".tint.for").first()).toBeVisible();
      await expect(page.getByRole("region", { name: "Evidence" })).toContainText("Where Student C and");
      await expect(page.getByRole("region", { name: "Nearest training file" })).toContainText("By Student C");
      await expect(page.getByRole("region", { name: "Audit" })).toContainText(
        /flags 1 of .*48.*Student F\/6-words\.c/,
      );
    });

    await test.step("a model opens from disk", async () => {
      await drop(editor(page), { "mine.model": readFileSync(classModel) });
      await expect(page.getByRole("option", { name: "mine.model", selected: true })).toBeAttached();
      await drop(page.getByRole("banner"), { "one.c": unseen("B") });
      await expect(topAuthor(page)).toHaveText("Student B");
    });

    await test.step("several files give a table that sorts, opens and saves", async () => {
      await drop(editor(page), {
        "1.c": unseen("G"),
        "2.c": unseen("A"),
        "3.c": unseen("D"),
        "notes.pdf": new Uint8Array(4000),
      });
      const files = page.getByRole("region", { name: "Files" });
      await expect(files).toContainText("1 skipped");
      await files.getByRole("button", { name: "Best candidate" }).click();
      await expect(files.locator("tbody tr")).toHaveText([
        /2\.c.*Student A/,
        /3\.c.*Student D/,
        /1\.c.*Student G/,
      ]);
      const csv = await saved(files.getByRole("button", { name: "Save CSV" }));
      expect(String(csv)).toMatch(/^file,verdict,author,.*\n1\.c,\w+,Student G,.*\n2\.c,/);
      await files.getByRole("button", { name: "1.c" }).click();
      await expect(topAuthor(page)).toHaveText("Student G");
    });

    await test.step("the lesson follows the text and its disguise", async () => {
      await openTab(page, "How it works");
      await paste(page, unseen("B"));
      const tokens = page.getByRole("region", { name: "Tokens" }).locator(".token-lines");
      await expect(tokens).toContainText("→→→numWords=numWords+1;/*foundone*/");
      await expect(page.getByText("trained just now on the synthetic demo class")).toBeVisible();
      const grams = page.getByRole("region", { name: "N-grams and skip-grams" });
      await grams.getByRole("slider").fill("4");
      await expect(grams).toContainText(/a \? c#include\?∅/);
      await expect(tokens.locator(".framed")).toHaveText(["#include", /^<\w+\.h>$/, "∅", /./]);
      await expect(page.getByRole("region", { name: "Relevance-frequency weights" })).toContainText(
        "Student B",
      );
      const nearest = page.getByRole("region", { name: "Nearest neighbours" }).locator("tbody tr").first();
      await expect(nearest).toContainText("Student B");
      for (const [name, gone] of [
        ["Remove comments", "found"],
        ["Remove the preamble", "#include"],
        ["Re-indent", "→"],
      ] as const) {
        const before = await nearest.textContent();
        await page.getByRole("checkbox", { name }).check();
        await expect(tokens).not.toContainText(gone);
        await expect(nearest).not.toHaveText(before ?? "");
      }
      await expect(page.locator("td[data-label=Disguised]").first()).toContainText(/Student \w/);
      await expect(editor(page)).toContainText("found one");
    });

    await test.step("empty input gets a message and no author", async () => {
      await openTab(page, "Identify");
      await paste(page, " \n\t\n");
      await expect(answer).toContainText("There is no code yet");
      await expect(topAuthor(page)).toHaveCount(0);
    });
  });
}

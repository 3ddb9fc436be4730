import { expect, expectAccessible, test, ways } from "./harness";
import { editor, paste } from "./support/page";

// Synthetic. The accent before the habits would shift their places if bytes were taken for characters.
const program = `def total( rows ):
    label = "Größe"
    rowSum=0
    for row in rows:
        rowSum = rowSum + row
        rowSum = rowSum + len( label )
    return rowSum
`;

for (const way of ways) {
  test(`a stranger's paste gets its style card ${way}`, async ({ page, open }) => {
    await open(way);
    await paste(page, program);
    const card = page.getByRole("region", { name: "Style card" });
    const trait = card.getByRole("button", { name: "Updating a variable" });
    await expect(trait).toContainText(/at least 2 times, as on line 5\)\d+% of Python programmers/);
    await trait.hover();
    await expect(editor(page).locator(".spotlight")).toHaveText(["rowSum = rowSum +", "rowSum = rowSum +"]);
  });
}

test("the card is accessible, follows the text, and is not there for prose", async ({ page, open }) => {
  await open();
  await paste(page, program);
  const card = page.getByRole("region", { name: "Style card" });
  await expect(card).toContainText("Python");
  await expectAccessible(page);
  await paste(page, "local function f(a,b)\n\tif a then\n\t\treturn f(b,a)\n\tend\nend");
  await expect(card).toContainText("Too few Lua programmers were counted");
  await paste(page, "It was a bright day in spring and nobody had written any code at all");
  await expect(card).toBeHidden();
});

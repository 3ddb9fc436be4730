// The main flows in Firefox and WebKit. All other specs run in Chromium.

import { hasDesktop } from "../scripts/browsers";
import { test as base, expect } from "./harness";
import { identify } from "./support/cli";
import { Desktop } from "./support/desktop";
import type { Driver } from "./support/driver";
import { firefox } from "./support/firefox";
import { earlierFiles, unseen, writeFiles } from "./support/synthetic";
import { webkit } from "./support/webkit";

const test = base.extend<{ desktop: Desktop }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  desktop: async ({}, use) => {
    const desktop = await Desktop.start();
    await use(desktop);
    desktop.stop();
  },
});

// Each has a display of its own.
test.describe.configure({ mode: "parallel" });
test.skip(!hasDesktop(), "Xvfb, xdotool and GTK are not installed");

/** What a user does and sees. */
function user(browser: Driver) {
  const run = <Args extends unknown[], Value>(script: (...args: Args) => Value, ...args: Args) =>
    browser.evaluate<Value>(`(${script})(...${JSON.stringify(args)})`);
  const sees = (selector: string) =>
    expect.poll(() => run((query) => document.querySelector(query)?.textContent ?? "", selector), {
      timeout: 90_000,
    });
  return {
    sees,
    async presses(label: string) {
      await sees("#app").toContain(label);
      await run(
        (label) =>
          Array.from(document.querySelectorAll("button"))
            .find((button) => button.textContent === label)
            ?.click(),
        label,
      );
    },
    /** Through the system's clipboard. */
    async pastes(text: string) {
      await run((value) => {
        const source = document.body.appendChild(
          Object.assign(document.createElement("textarea"), { value, id: "source" }),
        );
        source.focus();
        source.select();
      }, text);
      await browser.control("c");
      await run(() => {
        document.getElementById("source")?.remove();
        document.querySelector<HTMLElement>("[aria-label=Code]")?.focus();
      });
      await browser.control("v");
    },
  };
}

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`the main flows work in ${name}, from a host, offline and from file://`, async ({
    host,
    singleFile,
    desktop,
  }, info) => {
    test.slow();
    const [first, second] = identify(
      "ai-soco",
      writeFiles(info.outputPath("pasted"), { "a.c": unseen("A"), "d.c": unseen("D") }),
    );
    const folder = writeFiles(info.outputPath("work"), { ...earlierFiles, "a/b/deep.c": unseen("A") });
    const browser = await launch(desktop);
    if (!browser) return test.skip(true, `${name} is not installed`);
    const { sees, presses, pastes } = user(browser);
    try {
      for (const [way, url] of Object.entries({
        hosted: host.url,
        offline: `${host.url}?again`,
        "single file": singleFile,
      })) {
        await test.step(way, async () => {
          await browser.goto(url);
          await sees("[aria-label=Answer]").toContain("There is no code yet");
          for (const [text, result] of [
            [unseen("A"), first],
            [unseen("D"), second],
          ] as const) {
            await pastes(text);
            await sees("[data-verdict][aria-busy=false]").toContain(result?.reason);
          }

          await presses("Try the demo class");
          await sees("[data-testid=top-author]").toBe("Student C");
          await sees("[aria-label=Code] .tint.for").not.toBe("");
          await presses("How it works");
          await sees("[aria-label='Nearest neighbours']").toContain("Student C");

          await browser.drop(folder);
          await sees("main").toContain("41 files");
          await sees("[aria-label=Files]").toContain("work/a/b/deep.c");
          await sees("footer").toContain("Works offline");
          host.stop();
        });
      }
    } catch (error) {
      // Playwright can take no snapshot of this browser.
      console.log(
        await browser.evaluate(
          `Array.from(document.querySelectorAll("[role=alert], [role=status]"), (e) => e.textContent)`,
        ),
      );
      throw error;
    } finally {
      await browser.close();
    }
  });
}

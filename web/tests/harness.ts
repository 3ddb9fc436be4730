// The fixtures of every browser test. Tests run the built command line and the site that it writes.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { whowrote } from "./support/cli";
import { Host } from "./support/host";
import { editor } from "./support/page";
import { earlierFiles, writeFiles } from "./support/synthetic";

export { expect };

/** The ways in which a user reaches the page. */
export const ways = ["under a sub-path", "offline after one visit", "from file://"] as const;

interface Shared {
  scratch: string;
  /** The folder of the default site. */
  defaultSite: string;
  /** The URL of the default single file. */
  singleFile: string;
  /** A model file of the synthetic class's first five assignments, with its sources. */
  classModel: string;
}

interface Own {
  /** Serves the default site, until `host.folder` is changed. */
  host: Host;
  open(way?: (typeof ways)[number]): Promise<void>;
}

const shared = { scope: "worker" } as const;

export const test = base.extend<Own, Shared>({
  scratch: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "whowrote-"));
      await use(folder);
      rmSync(folder, { recursive: true });
    },
    shared,
  ],
  defaultSite: [
    async ({ scratch }, use) => {
      whowrote(["site", "-o", join(scratch, "site")]);
      await use(join(scratch, "site"));
    },
    shared,
  ],
  singleFile: [
    async ({ scratch }, use) => {
      whowrote(["site", "--single-file", "-o", join(scratch, "single.html")]);
      await use(pathToFileURL(join(scratch, "single.html")).href);
    },
    shared,
  ],
  classModel: [
    async ({ scratch }, use) => {
      const model = join(scratch, "class.model");
      whowrote(["train", writeFiles(join(scratch, "class"), earlierFiles), "--with-sources", "-o", model]);
      await use(model);
    },
    shared,
  ],
  host: async ({ defaultSite }, use) => {
    const host = await new Host(defaultSite).start();
    await use(host);
    host.stop();
  },
  open: async ({ page, host, singleFile }, use) => {
    await use(async (way = "under a sub-path") => {
      await page.goto(way === "from file://" ? singleFile : host.url);
      if (way !== "offline after one visit") return;
      await editor(page).fill("x"); // the page makes its copy after a first answer, or else after a pause
      await expect(page.getByText("Works offline")).toBeVisible();
      host.stop();
      await page.reload();
    });
  },
  // No test may leave an uncaught error behind.
  page: async ({ page }, use) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** Holds what is on show to axe's rules in light and dark, and to the window's width on a phone and a projector. */
export async function expectAccessible(page: Page): Promise<void> {
  const before = page.viewportSize();
  for (const [width, height, colorScheme] of [
    [360, 740, "dark"],
    [1920, 1080, "light"],
  ] as const) {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`)).toEqual(
      [],
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
  if (before) await page.setViewportSize(before);
}

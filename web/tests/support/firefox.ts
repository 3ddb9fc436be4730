import { launch } from "puppeteer-core";
import { findFirefox } from "../../scripts/browsers";
import type { Desktop } from "./desktop";
import type { Driver } from "./driver";

/** The system's Firefox, if there is one, through Puppeteer. */
export async function firefox(desktop: Desktop): Promise<Driver | undefined> {
  const executablePath = findFirefox();
  if (!executablePath) return undefined;
  const browser = await launch({
    browser: "firefox",
    executablePath,
    env: desktop.env,
    // Optimising the whole core at each visit takes longer than the test.
    extraPrefsFirefox: { "javascript.options.wasm_optimizingjit": false },
    headless: false,
    defaultViewport: null,
    timeout: 90_000,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  return {
    goto: async (url) => void (await page.goto(url)),
    evaluate: (expression) => page.evaluate(expression) as Promise<never>,
    async control(letter) {
      await page.keyboard.down("Control");
      await page.keyboard.press(letter);
      await page.keyboard.up("Control");
    },
    async drop(folder) {
      await page.evaluate(`window.dragged = "";
        for (const type of ["dragover", "drop"]) addEventListener(type, () => (dragged = type), true);`);
      await desktop.drag(folder, () => page.evaluate("dragged") as Promise<string>);
    },
    close: () => browser.close(),
  };
}

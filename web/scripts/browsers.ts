import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** The system's Chromium. Without one, Playwright uses its own download. */
export const findChromium = () =>
  process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");

/** Chromium without its window, whose toolbar costs over a second of CPU for each test. */
export const findHeadlessShell = () => process.env.CHROMIUM ?? onPath("chromium-headless-shell");

export const findFirefox = () => process.env.FIREFOX ?? onPath("firefox-esr", "firefox");

export const findWebKit = () => onPath("WebKitWebDriver");

/** The Python that sees Debian's packages. */
export const SYSTEM_PYTHON = "/usr/bin/python3";

/** Whether tests/support/desktop.ts has its programs: a virtual display, a mouse, and GTK to drag from. */
export const hasDesktop = () =>
  ["Xvfb", "xdotool"].every((name) => onPath(name)) &&
  spawnSync(SYSTEM_PYTHON, ["-c", "import gi; gi.require_version('Gtk', '3.0')"]).status === 0;

export const chromiumOptions = () => ({
  executablePath: findChromium(),
  args: ["--disable-gpu", "--disable-quic"],
});

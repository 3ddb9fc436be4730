// Gets the browsers that the tests need: the system's, else Debian's packages, else Playwright's download.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium, findFirefox, findHeadlessShell, findWebKit, hasDesktop, onPath } from "./browsers";

/** Runs apt-get if that needs no password, and says whether it worked. */
function apt(...args: string[]): boolean {
  const command = [
    "DEBIAN_FRONTEND=noninteractive",
    "apt-get",
    "-qq",
    "-o",
    "DPkg::Lock::Timeout=300",
    ...args,
  ];
  const [program, prefix] = process.getuid?.() === 0 ? ["env", []] : ["sudo", ["-n", "env"]];
  return spawnSync(program, [...prefix, ...command], { stdio: "inherit" }).status === 0;
}

const hasChromium = () => findHeadlessShell() || findChromium() || existsSync(chromium.executablePath());
const missing = [
  ...(findHeadlessShell() ? [] : ["chromium-headless-shell"]),
  ...(hasChromium() ? [] : ["chromium"]),
  ...(findFirefox() ? [] : ["firefox-esr"]),
  ...(findWebKit() ? [] : ["webkit2gtk-driver"]),
  ...(hasDesktop() ? [] : ["xvfb", "xdotool", "python3-gi", "gir1.2-gtk-3.0"]),
];

if (missing.length > 0 && onPath("apt-get") && apt("update")) {
  for (const name of missing) apt("install", "-y", "--no-install-recommends", name);
}
if (!hasChromium()) execFileSync("npx", ["playwright", "install", "chromium"], { stdio: "inherit" });
if (!findFirefox()) console.warn("No Firefox was found, so its test is skipped. Set FIREFOX to its path.");
if (!findWebKit()) console.warn("No WebKitWebDriver was found, so WebKit's test is skipped.");
if (!hasDesktop())
  console.warn("Without Xvfb, xdotool and GTK, the tests of Firefox and WebKit are skipped.");

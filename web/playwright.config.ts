import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { chromiumOptions, findHeadlessShell } from "./scripts/browsers";

const { executablePath, args } = chromiumOptions();
const launchOptions = {
  executablePath: findHeadlessShell() ?? executablePath,
  // Each test compiles the core anew, and is over before optimising any but the hottest functions would pay.
  args: [...args, "--js-flags=--wasm-tiering-budget=1000000000"],
};

export default defineConfig({
  testDir: "tests",
  workers: Math.min(4, availableParallelism()),
  reporter: "list",
  forbidOnly: true,
  // Generous, so that a busy machine fails nothing. Speed is the benchmark's business.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: { launchOptions, viewport: { width: 1366, height: 768 } },
});

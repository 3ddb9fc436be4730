// What every measurement shares.

import type { Browser, Page } from "@playwright/test";
import type { Host } from "../tests/support/host";

export interface Bench {
  browser: Browser;
  /** Serves the default site. */
  host: Host;
  corpora: string;
  scratch: string;
  /** 1,000 of AI-SOCO's dev files, evenly spread, from the smallest to the largest. */
  sample: { name: string; text: string }[];
}

/** A call to the core, as engine/thread.ts records it. */
export interface Timing {
  name: string;
  startTime: number;
  /** From the page's request to the reply. */
  duration: number;
  detail: { milliseconds: number; memory: number };
}

declare global {
  interface Window {
    timings: Timing[];
    longTasks: number[];
    /** Pastes over the editor's text, and resolves once the named call has been answered. */
    pasteAndWait(text: string, call: string): Promise<void>;
  }
}

/** Opens a page as a first-time visitor would, with the instruments above. */
export async function instrumentedPage({ browser }: Bench): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  page.setDefaultTimeout(600_000);
  await page.addInitScript(() => {
    window.timings = [];
    window.longTasks = [];
    const answers = new EventTarget();
    new PerformanceObserver((list) => {
      for (const {
        entryType,
        name,
        startTime,
        duration,
        detail,
      } of list.getEntries() as PerformanceMeasure[]) {
        if (entryType === "longtask") window.longTasks.push(duration);
        else window.timings.push({ name, startTime, duration, detail });
        answers.dispatchEvent(new Event(name));
      }
    }).observe({ entryTypes: ["measure", "longtask"] });
    window.pasteAndWait = async (text, call) => {
      while (!document.querySelector("[aria-label=Code]"))
        await new Promise((resolve) => setTimeout(resolve, 4));
      await new Promise((resolve) => {
        answers.addEventListener(call, resolve, { once: true });
        const editor = document.querySelector("[aria-label=Code]");
        const modifier = navigator.platform.includes("Mac") ? "metaKey" : "ctrlKey";
        editor?.dispatchEvent(new KeyboardEvent("keydown", { key: "a", [modifier]: true }));
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        editor?.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
      });
    };
  });
  return page;
}

export const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
export const ms = (milliseconds: number) => `${Number(milliseconds.toPrecision(3))} ms`;

/** Prints a row of the table. */
export function report(what: string, measured: number, unit: string, note = ""): void {
  console.log(`| ${what} | ${Number(measured.toPrecision(3))}${unit} | ${note} |`);
}

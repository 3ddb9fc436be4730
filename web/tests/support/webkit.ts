import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import { findWebKit } from "../../scripts/browsers";
import type { Desktop } from "./desktop";
import type { Driver } from "./driver";

const CONTROL = "\ue009";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** The system's WebKitGTK, if there is one, through the W3C WebDriver protocol. */
export async function webkit({ env }: Desktop): Promise<Driver | undefined> {
  const driver = findWebKit();
  if (!driver) return undefined;
  const port = await freePort();
  const server = spawn(driver, [`--port=${port}`], {
    env: { ...env, WEBKIT_DISABLE_COMPOSITING_MODE: "1", JSC_useOMGJIT: "false" }, // no optimising, as in Firefox
    stdio: "ignore",
  });
  const stop = () => server.kill();

  async function send(path: string, body?: object, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  let session: string;
  try {
    await expect(() => send("status")).toPass({ timeout: 60_000 });
    session = `session/${(await send("session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const run = (script: string) => send(`${session}/execute/sync`, { script, args: [] });
  return {
    goto: (url) => send(`${session}/url`, { url }),
    evaluate: (expression) => run(`return ${expression}`),
    control(letter) {
      const keys = (type: string, ...values: string[]) => values.map((value) => ({ type, value }));
      const actions = [...keys("keyDown", CONTROL, letter), ...keys("keyUp", letter, CONTROL)];
      return send(`${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    // WebKitGTK gives a page no files from a real drag. So a file input gets the folder, and a drop event
    // carries it from there. The page then lists it from the disk as it does for any drop.
    async drop(folder) {
      const input =
        await run(`window.input = Object.assign(document.createElement("input"), { type: "file" });
        return document.body.appendChild(input);`);
      await send(`${session}/element/${Object.values(input)[0]}/value`, { text: folder });
      await expect.poll(() => run("return input.files.length")).toBe(1);
      await run(`const dataTransfer = new DataTransfer();
        dataTransfer.items.add(input.files[0]);
        input.remove();
        const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
        document.querySelector("[aria-label=Code]").dispatchEvent(drop);`);
    },
    close: () => send(session, undefined, "DELETE").finally(stop),
  };
}

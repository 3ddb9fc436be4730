// Runs the Go core and passes it the page's requests, one at a time.

import { download } from "./download";
import { Failure } from "./errors";
import { readInputs } from "./inputs";
import type { Done, Message, Parts, Progress, Request } from "./messages";
import { Shares } from "./shares";
import type { Calls } from "./thread";

/** From Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** From wasm/main.go. It returns nothing once Go has run out of memory or panicked. */
declare function whowrote(
  name: string,
  args: string,
  inputs: Uint8Array[],
  progress: (stage: string, done: number, total: number) => void,
): [json: string, bytes?: Uint8Array<ArrayBuffer>] | undefined;

type Answer = { value: unknown; error?: string; hint?: string };

type Outcome = Pick<Done, "value" | "bytes">;

const PROGRESS_INTERVAL_MS = 100;
let memory: WebAssembly.Memory;

function post(message: Message): void {
  const arrays = message.kind === "done" ? [message.bytes, ...message.downloaded] : [];
  postMessage(message, { transfer: arrays.map(({ buffer }) => buffer) });
}

let reported = { stage: "", total: 0, time: 0 };

/** Passes on every start and end, and some of the steps between. */
function report(progress: Progress): void {
  const { stage, done, total } = progress;
  const time = performance.now();
  const isStep = stage === reported.stage && total === reported.total && done !== total;
  if (isStep && time - reported.time < PROGRESS_INTERVAL_MS) return;
  reported = { stage, total, time };
  post({ kind: "progress", progress });
}

async function start(module: WebAssembly.Module): Promise<void> {
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  memory = instance.exports.mem as WebAssembly.Memory;
  void go.run(instance);
}

async function compile(
  { gzipped }: Calls["compile"]["args"],
  [wasm = new Uint8Array()]: Parts,
): Promise<Outcome> {
  try {
    const gunzipped = () =>
      new Response(new Response(wasm).body?.pipeThrough(new DecompressionStream("gzip")));
    const module = await WebAssembly.compile(gzipped ? await gunzipped().arrayBuffer() : wasm);
    await start(module);
    return { value: module, bytes: new Uint8Array() };
  } catch {
    throw new Failure(
      "The program could not start.",
      "It needs a recent browser with WebAssembly turned on.",
    );
  }
}

function callGo({ name, args, inputs }: Request, data: Parts): Outcome {
  const reply = whowrote(name, JSON.stringify(args ?? null), data, (stage, done, total) =>
    report({ stage, done, total }),
  );
  if (!reply) throw new Error("the core has died");
  const [json, bytes = new Uint8Array()] = reply;
  const { value, error, hint }: Answer = JSON.parse(json);
  if (error) throw new Failure(error, hint);
  if (name === "explain" || name === "syntax") new Shares(bytes).convertOffsets(String(inputs[0]));
  return { value, bytes };
}

/** The inputs are fetched while the request waits its turn, so a model arrives beside the core. */
async function answer(request: Request, turn: Promise<void>): Promise<Done> {
  const inputs = request.download ? download(request.download, report) : readInputs(request.inputs, report);
  const data = await inputs.finally(() => turn);
  if (request.module) await start(request.module);
  const began = performance.now();
  const outcome =
    request.name === "compile"
      ? await compile(request.args as Calls["compile"]["args"], data)
      : callGo(request, data);
  return {
    kind: "done",
    ...outcome,
    downloaded: request.download ? data : [],
    milliseconds: performance.now() - began,
    memory: memory.buffer.byteLength,
  };
}

function fail(error: unknown): void {
  post(
    error instanceof Failure
      ? { kind: "failed", message: error.message, hint: error.hint }
      : { kind: "crashed" },
  );
}

let answered = Promise.resolve();

self.onmessage = (event: MessageEvent<Request>) => {
  post({ kind: "started" });
  answered = answer(event.data, answered).then(post, fail);
};

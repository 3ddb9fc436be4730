import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { Cancelled, Crashed } from "../../engine/errors";

/** Asks the core. It should return early once `stale()`, since a newer job is then waiting. */
type Job = (stale: () => boolean) => Promise<void>;

export interface Live {
  /** What stopped the newest job. */
  error: ReadonlySignal<unknown>;
  /** Whether the newest job had to replace a dead worker. */
  recovered: ReadonlySignal<boolean>;
  retry(): void;
  stop(): void;
}

/**
 * Keeps an answer up to date while the user types. `plan` reads signals and returns the job that they call
 * for. One job is active and one is pending; a newer one replaces the pending one.
 */
export function live(plan: () => Job | undefined): Live {
  const error = signal<unknown>();
  const recovered = signal(false);
  const attempt = signal(0);
  let newest: Job | undefined;
  let active = false;

  async function run(job: Job): Promise<void> {
    const stale = () => job !== newest;
    let crashed = false;
    try {
      await job(stale).catch((reason) => {
        if (!(reason instanceof Crashed)) throw reason;
        crashed = true;
        return stale() ? undefined : job(stale);
      });
      error.value = undefined;
      recovered.value = crashed;
    } catch (reason) {
      if (!stale() && !(reason instanceof Cancelled)) error.value = reason;
    }
  }

  async function drain(): Promise<void> {
    active = true;
    await null; // out of the effect, which would otherwise depend on whatever the job reads
    for (let done: Job | undefined; newest && newest !== done; ) {
      done = newest;
      await run(done);
    }
    active = false;
  }

  const stop = effect(() => {
    void attempt.value;
    newest = plan();
    if (!newest) error.value = undefined;
    else if (!active) void drain();
  });
  return { error, recovered, retry: () => attempt.value++, stop };
}

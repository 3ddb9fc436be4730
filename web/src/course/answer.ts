import { useEffect, useState } from "preact/hooks";
import type { Calls } from "../../engine/calls";
import type { Core } from "../../engine/core";
import { Cancelled } from "../../engine/errors";

interface Answer<K extends keyof Calls> {
  /** The arguments that the value belongs to, which lag behind while the next is on its way. */
  args?: Calls[K]["args"];
  value?: Calls[K]["value"];
  error?: unknown;
}

/** Asks a worker again whenever the arguments change, or what they are about. */
export function useAnswer<K extends keyof Calls>(
  core: Core,
  name: K,
  args: Calls[K]["args"],
  about?: unknown,
) {
  const [answer, setAnswer] = useState<Answer<K>>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    core.call(name, args).then(
      ({ value }) => wanted && setAnswer({ args, value }),
      (error) => wanted && !(error instanceof Cancelled) && setAnswer({ error }),
    );
    return () => {
      wanted = false;
    };
  }, [name, JSON.stringify(args), attempt, about]);
  return { ...answer, retry: () => setAttempt(attempt + 1) };
}

import { useLayoutEffect } from "preact/hooks";

const MARK = "dialog";
/** Settles once a closed dialog's step has left the history, which takes a moment. */
let left = Promise.resolve();

/** Gives an open dialog a step in the history, so that Back closes it. */
export function useBackToClose(isOpen: boolean, close: () => void): void {
  useLayoutEffect(() => {
    if (!isOpen) return;
    const opening = new AbortController();
    let hasStep = false;
    void left.then(() => {
      if (opening.signal.aborted) return;
      history.pushState(MARK, "");
      hasStep = true;
      addEventListener("popstate", close, { signal: opening.signal });
    });
    return () => {
      opening.abort();
      if (!hasStep || history.state !== MARK) return;
      left = new Promise((done) => addEventListener("popstate", () => done(), { once: true }));
      history.back();
    };
  }, [isOpen]);
}

// Keeps the answer and its evidence in step with the editor and the model.

import { batch, computed, effect, signal } from "@preact/signals";
import type { Result } from "../../engine/calls";
import type { Explanation as EngineExplanation } from "../../engine/model";
import type { Share } from "../../engine/shares";
import { fileName } from "../editor/doc";
import { code, editor, onNewText, origin } from "../editor/editor";
import { setTints } from "../editor/tints";
import { settleIn } from "../site/settled";
import { live } from "../state/live";
import { type Model, model, opened } from "../state/models";
import { view } from "../state/view";
import { called } from "../ui/format";

export interface Explanation extends EngineExplanation {
  /** The text that the spans refer to. */
  text: string;
}

const identified = signal<{ model: Model; text: string; result: Result }>();
const explained = signal<Explanation>();

export const isBlank = computed(() => !/\S/.test(code.value));

/** The result for the editor's text, or for what it held a moment ago. */
export const result = computed(() =>
  !isBlank.value && identified.value?.model === model.value ? identified.value?.result : undefined,
);

export const isMatch = computed(() => result.value?.verdict === "match");

export const isOutdated = computed(() => identified.value?.text !== code.value);

export const explanation = computed(() => {
  const author = result.value?.candidates[0]?.author;
  return view.value === "identify" && explained.value?.author === author ? explained.value : undefined;
});

/** The candidate that the user has set against the best one, if not the runner-up. */
export const chosenRival = signal("");

const resetRival = () => {
  chosenRival.value = "";
};
onNewText(resetRival);
opened.subscribe(resetRival);

/** Time for the first answer's evidence. */
const EVIDENCE_MS = 500;

export const answering = live(() => {
  const [current, text, wantedRival] = [model.value, code.value, chosenRival.value];
  if (!current || isBlank.value) {
    identified.value = undefined;
    return undefined;
  }
  const name = fileName(origin.value);
  const wantsEvidence = view.value === "identify";
  return async (stale) => {
    const value = await current.identify(text, { name });
    settleIn(value.verdict === "unknown" ? 0 : EVIDENCE_MS);
    const [best, ...others] = value.candidates;
    const rival = others.some(({ author }) => author === wantedRival) ? wantedRival : "";
    // Tints for two authors who did not write it would only distract.
    const isPointless = value.verdict === "unknown";
    batch(() => {
      if (isPointless || identified.value?.model !== current) explained.value = undefined;
      identified.value = { model: current, text, result: value };
    });
    if (stale() || !wantsEvidence || isPointless || !best || others.length === 0) return;
    const evidence = await current.explain(text, { name, rival });
    if (!stale()) explained.value = { ...evidence, text };
  };
});

/** All the evidence, for either side. */
export const weightOf = (evidence: Explanation) =>
  evidence.for.template + evidence.for.rest + evidence.against.template + evidence.against.rest;

/** A share's size as a part of that, such as "12%". */
export function partOfEvidence(share: number, evidence: Explanation): string {
  const percent = (100 * Math.abs(share)) / weightOf(evidence) || 0;
  if (percent > 0 && percent < 0.05) return "<0.1%";
  return `${percent.toFixed(percent > 0 && percent < 9.95 ? 1 : 0)}%`;
}

/** Says whom a span favours. */
export function describeShare({ share, template }: Share, evidence: Explanation): string {
  const [favoured, other] = share > 0 ? [evidence.author, evidence.rival] : [evidence.rival, evidence.author];
  const size = partOfEvidence(share, evidence);
  return `Favours ${called(favoured)} over ${called(other)}: ${size} of the evidence${template ? " (template line)" : ""}`;
}

effect(() => {
  const evidence = explanation.value;
  if (evidence && evidence.text !== code.peek()) return;
  const tints = evidence && {
    shares: evidence.shares,
    describe: (share: Share) => describeShare(share, evidence),
  };
  editor.dispatch({ effects: setTints.of(tints) });
});

import type { Pair } from "../../engine/calls";
import { Bar } from "../ui/Bar";
import { count, probability } from "../ui/format";
import type { Contrast } from "./answer";
import { shown } from "./people";
import { focusNewPerson } from "./Roster";

export const scoreOf = ({ score }: Pair) =>
  score == null ? "No score" : `Score ${(Math.round(10 * score) / 10).toFixed(1).replace("-", "−")}`;

function Standing({ share, pairs }: { share: number; pairs: string }) {
  return (
    <div class="standing small">
      <p>
        {share < 0.01 ? "Less" : "More"} alike than{" "}
        <strong>{share < 0.01 || share > 0.99 ? "99%" : probability(share)}</strong> of pairs by {pairs}
      </p>
      <Bar fraction={share} />
    </div>
  );
}

export function SharedNotice({ contrast: { pair, person }, effect }: { contrast: Contrast; effect: string }) {
  const passages = pair.sharedSpans[0]?.length ?? 0;
  if (passages === 0) return null;
  return (
    <p class="notice">
      {`The mystery program shares ${count(passages, "passage")} with ${person.name}'s code. Shared text is outlined, and ${effect}.`}
    </p>
  );
}

/** Names the person's files that do not count. */
export function LeftOutNotice({ contrast: { pair, person } }: { contrast: Contrast }) {
  if (pair.leftOut.length === 0) return null;
  const isShown = pair.leftOut.some((i) => person.files[i]?.id === shown.value.file.id);
  return (
    <p class="notice" role="status">
      Not counted, as prose or in another language: {count(pair.leftOut.length, "file")} of {person.name}'s
      {isShown && ", including the one on screen"}.
    </p>
  );
}

/** How alike two styles are. It gives no verdict. */
export function PairCard({ contrast }: { contrast: Contrast }) {
  const { pair, person } = contrast;
  const { message, score, standing, caution } = pair;
  const counted = person.files.length - pair.leftOut.length;
  return (
    <section class="card stack" aria-label="Comparison" data-score={score}>
      <div class="stack" role="status">
        <div class="row spread">
          <h2>How alike are the styles?</h2>
          <span class="badge">{scoreOf(pair)}</span>
        </div>
        {message && <p>{message}</p>}
        {message && (
          <p class="muted small">If a language was guessed wrongly, correct it under the editor.</p>
        )}
        {!message && (
          <p class="small">
            The mystery program against {count(counted, "file")} of {person.name}'s
            {counted > 1 && ", taken together"}.
          </p>
        )}
        {standing && (
          <>
            <Standing share={standing.twoPeople} pairs="two different people" />
            <Standing share={standing.onePerson} pairs="one person" />
          </>
        )}
      </div>
      <SharedNotice contrast={contrast} effect="does not count as style" />
      {!message && (
        <>
          <p class="small">{caution}</p>
          <button type="button" class="button primary" onClick={focusNewPerson}>
            Add classmates
          </button>
        </>
      )}
    </section>
  );
}

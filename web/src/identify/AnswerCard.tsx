import type { Candidate, Result } from "../../engine/calls";
import { Bar } from "../ui/Bar";
import { called, methodNames, probability } from "../ui/format";
import { VerdictBadge } from "../ui/VerdictBadge";
import { chosenRival, explanation, isMatch, isOutdated } from "./answer";
import { TrueAuthor } from "./Examples";

const headings = { unsure: "No match: cannot tell", unknown: "None of these authors" };

function CandidateCells({
  candidate: { author, nearest, ...odds },
  testId,
}: {
  candidate: Candidate;
  testId?: string;
}) {
  return (
    <>
      <span class="clip" title={author}>
        {called(author) !== author && "Author "}
        <span data-testid={testId}>{author}</span>
      </span>
      {isMatch.value && <Bar fraction={odds.probability} />}
      {isMatch.value && <span class="odds">{probability(odds.probability)}</span>}
      {nearest && (
        <span class="nearest muted">
          Nearest: {nearest.file || "the author's centroid"}, at distance {nearest.distance.toFixed(3)}
        </span>
      )}
    </>
  );
}

/**
 * The verdict in words, and the best candidates. Only a match gets a name for its heading, or any figure,
 * and code that is plainly none of theirs gets no candidates.
 */
export function AnswerCard({ result: { verdict, reason, method, candidates } }: { result: Result }) {
  const [best, ...others] = verdict === "unknown" ? [] : candidates;
  return (
    <section
      class={`card stack answer ${verdict}`}
      aria-label="Answer"
      aria-busy={isOutdated}
      data-verdict={verdict}
      data-score={candidates[0]?.score}
    >
      <div class="stack" role="status">
        <div class="row spread">
          {verdict === "match" ? (
            <VerdictBadge verdict={verdict} />
          ) : (
            <h2>{candidates.length > 0 ? headings[verdict] : "No answer"}</h2>
          )}
          <span class="muted small">{methodNames[method]}</span>
        </div>
        {best && verdict === "match" && (
          <h2 class="named">
            <span class="muted small">Most likely written by</span>
            <span class="top-author">
              {called(best.author) !== best.author && "Author "}
              <span data-testid="top-author">{best.author}</span>
            </span>
          </h2>
        )}
        <p>{reason}</p>
      </div>
      <TrueAuthor />
      {best && (
        <>
          {verdict !== "match" && <p class="muted small">Nearest, but no match:</p>}
          <ol class="candidates" aria-label="Candidates">
            <li data-probability={best.probability}>
              <div class="candidate best">
                <CandidateCells candidate={best} testId={verdict === "match" ? undefined : "top-author"} />
              </div>
            </li>
            {others.map((candidate) => (
              <li key={candidate.author} data-probability={candidate.probability}>
                <button
                  type="button"
                  class="candidate"
                  title={`Contrast ${best.author} with ${candidate.author}`}
                  aria-pressed={explanation.value?.rival === candidate.author}
                  onClick={() => {
                    chosenRival.value = candidate.author;
                  }}
                >
                  <CandidateCells candidate={candidate} />
                </button>
              </li>
            ))}
          </ol>
          <p class="muted small">Choose a candidate to contrast.</p>
        </>
      )}
    </section>
  );
}

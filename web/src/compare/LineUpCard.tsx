import type { Result } from "../../engine/calls";
import { Bar } from "../ui/Bar";
import { probability } from "../ui/format";
import { VerdictBadge } from "../ui/VerdictBadge";
import type { LineUp } from "./answer";
import { mystery, named, show, shown } from "./people";

/** Who really wrote a mystery that was drawn from the known files. */
function Truth({ result }: { result: Result }) {
  const writer = named.value.find(({ id }) => id === mystery.value.drawn?.person);
  if (!writer) return null;
  const isFirst = result.candidates[0]?.author === writer.name;
  return (
    <p class={`notice truth ${isFirst ? "right" : ""}`} data-testid="truth">
      <span>
        It was drawn from the files of <strong>{writer.name}</strong>
        {isFirst ? ", who comes first." : ", who does not come first."}
      </span>
    </p>
  );
}

/** The people in the order of their likeness. Only a match gets odds. */
export function LineUpCard({ lineUp: { people, result } }: { lineUp: LineUp }) {
  const { verdict, reason, candidates } = result;
  const [best] = candidates;
  const isMatch = verdict === "match";
  return (
    <section class={`card stack answer line-up ${verdict}`} aria-label="Line-up" data-line-up={verdict}>
      <div class="stack" role="status">
        <div class="row spread">
          {best && verdict !== "unknown" ? (
            <h2 class="named">
              <span class="muted small">
                {isMatch ? "Most likely written by" : "Closest in style, but no match"}
              </span>
              <span class="top-author">{best.author}</span>
            </h2>
          ) : (
            <h2>{best ? "None of these people" : "No answer"}</h2>
          )}
          {verdict !== "unknown" && <VerdictBadge verdict={verdict} />}
        </div>
        <p class="small">{reason}</p>
      </div>
      {best && (
        <ol class="ranking" aria-label="Ranking">
          {candidates.map(({ author, score, ...odds }, i) => {
            const person = people.find(({ name }) => name === author);
            return (
              <li key={author} data-author={author} data-score={score}>
                <button
                  type="button"
                  class="candidate"
                  aria-pressed={shown.value.person.id === person?.id}
                  onClick={() => person && show(person.id)}
                >
                  <span class="muted">{i + 1}</span>
                  <span class="clip">{author}</span>
                  {isMatch && (
                    <>
                      <Bar fraction={odds.probability} />
                      <span class="odds">{probability(odds.probability)}</span>
                    </>
                  )}
                </button>
              </li>
            );
          })}
        </ol>
      )}
      {best && <Truth result={result} />}
    </section>
  );
}

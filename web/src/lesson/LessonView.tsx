import type { Result } from "../../engine/calls";
import { showPlanted } from "../demo/state";
import { isBlank } from "../identify/answer";
import { Examples } from "../identify/Examples";
import { choices, choose, loading } from "../state/models";
import { called, mebibytes, probability, withMethod } from "../ui/format";
import { ErrorNotice } from "../ui/Notice";
import { ProgressBar } from "../ui/ProgressBar";
import { VerdictBadge } from "../ui/VerdictBadge";
import { Neighbours, Weights } from "./DecisionSteps";
import { Grams, Tokens } from "./PassageSteps";
import { ProjectorBar, slide } from "./Projector";
import {
  disguise,
  disguises,
  followed,
  following,
  type Movement,
  taught,
  teaching,
  usesStandIn,
} from "./state";
import "./projector.css";

/** As on Identify, only a match gets a figure, and code that is plainly none of theirs no author. */
function Outcome({ result: { verdict, reason, candidates } }: { result: Result }) {
  const [best] = candidates;
  if (!best) return <span class="badge">No answer</span>;
  return (
    <span class="row" title={reason}>
      <VerdictBadge verdict={verdict} />
      {verdict !== "unknown" && (
        <span>
          {verdict !== "match" && "nearest: "}
          <strong>{called(best.author)}</strong> {verdict === "match" && probability(best.probability)}
          {best.nearest && <span class="muted"> at distance {best.nearest.distance.toFixed(2)}</span>}
        </span>
      )}
    </span>
  );
}

function Disguises({ movements }: { movements: Movement[] }) {
  return (
    <section class="card stack disguises" aria-label="Try to disguise it">
      <div class="row">
        <h2>Try to disguise it</h2>
        {disguises.map(({ key, action }) => (
          <label key={key} class="button">
            <input
              type="checkbox"
              checked={disguise.value[key]}
              onChange={({ currentTarget }) => {
                disguise.value = { ...disguise.value, [key]: currentTarget.checked };
              }}
            />
            {action}
          </label>
        ))}
      </div>
      <table class="table" aria-live="polite">
        <thead>
          <tr>
            <th>Model</th>
            <th>As written</th>
            <th>Disguised</th>
          </tr>
        </thead>
        <tbody>
          {movements.map(({ model, plain, disguised }) => (
            <tr key={plain.method}>
              <td>{withMethod(model, plain.method)}</td>
              <td data-label="As written">
                <Outcome result={plain} />
              </td>
              <td data-label="Disguised">
                {disguised ? <Outcome result={disguised} /> : <span class="muted">Turn on a switch</span>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function StandInNote() {
  const paper = choices.value.find(({ published }) => published?.method === "paper");
  return (
    <p class="notice">
      <span>
        These steps need the paper's method, so they use a model trained just now on the synthetic demo class.
        It has never met a real programmer, so it gives no match.{" "}
        {paper?.published && (
          <button type="button" class="link" onClick={() => choose(paper)}>
            Use {paper.name} ({mebibytes(paper.published.size)})
          </button>
        )}
      </span>
    </p>
  );
}

function Invitation() {
  return (
    <section class="card stack invitation" aria-label="How it works">
      <h2>From text to author in four steps</h2>
      <p>
        Tokens, then n-grams, then weights, then nearest neighbours: the method of Yves Bestgen's paper
        “Boosting a kNN Classifier by improving Feature Extraction for Authorship Identification of Source
        Code”. Put some code in the editor to watch each step as you type.
      </p>
      <div class="row">
        <button type="button" class="button primary" onClick={showPlanted}>
          Use a synthetic program
        </button>
        <Examples />
      </div>
    </section>
  );
}

/** The How it works view's column beside the editor. */
export function LessonView() {
  const failed = [teaching, following].find(({ error }) => error.value !== undefined);
  const error = failed?.error.value;
  const waiting = !isBlank.value && !(taught.value && followed.value) && !error;
  return (
    <div class="results" data-slide={slide.value} tabIndex={-1}>
      <ProjectorBar model={taught.value?.movements[0]?.model} />
      {isBlank.value && <Invitation />}
      {(loading.value || waiting) && (
        <div class="card">
          <ProgressBar
            progress={loading.value?.progress ?? { stage: "Working through the steps", done: 0, total: 0 }}
          />
        </div>
      )}
      {error !== undefined && <ErrorNotice error={error} onRetry={failed?.retry} />}
      {!isBlank.value && !loading.value && !error && taught.value && followed.value && (
        <>
          {usesStandIn.value && <StandInNote />}
          <Disguises movements={taught.value.movements} />
          <div class="steps">
            <Tokens {...followed.value} />
            <Grams {...followed.value} lesson={taught.value.lesson} />
            <Weights {...taught.value} />
            <Neighbours {...taught.value} />
          </div>
        </>
      )}
    </div>
  );
}

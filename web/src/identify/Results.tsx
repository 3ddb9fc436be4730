import type { Result } from "../../engine/calls";
import { StyleCard } from "../card/StyleCard";
import { DemoAudit, DemoCard } from "../demo/Demo";
import { codeEditor, origin } from "../editor/editor";
import { site } from "../site/manifest";
import { settled } from "../site/settled";
import { demoChoice, loading, model } from "../state/models";
import { openView } from "../state/view";
import { count } from "../ui/format";
import { ErrorNotice } from "../ui/Notice";
import { ProgressBar } from "../ui/ProgressBar";
import { AnswerCard } from "./AnswerCard";
import { answering, isBlank, isMatch, result } from "./answer";
import { EvidenceCard } from "./EvidenceCard";
import { Examples } from "./Examples";
import { table } from "./table";

/** Whom the model knows, and so what to expect of it. */
function Acquaintance() {
  if (!model.value) return null;
  const { choice, info } = model.value;
  const text = choice.published?.builtIn
    ? `This model knows ${count(info.authors, "anonymous Codeforces programmer")} who write C++. Unless you are one, your own code should get no match.`
    : `This model knows ${count(info.authors, choice === demoChoice ? "synthetic student" : "author")}, from ${count(info.files, "file")}. ${info.weak ?? "Anyone else's code should get no match."}`;
  return (
    <p class="muted small">
      {text} {isMatch.value && "The percentages suppose that the writer is one of them."}
      {info.weak && (
        <button type="button" class="link" onClick={() => openView("compare")}>
          Try a line-up instead
        </button>
      )}
    </p>
  );
}

function Welcome() {
  return (
    <section class="card stack invitation" aria-label="Answer">
      <h2>Who wrote this code?</h2>
      <p role="status">
        There is no code yet.{" "}
        {table.value
          ? "Choose a file in the table to see its candidates and its evidence."
          : "Paste your own code to see the habits that set it apart, how rare they are, and whose style it resembles."}
      </p>
      <Acquaintance />
    </section>
  );
}

function Suggestions() {
  return (
    <>
      {site.examples.length > 0 && (
        <section class="card stack" aria-label="Examples">
          <h2>Try a file whose author is known</h2>
          <Examples />
        </section>
      )}
      <DemoCard />
    </>
  );
}

/** What the visitor learns most from comes first. */
const orders = {
  match: ["answer", "acquaintance", "audit", "evidence", "style"],
  unsure: ["answer", "acquaintance", "audit", "style", "evidence"],
  unknown: ["style", "answer", "acquaintance", "audit", "evidence"],
} as const;

function Cards({ result }: { result: Result }) {
  const cards = {
    answer: <AnswerCard key="answer" result={result} />,
    acquaintance: <Acquaintance key="acquaintance" />,
    audit: <DemoAudit key="audit" />,
    evidence: <EvidenceCard key="evidence" />,
    style: settled.value && <StyleCard key="style" editor={codeEditor} title="What sets this code apart" />,
  };
  // A visitor is hardly ever one of a built-in model's authors.
  const isVisitor =
    !isMatch.value && model.value?.choice.published?.builtIn && origin.value.example === undefined;
  return <>{orders[isVisitor ? "unknown" : result.verdict].map((name) => cards[name])}</>;
}

/** The Identify view's column beside the editor. */
export function Results() {
  const error = answering.error.value;
  const answer = !error && result.value;
  return (
    <div class="results" tabIndex={-1}>
      {loading.value && (
        <div class="card">
          <ProgressBar progress={loading.value.progress} />
        </div>
      )}
      {error !== undefined && <ErrorNotice error={error} onRetry={answering.retry} />}
      {answering.recovered.value && (
        <p class="notice" role="alert">
          The analysis stopped unexpectedly and was restarted. Your text is as you left it.
        </p>
      )}
      {!model.value && !loading.value && (
        <p class="card">No model is loaded. Choose one at the top of the page.</p>
      )}
      {isBlank.value && <Welcome />}
      {answer && <Cards result={answer} />}
      <Suggestions />
    </div>
  );
}

import { useSignal } from "@preact/signals";
import type { CourseRow, RowQuery } from "../../engine/calls";
import { Rendered } from "../ui/controls";
import { ErrorNotice } from "../ui/Notice";
import { ProgressBar } from "../ui/ProgressBar";
import { useAnswer } from "./answer";
import { CaseFile } from "./CaseFile";
import { type Props, Status } from "./CourseView";
import { Decide, Findings } from "./Decide";
import { anonymize } from "./state";

function Refile({ course, work }: Pick<Props, "course"> & { work: CourseRow }) {
  const { student, assignment, label } = work;
  const leave = (edited: Promise<void>) =>
    edited.then(
      () => course.changing.error.value ?? document.querySelector<HTMLDialogElement>("dialog[open]")?.close(),
    );
  const give = () => {
    const text = prompt(`Whose is ${label}'s work for ${assignment}? Give a name or an id.`);
    if (text) void leave(course.edit({ action: "give", student, assignment, text }));
  };
  return (
    <details class="small">
      <summary>Handed-out files, or work that does not belong here</summary>
      <div class="row">
        {work.files.map((path) => (
          <button
            key={path}
            type="button"
            class="button"
            onClick={() => course.edit({ action: "handOut", assignment, ids: [path], yes: true })}
          >
            {path.split("/").at(-1)} was handed out
          </button>
        ))}
        <button type="button" class="button" onClick={give}>
          Give it to another student
        </button>
        <button
          type="button"
          class="button"
          onClick={() => leave(course.edit({ action: "remove", student, assignment }))}
        >
          Remove this submission
        </button>
      </div>
    </details>
  );
}

/** One submission: its incident, the decisions on it, the evidence, and its student's term. */
export function Submission({
  course,
  shown,
  query,
  go,
}: Props & { query: RowQuery; go: (to: RowQuery) => void }) {
  const { value: work, args, error, retry } = useAnswer(course.core, "courseRow", query, shown);
  const caseOf = useSignal<RowQuery>();
  if (error !== undefined) return <ErrorNotice error={error} onRetry={retry} />;
  // While another row's answer is on its way, a decision would go to the wrong work.
  if (!work || JSON.stringify(args) !== JSON.stringify(query))
    return <ProgressBar progress={{ stage: "Gathering the evidence", done: 0, total: 0 }} />;
  const showCase = (of?: RowQuery) => {
    caseOf.value = of;
  };
  if (caseOf.value === query) return <CaseFile course={course} work={work} onBack={() => showCase()} />;
  const mayDecide = !anonymize.value && !shown.outline.checking;
  return (
    <>
      {work.incident && <Rendered class="case" html={work.incident} />}
      <section class="decide stack" aria-label="Decision">
        <Findings course={mayDecide ? course : undefined} work={work} go={go} />
        {mayDecide && <Decide key={query.row} course={course} work={work} />}
        <div class="row">
          <button type="button" class="button" onClick={() => showCase(query)}>
            Write a case file
          </button>
          {mayDecide && <Refile course={course} work={work} />}
        </div>
      </section>
      <Rendered class="evidence" html={work.evidence} />
      <Rendered class="stack" html={work.term} />
      <Status course={course} />
    </>
  );
}

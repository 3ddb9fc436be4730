import { useSignal } from "@preact/signals";
import type { CourseRow } from "../../engine/calls";
import { Checkbox, Rendered } from "../ui/controls";
import { ErrorNotice } from "../ui/Notice";
import { saveFile } from "../ui/save";
import { useAnswer } from "./answer";
import { anonymize, type OpenCourse, today } from "./state";

/** The teacher chooses a student's findings, and reads the file before it can be saved. */
export function CaseFile({
  course,
  work,
  onBack,
}: {
  course: OpenCourse;
  work: CourseRow;
  onBack: () => void;
}) {
  const chosen = useSignal(work.theirs.flatMap(({ verdict }, i) => (verdict === "cleared" ? [] : i + 1)));
  const wasRead = useSignal(false);
  const query = {
    view: { student: work.student, findings: chosen.value, anonymize: anonymize.value },
    date: today(),
  };
  const { value, error, retry } = useAnswer(course.core, "caseFile", query);
  const choose = (number: number, checked: boolean) => {
    chosen.value = checked ? [...chosen.value, number] : chosen.value.filter((n) => n !== number);
    wasRead.value = false;
  };
  const save = async () =>
    saveFile(`case ${work.label}.html`, (await course.core.call("caseFile", query)).bytes, "text/html");
  return (
    <>
      <section class="decide stack" aria-label="Case file">
        <h2>A case file on {work.label}</h2>
        {work.theirs.map(({ text, state }, i) => (
          <Checkbox
            key={text}
            checked={chosen.value.includes(i + 1)}
            disabled={chosen.value.join() === String(i + 1)}
            onChange={(checked) => choose(i + 1, checked)}
          >
            {text} {state}
          </Checkbox>
        ))}
        <p class="warning">
          Read it below before you save it. Classmates' names are hidden, but a nickname cannot be, and people
          may recognise code.
        </p>
        <div class="row">
          <Checkbox
            checked={wasRead.value}
            onChange={(checked) => {
              wasRead.value = checked;
            }}
          >
            I have read it
          </Checkbox>
          <button type="button" class="button primary" disabled={!wasRead.value || !value} onClick={save}>
            Save the case file
          </button>
          <button type="button" class="button" onClick={onBack}>
            Back to the evidence
          </button>
        </div>
      </section>
      {error !== undefined && <ErrorNotice error={error} onRetry={retry} />}
      {value && <Rendered class="report" html={value} />}
    </>
  );
}

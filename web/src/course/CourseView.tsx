import "../../../core/report/css/views.css";
import "../../../core/report/css/cases.css";
import "../../../core/report/css/heatmap.css";
import "../../../core/report/css/evidence.css";
import "../../../core/report/css/term.css";
import "./course.css";
import { useSignal } from "@preact/signals";
import type { RowQuery, ShownCourse } from "../../engine/calls";
import { add, audited, changeFiles } from "../class/state";
import { Job } from "../state/job";
import { Checkbox, JobStatus, Rendered, StepHeading } from "../ui/controls";
import { FileButton } from "../ui/DropZone";
import { ErrorNotice } from "../ui/Notice";
import { saveCsv, saveFile } from "../ui/save";
import { Assignments } from "./Assignments";
import { useAnswer } from "./answer";
import { EvidenceDialog, type Tour } from "./EvidenceDialog";
import { Handouts } from "./Handouts";
import { HeatMap } from "./HeatMap";
import { History, Settings } from "./Settings";
import { Submission } from "./Submission";
import { anonymize, mayDiscard, type OpenCourse, own, setAnonymize, today } from "./state";

export interface Props {
  course: OpenCourse;
  shown: ShownCourse;
}

const WHOLE_TERM = "\n";
const saving = new Job<void>();

function StyleMap({ course, shown }: Props) {
  const { value } = useAnswer(course.core, "styleMap", null, shown);
  return value ? <Rendered class="report" html={value} /> : null;
}

function Results({ course, shown }: Props) {
  const chosen = useSignal<string>();
  const tour = useSignal<Tour>();
  const week = [WHOLE_TERM, ...shown.weeks].find((name) => name === chosen.value);
  const assignments = week === undefined ? shown.latest : week === WHOLE_TERM ? [] : [week];
  const { value, error, retry } = useAnswer(course.core, "courseWeek", { assignments }, shown);
  /** The core's views mark each submission's button with its row, and each incident's with its finding too. */
  const open = async ({ target, currentTarget }: MouseEvent) => {
    const button = (target as Element).closest<HTMLElement>("[data-row]");
    if (!button || button.closest("dialog")) return;
    const openers = Array.from((currentTarget as Element).querySelectorAll<HTMLElement>("[data-finding]"));
    let stops: RowQuery[] = [{ row: Number(button.dataset.row) }];
    if (openers.includes(button)) {
      const numbers = openers.map(({ dataset }) => Number(dataset.finding));
      stops = (await course.core.call("findings", { numbers })).value;
    }
    tour.value = { stops, at: Math.max(0, openers.indexOf(button)) };
  };
  const save = (asTable: boolean) =>
    saving.run("Writing", async () => {
      const { bytes } = await course.core.call("courseReport", { asTable, date: today() });
      if (asTable) saveCsv("audit.csv", bytes);
      else saveFile("audit.html", bytes, "text/html");
    });
  return (
    <div class="report" onClickCapture={open}>
      <div class="row week-bar">
        {shown.weeks.length > 1 && (
          <label class="row">
            Show
            <select
              value={week ?? (shown.latest.length > 1 ? WHOLE_TERM.repeat(2) : shown.latest[0])}
              onChange={({ currentTarget }) => {
                chosen.value = currentTarget.value;
              }}
            >
              {shown.latest.length > 1 && <option value={WHOLE_TERM.repeat(2)}>All the new work</option>}
              {shown.weeks.toReversed().map((name) => (
                <option key={name}>{name}</option>
              ))}
              <option value={WHOLE_TERM}>The whole term</option>
            </select>
          </label>
        )}
        <span class="gap" />
        <Checkbox checked={anonymize.value} onChange={setAnonymize}>
          Anonymize
        </Checkbox>
        <button type="button" class="button" onClick={() => save(false)}>
          Save the report
        </button>
        <button type="button" class="button" onClick={() => save(true)}>
          Save CSV
        </button>
      </div>
      <JobStatus job={saving} failure="Could not save." />
      {error !== undefined && <ErrorNotice error={error} onRetry={retry} />}
      {!anonymize.value && <Handouts course={course} shown={shown} assignments={assignments} />}
      {value && <Rendered class="report" html={value} />}
      <HeatMap core={course.core} about={shown} />
      {week === WHOLE_TERM && <StyleMap course={course} shown={shown} />}
      <EvidenceDialog tour={tour}>
        {(query, go) => <Submission course={course} shown={shown} query={query} go={go} />}
      </EvidenceDialog>
    </div>
  );
}

function Saved({ course }: { course: OpenCourse }) {
  const saved = course.saved.value;
  return (
    <span class="small unsaved" role="status">
      {saved !== "yes" && "Not saved"}
      {saved === "downloaded" && (
        <>
          , unless you kept the download.{" "}
          <button
            type="button"
            class="link"
            onClick={() => {
              course.saved.value = "yes";
            }}
          >
            I kept it
          </button>
        </>
      )}
    </span>
  );
}

/** It stays in view, since a change may be asked for anywhere on a long page. */
export function Status({ course }: { course: OpenCourse }) {
  return (
    <div class="course-status">
      <JobStatus job={course.changing} failure="Nothing was changed." onCancel={() => course.core.cancel()} />
      <JobStatus job={course.judging} failure="The later weeks could not be judged anew." />
    </div>
  );
}

export function CourseView({ course, shown }: Props) {
  const { checking, history } = shown.outline;
  const isOwn = course === own;
  const isJustAudited = isOwn && audited.value.length > 0 && (checking || history.length === 1);
  return (
    <>
      <div class="row class-title">
        <div>
          <StepHeading>Class audit</StepHeading>
          <p class="muted">
            {shown.title || "No assignment yet"}
            {!checking && `, in ${course.file.name}`}
          </p>
        </div>
        <div class="row">
          {isOwn && !checking && <Saved course={course} />}
          {isJustAudited && (
            <button type="button" class="button" onClick={changeFiles}>
              Change files
            </button>
          )}
          {isOwn && (
            <button type="button" class="button" onClick={() => mayDiscard() && course.close()}>
              Close the course
            </button>
          )}
          {isOwn && !checking && (
            <>
              <FileButton onFiles={add} testId="class-files">
                Add a week
              </FileButton>
              <FileButton choose="folder" onFiles={add} testId="class-folder">
                Add a folder
              </FileButton>
            </>
          )}
          {!checking && (
            <button
              type="button"
              class={course.saved.value === "no" ? "button primary" : "button"}
              onClick={() => course.save()}
            >
              Save the course
            </button>
          )}
        </div>
      </div>
      {course.done.value && !isJustAudited && !anonymize.value && (
        <div class="notice" role="status">
          <p class="lines" data-testid="done">
            {course.done.value}
          </p>
          {history.length > 0 && (
            <button type="button" class="button" onClick={() => course.edit({ action: "undo" })}>
              Undo
            </button>
          )}
        </div>
      )}
      {shown.weeks.length > 0 && (
        <Results key={shown.outline.assignments.length} course={course} shown={shown} />
      )}
      {!anonymize.value && (
        <div class="report">
          {!checking && <Assignments course={course} shown={shown} />}
          <Settings course={course} shown={shown} />
          {!checking && <History course={course} shown={shown} />}
        </div>
      )}
      <Status course={course} />
    </>
  );
}

import { useLayoutEffect, useRef } from "preact/hooks";
import type { AuditOutcome, CourseRow, CourseSubject, RowQuery, ShownFinding } from "../../engine/calls";
import { type OpenCourse, today } from "./state";

interface Props {
  course: OpenCourse;
  work: CourseRow;
}

type Target = { student: string; assignment: string; about?: CourseSubject };

function decide(course: OpenCourse, outcome: AuditOutcome, targets: Target[], note = ""): Promise<void> {
  const marks = targets.map(({ student, assignment, about = {} }) => ({
    student,
    assignment,
    about,
    outcome,
    note,
    date: today(),
  }));
  return course.edit({ action: "decide", marks });
}

function Act({ label, of, onClick }: { label: string; of?: string; onClick: () => unknown }) {
  return (
    <button type="button" class="button" aria-label={of && `${label}: ${of}`} onClick={onClick}>
      {label}
    </button>
  );
}

/** Those of the submission and of its incident. Without a course, nothing can be decided. */
export function Findings({
  course,
  work,
  query,
  go,
}: Partial<Props> & { work: CourseRow; query: RowQuery; go: (to: RowQuery) => void }) {
  const open = work.findings.filter(({ verdict }) => !verdict);
  const item = (finding: ShownFinding) => {
    const { row, about, student, text, state } = finding;
    const isShown = row === query.row && JSON.stringify(about) === JSON.stringify(query.about);
    return (
      <li key={JSON.stringify([row, about, text])}>
        <span class="name">
          <button type="button" class="link" aria-current={isShown} onClick={() => go({ row, about })}>
            {text}
          </button>{" "}
          {state && <span class={`tag is-${finding.verdict}`}>{state}</span>}
        </span>
        {course && <Act label="Dismiss" of={text} onClick={() => decide(course, "cleared", [finding])} />}
        {course && <Act label="Confirm" of={text} onClick={() => decide(course, "confirmed", [finding])} />}
        {course && about.with && (
          <Act
            label="Allow"
            of="they may work together, all term"
            onClick={() => course.edit({ action: "allow", student, text: about.with, yes: true })}
          />
        )}
      </li>
    );
  };
  if (work.findings.length === 0) return null;
  const steps = open.length > 0 ? open : work.findings.filter(({ verdict }) => verdict === "confirmed");
  return (
    <>
      <ul class="uploads findings small">{work.findings.map(item)}</ul>
      {course && steps.length > 0 && (
        <div class="row small">
          <Act label="Meeting booked" onClick={() => decide(course, "meeting", steps)} />
          <Act label="Referred" onClick={() => decide(course, "referred", steps)} />
          {open.length > 1 && (
            <Act label={`Dismiss all ${open.length}`} onClick={() => decide(course, "cleared", open)} />
          )}
          {open.length > 1 && (
            <Act label={`Confirm all ${open.length}`} onClick={() => decide(course, "confirmed", open)} />
          )}
        </div>
      )}
    </>
  );
}

/** A note is saved when it loses the focus, and when its submission goes out of view. */
function Note({ label, text, onSave }: { label: string; text: string; onSave: (text: string) => void }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const latest = useRef({ text, onSave });
  latest.current = { text, onSave };
  const save = (area = box.current) => {
    if (!area || area.value.trim() === area.dataset.saved) return;
    latest.current.onSave(area.value.trim());
    area.dataset.saved = latest.current.text && area.value.trim();
    area.value = area.dataset.saved;
  };
  useLayoutEffect(() => {
    const area = box.current;
    if (area) area.value = area.dataset.saved = text;
    const warn = (event: Event) => area?.value.trim() === area?.dataset.saved || event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => {
      removeEventListener("beforeunload", warn);
      save(area);
    };
  }, [text]);
  return (
    <label class="field small">
      {label}
      <textarea
        ref={box}
        rows={1}
        maxLength={3000}
        placeholder="The case file shows it"
        onBlur={() => save()}
      />
    </label>
  );
}

/** The decision on all of a submission, and the notes on it. */
export function Decide({ course, work }: Props) {
  const { student, assignment, label, decisions } = work;
  const whole = [{ student, assignment }];
  const last = decisions.findLast(({ outcome }) => outcome);
  return (
    <>
      <div class="row small">
        <p role="status" class="gap">
          <strong>
            {label}, {assignment}:{" "}
          </strong>
          {last ? `${last.outcome} on ${last.date}.` : "no decision yet."}
        </p>
        <Act label="Clear: it is their own" onClick={() => decide(course, "cleared", whole)} />
        <Act label="Confirm: it is not" onClick={() => decide(course, "confirmed", whole)} />
        {last && (
          <Act
            label="Withdraw"
            of="the last decision"
            onClick={() => course.edit({ action: "retract", student, assignment })}
          />
        )}
      </div>
      <Note label="New note" text="" onSave={(note) => decide(course, "" as AuditOutcome, whole, note)} />
      {decisions
        .filter(({ note }) => note)
        .map(({ number, date, note }) => (
          <Note
            key={number}
            label={`Note of ${date}`}
            text={note}
            onSave={(text) => course.edit({ action: "note", student, assignment, number, text })}
          />
        ))}
    </>
  );
}

import { useLayoutEffect, useRef } from "preact/hooks";
import type { AuditOutcome, CourseRow, CourseSubject, RowQuery, ShownFinding } from "../../engine/calls";
import { count } from "../ui/format";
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

/** The one on show, then the others of its submission and its incident. Without a course, nothing can be decided. */
export function Findings({
  course,
  work,
  go,
}: Partial<Props> & { work: CourseRow; go: (to: RowQuery) => void }) {
  const [shown, ...others] = work.findings;
  if (!shown) return null;
  const open = work.findings.filter(({ verdict, about }) => !verdict && about.style === shown.about.style);
  const step = (label: string, outcome: AuditOutcome) =>
    course && <Act label={label} onClick={() => decide(course, outcome, [...new Set([shown, ...open])])} />;
  const item = (finding: ShownFinding) => {
    const { row, about, student, text, state } = finding;
    return (
      <li key={finding === shown ? "shown" : JSON.stringify([row, about, text])}>
        <span class="name">
          {finding === shown ? (
            text
          ) : (
            <button type="button" class="link" onClick={() => go({ row, about })}>
              {text}
            </button>
          )}{" "}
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
        {finding === shown && step("Meeting booked", "meeting")}
        {finding === shown && step("Referred", "referred")}
      </li>
    );
  };
  return (
    <>
      <ul class="uploads findings small">{item(shown)}</ul>
      {others.length > 0 && (
        <details class="small">
          <summary>{count(others.length, "more finding")}, in this submission or this incident</summary>
          <ul class="uploads findings">{others.map(item)}</ul>
          {course && open.length > 1 && (
            <div class="row">
              <Act
                label={`Dismiss all ${open.length} of this kind`}
                onClick={() => decide(course, "cleared", open)}
              />
              <Act label={`Confirm all ${open.length}`} onClick={() => decide(course, "confirmed", open)} />
            </div>
          )}
        </details>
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

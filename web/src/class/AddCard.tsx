import { anonymize, own, setAnonymize } from "../course/state";
import { Checkbox, JobStatus } from "../ui/controls";
import { addToCourse, reading, setUploads, training } from "./state";

/** Says what the uploads would do to the course, which may be a new one, and then does it. */
export function AddCard() {
  const [isOpen, running] = [own.shown.value !== undefined, own.changing.running.value];
  const read = reading.result.value;
  const hasWork = isOpen || (read?.known.summary.layouts.length ?? 0) + (read?.later ? 1 : 0) > 0;
  return (
    <section class="card stack">
      <h2>{isOpen ? "3. Add it to the course" : "3. Audit"}</h2>
      {read?.plan && (
        <div class="small" data-testid="plan">
          <p class="muted">What this will do:</p>
          <p class="lines">
            {read.plan.replace(/^(Add|Updat)ed /gm, (_, verb) => (verb === "Add" ? "Add " : "Update "))}
          </p>
        </div>
      )}
      {!isOpen && (
        <>
          <p class="small muted">
            You can then save it as a course, add each week to it, and record your decisions.
          </p>
          <Checkbox
            checked={anonymize.value}
            disabled={running || training.running.value}
            onChange={(checked) => {
              setAnonymize(checked);
              training.reset();
            }}
          >
            Anonymize <span class="small muted">Replaces names, also in paths and in the files shown.</span>
          </Checkbox>
        </>
      )}
      <button
        type="button"
        class="button primary"
        disabled={!read || read.problem !== undefined || !hasWork}
        aria-disabled={running}
        onClick={() => running || addToCourse()}
      >
        {isOpen ? "Add to the course" : "Run the audit"}
      </button>
      {isOpen && (
        <button type="button" class="button" disabled={running} onClick={() => setUploads([])}>
          Back to the course
        </button>
      )}
      <JobStatus job={own.changing} failure="Nothing was added." onCancel={() => own.core.cancel()} />
    </section>
  );
}

import type { Part, Reading, Role, TreeSkip } from "../../engine/calls";
import { Failure } from "../../engine/errors";
import { own } from "../course/state";
import { JobStatus } from "../ui/controls";
import { LINKS_NOTE } from "../ui/dropped";
import { count, number } from "../ui/format";
import { ErrorNotice } from "../ui/Notice";
import { reading, setUploads, uploads } from "./state";

const MAX_NAMES = 6;
const MAX_PATHS = 50;

function some(names: string[], limit = MAX_NAMES): string {
  const more = names.length - limit;
  return names.slice(0, limit).join(", ") + (more > 0 ? ` and ${number(more)} more` : "");
}

function Skipped({ skipped, of: role }: { skipped: TreeSkip[]; of: Role }) {
  const unread = uploads.value.flatMap((upload) => (upload.role === role ? upload.skipped : []));
  const byReason = new Map<string, string[]>();
  for (const { path, reason } of [...skipped, ...unread]) {
    const paths = byReason.get(reason) ?? [];
    paths.push(path);
    byReason.set(reason, paths);
  }
  return (
    <>
      <dt>Left out</dt>
      <dd>
        {byReason.size === 0 && "Nothing"}
        {[...byReason].map(([reason, paths]) => (
          <details key={reason}>
            <summary>
              {reason} <span class="muted">({number(paths.length)})</span>
            </summary>
            <ul class="paths">
              {paths.slice(0, MAX_PATHS).map((path) => (
                <li key={path}>{path}</li>
              ))}
              {paths.length > MAX_PATHS && <li>and {number(paths.length - MAX_PATHS)} more</li>}
            </ul>
          </details>
        ))}
        {uploads.value.some((upload) => upload.role === role && upload.isFolder) && (
          <p class="muted">{LINKS_NOTE}</p>
        )}
      </dd>
    </>
  );
}

function PartReading({ title, of: role, part }: { title: string; of: Role; part: Part }) {
  const { summary, authors, assignments, examples } = part;
  const layouts = [...new Set(summary.layouts.map(({ name }) => name))];
  return (
    <div class="stack" data-testid={`reading-${role}`}>
      <h3>
        {title}: {count(summary.submissions, "submission")}, {count(summary.files, "file")}
      </h3>
      <dl class="reading small">
        <dt>Read as</dt>
        <dd>{layouts.join(", ")}</dd>
        <dt>{count(authors.length, "student")}</dt>
        <dd>{some(authors)}</dd>
        <dt>{count(assignments.length, "assignment")}</dt>
        <dd>{some(assignments, 2 * MAX_NAMES)}</dd>
        {examples.length > 0 && <dt>For example</dt>}
        {examples.map(({ path, author, assignment }) => (
          <dd key={path}>
            <code>{path}</code> is by <strong>{author}</strong>
            {assignment && (
              <>
                , for <strong>{assignment}</strong>
              </>
            )}
          </dd>
        ))}
        <Skipped skipped={summary.skipped} of={role} />
        {summary.duplicates.length > 0 && (
          <>
            <dt>Identical</dt>
            <dd>{count(summary.duplicates.length, "file")} under several names</dd>
          </>
        )}
      </dl>
      {summary.notes.slice(0, MAX_PATHS).map((note) => (
        <p key={note} class="notice warn">
          {note}
        </p>
      ))}
    </div>
  );
}

function Parts({ known, later, skipped, problem, refusal }: Reading) {
  const has = (role: Role) => uploads.value.some((upload) => upload.role === role);
  const earlier = new Set(known.authors);
  const newcomers = later?.authors.filter((author) => !earlier.has(author)) ?? [];
  // A refusal's hint is for the command line. Here the upload's row has the ways out.
  const hint = refusal ? `Say above how to read ${refusal.source}.` : problem?.hint;
  return (
    <>
      {problem && <ErrorNotice error={new Failure(problem.error, hint)} />}
      {has("known") && !refusal && (
        <PartReading title={later ? "Earlier work" : "Class work"} of="known" part={known} />
      )}
      {later && <PartReading title="New work" of="later" part={later} />}
      {newcomers.length > 0 && (
        <p class="notice warn">
          The style of {count(newcomers.length, "student")} without earlier work cannot be judged:{" "}
          {some(newcomers)}.
        </p>
      )}
      {(has("starter") || has("reference")) && (
        <div class="stack">
          <h3>Starter files and outside code</h3>
          <dl class="reading small">
            <Skipped skipped={skipped} of={has("starter") ? "starter" : "reference"} />
          </dl>
        </div>
      )}
    </>
  );
}

export function ReadingCard() {
  const read = reading.result.value;
  return (
    <section class="card stack">
      <h2>2. How it was read</h2>
      <JobStatus job={reading} failure="Could not read the class." onCancel={() => own.core.cancel()} />
      {read && <Parts {...read} />}
      {!read && !reading.running.value && (
        <div>
          <button type="button" class="button" onClick={() => setUploads(uploads.value)}>
            Read again
          </button>
        </div>
      )}
    </section>
  );
}

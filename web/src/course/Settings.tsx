import { type Signal, useSignal } from "@preact/signals";
import { add } from "../class/state";
import { FileButton } from "../ui/DropZone";
import { count } from "../ui/format";
import type { Props } from "./CourseView";
import { own } from "./state";

const rates = [0.005, 0.01, 0.02, 0.05, 0.1];

function Students({ course, shown: { outline } }: Props) {
  const [student, other] = [useSignal(""), useSignal("")];
  const choice = (label: string, chosen: Signal<string>) => (
    <label class="row">
      {label}
      <select
        value={chosen.value}
        onChange={({ currentTarget }) => {
          chosen.value = currentTarget.value;
        }}
      >
        <option value="" />
        {outline.students.map(({ id, label }) => (
          <option key={id} value={id}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
  const merge = async () => {
    const edit = { action: "merge", student: student.value, text: other.value } as const;
    await course.edit(edit);
    const refusal = course.changing.error.value;
    const mayForce = refusal instanceof Error && refusal.message.includes("two people");
    if (mayForce && confirm(`${refusal.message}. Merge them all the same?`))
      await course.edit({ ...edit, yes: true });
  };
  const erase = () =>
    confirm(
      `Erase all the work, names and decisions of ${student.value}, and the history? This cannot be undone.`,
    ) && course.edit({ action: "erase", student: student.value });
  return (
    <>
      <div class="row">
        {choice("The id", student)}
        {choice("is really", other)}
        <button type="button" class="button" disabled={!student.value || !other.value} onClick={merge}>
          Merge
        </button>
        <button type="button" class="button" disabled={!student.value} onClick={erase}>
          Erase that id for good
        </button>
      </div>
      {outline.partners.map(({ student, partner }) => (
        <p key={student + partner} class="row">
          {student} and {partner} may work together.
          <button
            type="button"
            class="button quiet"
            onClick={() => course.edit({ action: "allow", student, text: partner })}
          >
            No longer
          </button>
        </p>
      ))}
    </>
  );
}

function Material({ course, shown: { outline } }: Props) {
  const exclude = () => {
    const text = prompt("Leave out the files that fit this pattern, such as tests/ or *.sql");
    if (text) void course.edit({ action: "exclude", text });
  };
  return (
    <>
      {outline.material.length > 0 && (
        <details>
          <summary>
            {count(outline.material.length, "item")} of starter code, outside code and files left out
          </summary>
          <ul class="uploads scrolling">
            {outline.material.map(({ path, kind, from }) => (
              <li key={kind + from + path}>
                <span class="name">
                  {path}{" "}
                  <span class="small muted">
                    {kind}, from {from}
                  </span>
                </span>
                <button
                  type="button"
                  class="button quiet"
                  aria-label={`Withdraw ${path}`}
                  onClick={() => course.edit({ action: "withdraw", text: path })}
                >
                  Withdraw
                </button>
              </li>
            ))}
          </ul>
        </details>
      )}
      <div class="row">
        {course === own && (
          <>
            <FileButton onFiles={(files) => add(files, "starter")} testId="class-starter">
              Add starter files
            </FileButton>
            <FileButton onFiles={(files) => add(files, "reference")} testId="class-reference">
              Add outside code
            </FileButton>
          </>
        )}
        <button type="button" class="button" onClick={exclude}>
          Leave files out
        </button>
      </div>
    </>
  );
}

export function Settings({ course, shown }: Props) {
  const { falseAlarmRate: rate, checking } = shown.outline;
  return (
    <details class="panel">
      <summary>Settings, outside code and students' ids</summary>
      <fieldset class="stack course-settings" disabled={course.changing.running.value}>
        <div class="row">
          <label class="row">
            False-alarm rate
            <select
              value={rate}
              onChange={({ currentTarget }) =>
                course.edit({ action: "set", settings: { falseAlarmRate: Number(currentTarget.value) } })
              }
            >
              {[...new Set([...rates, rate])].map((offered) => (
                <option key={offered} value={offered}>
                  {Number((100 * offered).toPrecision(3))}%
                </option>
              ))}
            </select>
          </label>
          <button type="button" class="button" onClick={() => course.edit({ action: "rejudge" })}>
            Judge anew with this version
          </button>
        </div>
        <p class="aside">A higher rate catches more work by others, and troubles more honest students.</p>
        <Material course={course} shown={shown} />
        {!checking && <Students course={course} shown={shown} />}
      </fieldset>
    </details>
  );
}

export function History({ course, shown: { outline } }: Props) {
  const erase = () =>
    confirm("Erase the history, with all work that was replaced or removed? This cannot be undone.") &&
    course.edit({ action: "eraseHistory" });
  const none = outline.history.length === 0;
  return (
    <details class="panel">
      <summary>History: {count(outline.history.length, "change")}</summary>
      <div class="row">
        <button type="button" class="button" disabled={none} onClick={() => course.edit({ action: "undo" })}>
          Undo the last change
        </button>
        <button type="button" class="button" disabled={none} onClick={erase}>
          Erase the history
        </button>
      </div>
      <ol class="small" reversed>
        {outline.history.toReversed().map(({ time, text }, i) => (
          <li key={outline.history.length - i} class="lines">
            <span class="muted">{time}</span> {text}
          </li>
        ))}
      </ol>
    </details>
  );
}

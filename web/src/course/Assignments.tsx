import type { CourseEdit, CourseWeek } from "../../engine/calls";
import { Checkbox } from "../ui/controls";
import { count } from "../ui/format";
import type { Props } from "./CourseView";

function figures({ submissions, baseline, flagged, copied, open }: CourseWeek): string {
  const parts = [count(submissions, "submission"), baseline ? "baseline" : `${flagged} flagged`];
  if (copied > 0) parts.push(`${copied} with shared passages`);
  if (open > 0) parts.push(`${open} to decide`);
  return parts.join(", ");
}

export function Assignments({ course, shown }: Props) {
  const weeks = shown.outline.assignments;
  const running = course.changing.running.value;
  const item = (week: CourseWeek, index: number) => {
    const { name } = week;
    const edit = (change: CourseEdit) => running || course.edit({ ...change, assignment: name });
    const act = (label: string, action: () => unknown, possible = true) => (
      <button
        type="button"
        class="button quiet"
        aria-label={`${label}: ${name}`}
        aria-disabled={running || !possible}
        onClick={() => !running && possible && action()}
      >
        {label}
      </button>
    );
    const rename = () => {
      const text = prompt(`A new name for ${name}`, name);
      if (text && text !== name) edit({ action: "rename", text });
    };
    return (
      <li key={name}>
        <span class="name">
          {index + 1}. {name} <span class="small muted">{figures(week)}</span>
        </span>
        <Checkbox
          checked={week.supervised}
          disabled={running}
          onChange={(supervised) =>
            edit({ action: "set", settings: { [supervised ? "supervised" : "unsupervised"]: [name] } })
          }
        >
          Supervised<span class="visually-hidden">: {name}</span>
        </Checkbox>
        <span>
          {act("Earlier", () => edit({ action: "move", number: index }), index > 0)}
          {act("Later", () => edit({ action: "move", number: index + 2 }), index + 1 < weeks.length)}
          {act("Rename", rename)}
          {act("Remove", () => edit({ action: "remove" }))}
        </span>
      </li>
    );
  };
  return (
    <section class="panel">
      <h2>Assignments</h2>
      <p class="aside">
        Each is judged by those above it, so a change here or a decision may alter those below.
      </p>
      <ol class="uploads">{weeks.map(item)}</ol>
    </section>
  );
}

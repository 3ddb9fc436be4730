import { count } from "../ui/format";
import type { Props } from "./CourseView";

/** Asks about the files that recur among students who share nothing else. */
export function Handouts({ course, shown, assignments }: Props & { assignments: string[] }) {
  const weeks = shown.outline.assignments.filter((week) => assignments.includes(week.name));
  return weeks
    .filter(({ handouts }) => handouts.length > 0)
    .map(({ name, handouts }) => {
      const answer = (yes: boolean, ...ids: string[]) =>
        course.edit({ action: "handOut", assignment: name, ids, yes });
      return (
        <details key={name} class="panel">
          <summary>
            {count(handouts.length, "file")} in {name} {handouts.length > 1 ? "look" : "looks"} handed out.
            Did you?
          </summary>
          <p class="aside">
            They recur among students who share nothing else, and count as no copy unless you say no.
          </p>
          <ul class="uploads scrolling">
            {handouts.map(({ id, path, students }) => (
              <li key={id}>
                <span class="name">
                  {path.split("/").at(-1)}{" "}
                  <span class="small muted">
                    {count(students, "student")}, as in {path}
                  </span>
                </span>
                <button
                  type="button"
                  class="button quiet"
                  aria-label={`Yes: ${path}`}
                  onClick={() => answer(true, id)}
                >
                  Yes
                </button>
                <button
                  type="button"
                  class="button quiet"
                  aria-label={`No: ${path}`}
                  onClick={() => answer(false, id)}
                >
                  No
                </button>
              </li>
            ))}
          </ul>
          <div>
            <button type="button" class="button" onClick={() => answer(true)}>
              All were handed out
            </button>
          </div>
        </details>
      );
    });
}

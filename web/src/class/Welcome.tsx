import { pickers } from "../course/file";
import { StepHeading } from "../ui/controls";
import { FileButton } from "../ui/DropZone";
import { add, openCourseFile, openDemo, pickCourse } from "./state";

const steps = [
  ["Drop the class", "One export for each assignment, or a folder with a folder for each student."],
  ["Check the reading", "See who and what was found, and what was left out and why."],
  [
    "Weigh the evidence",
    "Work that is unlike the student's other work is flagged, with habits that you can check.",
  ],
  ["Keep a course", "Add each week to one saved file, with your decisions and a case file for any student."],
];

export function Welcome() {
  return (
    <>
      <section class="card welcome stack">
        <StepHeading>Is each submission the student's own work?</StepHeading>
        <p class="muted">
          This finds copies, and compares each submission's style with the student's other work, so it can
          also notice what someone else wrote afresh.
        </p>
        <div class="target stack">
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M3 7a2 2 0 0 1 2-2h4l2 2h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2zM12 10v6m-2.5-2.5L12 16l2.5-2.5" />
          </svg>
          <strong>Drop zips or folders here</strong>
          <div class="row">
            <FileButton class="button primary" onFiles={add} testId="class-files">
              Choose zips
            </FileButton>
            <FileButton choose="folder" onFiles={add} testId="class-folder">
              Choose a folder
            </FileButton>
            {pickers.showOpenFilePicker && (
              <button type="button" class="button" onClick={pickCourse}>
                Open a saved course
              </button>
            )}
            <span hidden={!!pickers.showOpenFilePicker}>
              <FileButton choose="file" onFiles={openCourseFile} testId="course-file">
                Open a saved course
              </FileButton>
            </span>
          </div>
          <p class="small muted">
            Moodle, Canvas, Blackboard, Brightspace, Gradescope, GitHub Classroom, Dodona and others, or plain
            folders. Nothing is uploaded.
          </p>
        </div>
        <p>
          No class at hand?{" "}
          <button type="button" class="link" onClick={openDemo}>
            Audit the synthetic demo class
          </button>
        </p>
      </section>
      <ol class="class-steps">
        {steps.map(([title, text]) => (
          <li key={title}>
            <strong>{title}</strong>
            <p class="small muted">{text}</p>
          </li>
        ))}
      </ol>
    </>
  );
}

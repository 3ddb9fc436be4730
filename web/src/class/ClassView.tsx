import "./class.css";
import { untracked, useSignalEffect } from "@preact/signals";
import { CourseView } from "../course/CourseView";
import { demo, own } from "../course/state";
import { demoClassRequests } from "../demo/state";
import { JobStatus } from "../ui/controls";
import { DropZone } from "../ui/DropZone";
import { Setup } from "./Setup";
import { add, adding, noteHandles, openDemo, uploads } from "./state";
import { Welcome } from "./Welcome";

function DemoNotice() {
  return (
    <div class="notice">
      <p>
        <strong>A synthetic term.</strong> Its students are made up: one hires a ghost-writer midway, one
        copies, and one honestly adopts a formatter. Open an incident and try a decision. Real students'
        styles are far less distinct.
      </p>
      <button type="button" class="button" onClick={() => demo.close()}>
        Close the demo
      </button>
    </div>
  );
}

function Step() {
  if (demo.shown.value) return <CourseView course={demo} shown={demo.shown.value} />;
  if (uploads.value.length > 0) return <Setup />;
  return own.shown.value ? <CourseView course={own} shown={own.shown.value} /> : <Welcome />;
}

export function ClassView() {
  useSignalEffect(() => {
    if (demoClassRequests.value > 0) void untracked(openDemo);
  });
  const fail = (error: unknown) => {
    adding.error.value = error;
  };
  return (
    <div onDropCapture={noteHandles}>
      <DropZone
        class="class"
        prompt="Drop exports, folders, zips or a saved course"
        onFiles={add}
        onError={fail}
      >
        <div class="drop-status">
          <JobStatus job={adding} failure="Could not add the files." />
        </div>
        {demo.shown.value && <DemoNotice />}
        <Step key={demo.shown.value ? "demo" : "own"} />
      </DropZone>
    </div>
  );
}

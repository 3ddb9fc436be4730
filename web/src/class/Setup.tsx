import { own } from "../course/state";
import { StepHeading } from "../ui/controls";
import { FileButton } from "../ui/DropZone";
import { AddCard } from "./AddCard";
import { ModelCard } from "./ModelCard";
import { ReadingCard } from "./ReadingCard";
import { add, setUploads, uploads } from "./state";
import { checksApart, UploadRow } from "./UploadRow";

function Suggestions({ id, values = [] }: { id: string; values?: string[] }) {
  return (
    <datalist id={id}>
      {values.map((value) => (
        <option key={value} value={value} />
      ))}
    </datalist>
  );
}

function UploadsCard() {
  const outline = own.shown.value?.outline;
  return (
    <section class="card stack" inert={own.changing.running.value}>
      <StepHeading>1. The class's work</StepHeading>
      <p class="small muted">
        {outline
          ? "These will be added to the course, in this order. For late or corrected work, name its assignment."
          : checksApart()
            ? "The new work will be checked against the earlier work."
            : "Each assignment will be judged by those before it. To check only some, mark them as new work."}
      </p>
      <ul class="uploads">
        {uploads.value.map((upload) => (
          <UploadRow key={upload.name} upload={upload} />
        ))}
      </ul>
      <Suggestions id="course-assignments" values={outline?.assignments.map(({ name }) => name)} />
      <Suggestions id="course-students" values={outline?.students.map(({ id }) => id)} />
      <div class="row">
        <FileButton onFiles={add} testId="class-files">
          Add zips
        </FileButton>
        <FileButton choose="folder" onFiles={add} testId="class-folder">
          Add a folder
        </FileButton>
        <FileButton onFiles={(files) => add(files, "starter")} testId="class-starter">
          Add starter files
        </FileButton>
        <FileButton onFiles={(files) => add(files, "reference")} testId="class-reference">
          Add outside code
        </FileButton>
        <button type="button" class="button quiet" onClick={() => setUploads([])}>
          Remove all
        </button>
      </div>
      <p class="small muted">Outside code is from earlier years, the web or a chatbot.</p>
    </section>
  );
}

export function Setup() {
  return (
    <div class="class-setup">
      <div>
        <UploadsCard />
        <ReadingCard />
      </div>
      <div>
        <AddCard />
        {!own.shown.value && <ModelCard />}
      </div>
    </div>
  );
}

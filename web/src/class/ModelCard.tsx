import { signal } from "@preact/signals";
import type { Method } from "../../engine/calls";
import { openClass } from "../compare/files";
import { anonymize, own } from "../course/state";
import { addModel } from "../state/models";
import { view } from "../state/view";
import { Checkbox, JobStatus } from "../ui/controls";
import { count, methodNames } from "../ui/format";
import { saveFile } from "../ui/save";
import { reading, train, trainer, training, uploads } from "./state";

const method = signal<Method>("prototype");
const withSources = signal(false);

function Trained({ info, packed, anonymize }: NonNullable<typeof training.result.value>) {
  const paste = async () => {
    if (await addModel(`This class, ${methodNames[info.method]}`, packed)) view.value = "identify";
  };
  return (
    <>
      <p class="small" role="status">
        Trained on {count(info.files, "file")} by {count(info.authors, "student")}.
        {anonymize && " Its pseudonyms are not the audit's."}
      </p>
      {info.weak && <p class="notice">{info.weak} A line-up needs no training, and suits a small class.</p>}
      <div class="row">
        {info.weak && (
          <button type="button" class="button primary" onClick={() => openClass(own.core.call)}>
            Line up this class
          </button>
        )}
        <button type="button" class={info.weak ? "button" : "button primary"} onClick={paste}>
          Paste against this class
        </button>
        <button type="button" class="button" onClick={() => saveFile("class.model", packed)}>
          Save the model
        </button>
      </div>
    </>
  );
}

export function ModelCard() {
  const [running, trained] = [training.running.value, training.result.value];
  const read = reading.result.value;
  const lack = read?.problem ? undefined : read?.untrainable;
  const keepsSources = withSources.value && !anonymize.value;
  const work = uploads.value.some(({ role }) => role === "later") ? "earlier work" : "class's work";
  return (
    <section class="card stack">
      <h2>A model of this class</h2>
      <p class="small muted">
        Learn the {work} to ask who wrote any other file. The audit does not need this.
      </p>
      {lack && <p class="small">No model can be trained: {lack.error}.</p>}
      <div class="row">
        <select
          aria-label="Method"
          value={method.value}
          disabled={running}
          onChange={({ currentTarget }) => {
            method.value = currentTarget.value as Method;
            training.reset();
          }}
        >
          <option value="prototype">Prototype method</option>
          <option value="paper">Paper's method</option>
        </select>
        <button
          type="button"
          class="button"
          disabled={!read || (read.problem ?? read.untrainable) !== undefined}
          aria-disabled={running}
          onClick={() => running || train(method.value, keepsSources)}
        >
          Train a model
        </button>
      </div>
      <Checkbox
        checked={keepsSources}
        disabled={running || anonymize.value}
        onChange={(checked) => {
          withSources.value = checked;
          training.reset();
        }}
      >
        Keep the students' files in it{" "}
        <span class="small muted">Shows the nearest file. Anyone with the model can read them.</span>
      </Checkbox>
      <JobStatus job={training} failure="Training failed." onCancel={() => trainer.cancel()} />
      {trained && <Trained {...trained} />}
    </section>
  );
}

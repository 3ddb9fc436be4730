import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Role } from "../../engine/calls";
import { own } from "../course/state";
import { Checkbox } from "../ui/controls";
import { count } from "../ui/format";
import { reading, setUploads, uploads } from "./state";
import type { Upload } from "./uploads";

const TYPING_PAUSE_MS = 300;

export const checksApart = () => uploads.value.some(({ role }) => role === "later");

interface FieldProps {
  list?: string;
  placeholder?: string;
  label: string;
  of: Upload;
  field: "assignment" | "pattern" | "author";
}

function change({ name }: Upload, to: Partial<Upload>): void {
  void setUploads(uploads.value.map((upload) => (upload.name === name ? { ...upload, ...to } : upload)));
}

/** The reading follows as the teacher types. */
function Field({ label, of: upload, field, list, placeholder }: FieldProps) {
  const value = upload[field] ?? "";
  const typed = useSignal(value);
  const commit = () => typed.value.trim() === value || change(upload, { [field]: typed.value.trim() });
  useEffect(() => {
    if (typed.value.trim() !== value) typed.value = value;
  }, [value]);
  useEffect(() => {
    const timer = setTimeout(commit, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed.value, value]);
  return (
    <label class="field small">
      {label}
      <span class="visually-hidden">: {upload.name}</span>
      <input
        type="text"
        {...({ list } as object)}
        placeholder={placeholder}
        value={typed.value}
        spellcheck={false}
        autocapitalize="off"
        onBlur={commit}
        onInput={({ currentTarget }) => {
          typed.value = currentTarget.value;
        }}
      />
    </label>
  );
}

/** What the teacher can say about a layout that does not speak for itself. */
function Layout({ upload }: { upload: Upload }) {
  const refusal = reading.result.value?.refusal;
  const isRefused = refusal?.source === upload.name;
  const opened = useSignal(false);
  useEffect(() => {
    opened.value ||= isRefused;
  }, [isRefused]);
  const ofAll = (pattern: string) =>
    setUploads(
      uploads.value.map((u) => (refusal?.sources.includes(u.name) ? { ...u, pattern, author: "" } : u)),
    );
  return (
    <details
      class="small"
      open={opened.value}
      onToggle={({ currentTarget }) => {
        opened.value = currentTarget.open;
      }}
    >
      <summary>
        Read it another way<span class="visually-hidden">: {upload.name}</span>
      </summary>
      <div class="stack">
        {isRefused &&
          refusal.patterns.map((pattern) => (
            <button key={pattern} type="button" class="button" onClick={() => ofAll(pattern)}>
              Read it as <code>{pattern}</code>
            </button>
          ))}
        <Field label="If it is one student's, whose?" of={upload} field="author" list="course-students" />
        <Field label="Pattern for paths" of={upload} field="pattern" placeholder="{assignment}/{author}_*" />
        <p class="muted">
          Copy a path, and put <code>{"{author}"}</code>, <code>{"{assignment}"}</code> and{" "}
          <code>{"{attempt}"}</code> where they stand, and <code>*</code> for the rest. A zip counts as a
          folder.
        </p>
      </div>
    </details>
  );
}

export function UploadRow({ upload }: { upload: Upload }) {
  const roles: Record<Role, string> = {
    known: checksApart() ? "Earlier work" : "Class work",
    later: "New work to check",
    starter: "Starter files",
    reference: "Code from outside",
  };
  const files = upload.files.length;
  const isWork = upload.role === "known" || upload.role === "later";
  return (
    <li>
      <span class="name">
        {upload.name} {files > 1 && <span class="small muted">{count(files, "file")}</span>}
      </span>
      <select
        aria-label={`Role of ${upload.name}`}
        value={upload.role}
        onChange={({ currentTarget }) => change(upload, { role: currentTarget.value as Role })}
      >
        {Object.entries(roles)
          .filter(([role]) => role !== "later" || !own.shown.value)
          .map(([role, label]) => (
            <option key={role} value={role}>
              {label}
            </option>
          ))}
      </select>
      <button
        type="button"
        class="button quiet"
        aria-label={`Remove ${upload.name}`}
        onClick={() => setUploads(uploads.value.filter((other) => other !== upload))}
      >
        Remove
      </button>
      {isWork && !checksApart() && (
        <div class="row about small">
          <Field
            label="Assignment"
            of={upload}
            field="assignment"
            list="course-assignments"
            placeholder="As the export calls it"
          />
          <Checkbox
            checked={upload.supervised ?? false}
            onChange={(supervised) => change(upload, { supervised })}
          >
            Supervised<span class="visually-hidden">: {upload.name}</span>
          </Checkbox>
        </div>
      )}
      {isWork && <Layout upload={upload} />}
    </li>
  );
}

import { useRef } from "preact/hooks";
import { isBlank } from "../editor/doc";
import { Checkbox } from "../ui/controls";
import { DropZone, FileButton } from "../ui/DropZone";
import { count } from "../ui/format";
import { draw, fail, openPeople } from "./files";
import {
  addPeople,
  drawable,
  guessFirst,
  isLineUp,
  isUnused,
  knownEditor,
  named,
  people,
  setGuessFirst,
  show,
  shown,
  startOver,
} from "./people";

export const focusNewPerson = () => document.getElementById("new-person")?.focus();

function NewPerson() {
  const input = useRef<HTMLInputElement>(null);
  const add = (event: Event) => {
    event.preventDefault();
    const name = input.current?.value.trim();
    if (!input.current || !name) return focusNewPerson();
    input.current.value = "";
    addPeople([{ name, files: [] }]);
    knownEditor.view.focus();
  };
  return (
    <form class="new-person" onSubmit={add}>
      <input
        ref={input}
        id="new-person"
        aria-label="New person's name"
        placeholder="Type a name"
        autocomplete="off"
      />
      <button type="submit" class="button">
        Add person
      </button>
    </form>
  );
}

function Chips() {
  return (
    <ul class="chips" aria-label="People">
      {people.value.map(({ id, files }, i) => {
        // The drawn file is counted, or the count would give its writer away.
        const filled = files.filter((file) => !isBlank(file)).length;
        return (
          <li key={id}>
            <button
              type="button"
              class="chip"
              aria-pressed={shown.value.person.id === id}
              onClick={() => show(id)}
            >
              <i style={{ "--person": id }} />
              <span class="clip">{named.value[i]?.name}</span>{" "}
              <span class={filled > 0 ? "visually-hidden" : "muted"}>
                {filled > 0 ? count(filled, "file") : "(no code yet)"}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

/** Everyone in the comparison, and the ways to add more. */
export function Roster() {
  const isStarted = !people.value.every(isUnused);
  return (
    <DropZone
      class="card roster"
      prompt="Drop a folder or a file for each person"
      onFiles={openPeople}
      onError={fail}
    >
      <div class="row">
        <NewPerson />
        <FileButton
          class="button quiet"
          choose="folder"
          testId="people-folder"
          onFiles={(files) => openPeople(files, true)}
        >
          Add a folder of people…
        </FileButton>
        {isStarted && (
          <button
            type="button"
            class="button quiet start-over"
            onClick={() => {
              startOver();
              focusNewPerson();
            }}
          >
            Start over
          </button>
        )}
      </div>
      {isStarted && <Chips />}
    </DropZone>
  );
}

/** For playing "who in this room wrote it?". */
export function Game() {
  if (!isLineUp.value) return null;
  const canDraw = drawable.value.length > 0;
  return (
    <div class="row spread game">
      <button
        type="button"
        class="button"
        disabled={!canDraw}
        title={
          canDraw
            ? "Sets one of the known files aside, as the mystery program"
            : "Give someone a second file first"
        }
        onClick={draw}
      >
        Draw a mystery
      </button>
      <Checkbox checked={guessFirst.value} onChange={setGuessFirst}>
        Let the room guess first
      </Checkbox>
    </div>
  );
}

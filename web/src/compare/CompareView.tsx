import { useLayoutEffect } from "preact/hooks";
import { StyleCard } from "../card/StyleCard";
import { isBlank } from "../editor/doc";
import { settleIn } from "../site/settled";
import { Rendered } from "../ui/controls";
import { count } from "../ui/format";
import { ErrorNotice } from "../ui/Notice";
import { answering, contrast, lineUp } from "./answer";
import { failure, openExample, skipped } from "./files";
import { Habits } from "./Habits";
import { LineUpCard } from "./LineUpCard";
import { LeftOutNotice, PairCard, SharedNotice, scoreOf } from "./PairCard";
import { KnownPane, MysteryPane } from "./Panes";
import { entrants, isLineUp, isVeiled, mystery, mysteryEditor, reveal, show, undo } from "./people";
import { Game, Roster } from "./Roster";
import "./compare.css";

function Notices() {
  const [skip, ...more] = skipped.value;
  return (
    <>
      {answering.error.value !== undefined && (
        <ErrorNotice error={answering.error.value} onRetry={answering.retry} />
      )}
      {failure.value !== undefined && (
        <ErrorNotice
          error={failure.value}
          onDismiss={() => {
            failure.value = undefined;
          }}
        />
      )}
      {skip && (
        <details class="notice left-out">
          <summary>Left out {count(1 + more.length, "file")}</summary>
          {[skip, ...more.slice(0, 50)].map(({ path, reason }) => (
            <p key={path}>
              {path}: {reason}
            </p>
          ))}
        </details>
      )}
      {undo.value && (
        <div class="notice spread" role="status">
          Removed {undo.value.removed}.
          <button type="button" class="button" onClick={undo.value.run}>
            Undo
          </button>
        </div>
      )}
    </>
  );
}

function Welcome() {
  const [hasMystery, hasKnown] = [!isBlank(mystery.value), entrants.value.length > 0];
  const missing = hasKnown ? "Now paste the mystery program." : "Now paste code whose writer you know.";
  return (
    <section class="card stack invitation" aria-label="Comparison">
      <h2>Who in this room wrote it?</h2>
      <p role="status">
        {hasMystery || hasKnown
          ? missing
          : "There is no code yet. Paste two programs to see how alike their styles are."}
      </p>
      <ol class="how small">
        <li>For a line-up, type a name, press Enter and paste that person's code.</li>
        <li>Do the same for a few more people. Two files each are better than one.</li>
        <li>Paste a mystery program.</li>
      </ol>
      {!hasKnown && !hasMystery && (
        <button type="button" class="button primary" onClick={openExample}>
          Try a synthetic class
        </button>
      )}
    </section>
  );
}

function Veil() {
  return (
    <>
      <section class="card stack invitation" aria-label="Line-up">
        <h2>Who wrote it?</h2>
        <button type="button" class="button primary" onClick={reveal}>
          Reveal
        </button>
      </section>
      <StyleCard editor={mysteryEditor} title="Clues" />
    </>
  );
}

const Waiting = () => <p class="card muted card-wait">Comparing…</p>;

function showPointedAt({ target }: Event): void {
  const id = (target as Element).closest<SVGElement>("[data-person]")?.dataset.person;
  if (id) show(Number(id));
}

function Answer() {
  if (isVeiled.value) return <Veil />;
  if (answering.error.value !== undefined) return null;
  const [group, pair] = [lineUp.value, contrast.value];
  if (!isLineUp.value) {
    if (isBlank(mystery.value) || entrants.value.length === 0) return <Welcome />;
    if (!pair) return <Waiting />;
    return (
      <>
        <LeftOutNotice contrast={pair} />
        <PairCard contrast={pair} />
        <Habits contrast={pair} />
      </>
    );
  }
  if (!group) return <Waiting />;
  return (
    <>
      {!isBlank(mystery.value) || !group.map ? (
        <LineUpCard lineUp={group} />
      ) : (
        <section class="card stack invitation" aria-label="Line-up">
          <h2>Who wrote it?</h2>
          <p role="status">
            {group.people.length - group.leftOut.length} people are lined up. Paste a mystery program, or add
            more people.
          </p>
        </section>
      )}
      {group.leftOut.length > 0 && (
        <p class="notice">Left out, for what they have is not code: {group.leftOut.join(", ")}.</p>
      )}
      {pair && <SharedNotice contrast={pair} effect="cannot make a match" />}
      {pair && <LeftOutNotice contrast={pair} />}
      {group.map && (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the row of people does the same for the keyboard
        <section class="card" aria-label="Map" onClick={showPointedAt}>
          <Rendered html={group.map} class="sketch" />
          <p class="muted small">
            A sketch of up to ten people: each dot is a file, and like styles lie close.
          </p>
        </section>
      )}
      {pair && <Habits contrast={pair} />}
    </>
  );
}

/** On a phone the answer lies below both editors. Until it is in view, this keeps its gist on the screen. */
function Gist() {
  const [result, pair] = [lineUp.value?.result, contrast.value?.pair];
  const best = result?.verdict === "unknown" ? undefined : result?.candidates[0]?.author;
  const gists = [
    isVeiled.value && "Who wrote it?",
    best && `${result?.verdict === "match" ? "Match" : "Closest, but no match"}: ${best}`,
    result && "No match",
    pair && scoreOf(pair),
  ];
  const gist = gists.find(Boolean);
  if (!gist || isBlank(mystery.value)) return null;
  const goThere = () => document.querySelector<HTMLElement>(".compare .results")?.scrollIntoView();
  return (
    <button type="button" class="button primary gist" onClick={goThere}>
      {gist} ↓
    </button>
  );
}

/** A mystery program beside the code of one person, or of a line-up. */
export function CompareView() {
  useLayoutEffect(() => {
    settleIn(0); // this view needs the full core at once
    // The tabs keep the focus while the arrow keys move through them, and a phone would raise its keyboard.
    if (!document.activeElement?.matches(":focus-visible") && !matchMedia("(any-pointer: coarse)").matches)
      mysteryEditor.view.focus();
  }, []);
  return (
    <div class="workspace compare">
      <div class="texts" tabIndex={-1}>
        <Roster />
        <div class="panes">
          <MysteryPane />
          <KnownPane />
        </div>
        <Gist />
      </div>
      <div class="results" tabIndex={-1}>
        <Notices />
        <Game />
        <Answer />
      </div>
    </div>
  );
}

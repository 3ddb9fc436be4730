import type { HabitFinding, HabitSide } from "../../engine/calls";
import { utf16Spans } from "../../engine/offsets";
import { pointingAt } from "../card/pointing";
import { Words } from "../card/Words";
import { probability } from "../ui/format";
import type { Contrast } from "./answer";
import { knownEditor, mysteryEditor, showFile, shown } from "./people";

function Line({ who, side, withOption }: { who: string; side: HabitSide; withOption: boolean }) {
  return (
    <>
      <span class="muted clip">{who}</span>
      <span class="sighting">
        {withOption && (
          <span>
            <Words text={side.option} />
          </span>
        )}
        <samp class="clip">{side.places[0]?.code}</samp>
      </span>
    </>
  );
}

function Finding({ finding, contrast: { mystery, person } }: { finding: HabitFinding; contrast: Contrast }) {
  const { subject, here, known, agrees, formatter, rarity, text } = finding;
  const placesInShown = () => known.places.filter(({ file }) => person.files[file] === shown.value.file);
  const { onClick, ...pointing } = pointingAt(() => [
    [mysteryEditor.view, here.places.map(utf16Spans(mystery.text))],
    [knownEditor.view, placesInShown().map(utf16Spans(shown.value.file.text))],
  ]);
  const turnTo = () => {
    const first = person.files[known.places[0]?.file ?? 0];
    if (first && placesInShown().length === 0) showFile(person.id, first);
    onClick();
  };
  return (
    <button
      type="button"
      class="trait finding"
      title={text.replaceAll("`", "")}
      {...pointing}
      onClick={turnTo}
    >
      <span>
        <strong>
          <Words text={subject} />
          {agrees && ":"}
        </strong>{" "}
        {agrees && <Words text={here.option} />}{" "}
        {agrees && rarity && (
          <span class="muted where">({probability(rarity.people / rarity.of)} do this)</span>
        )}{" "}
        {formatter && <span class="muted where layout">layout</span>}
      </span>
      <Line who="Mystery" side={here} withOption={!agrees} />
      <Line who={person.name} side={known} withOption={!agrees} />
    </button>
  );
}

/** The habits in which the mystery program and one person agree and differ. */
export function Habits({ contrast }: { contrast: Contrast }) {
  const { pair, person } = contrast;
  if (pair.message) return null;
  const groups = [
    {
      title: `Habits shared with ${person.name}`,
      agrees: true,
      none: "No uncommon habit shows often enough on both sides.",
    },
    {
      title: `Habits unlike ${person.name}'s`,
      agrees: false,
      none: "No difference shows often enough on both sides.",
    },
  ];
  return (
    <section class="card stack" aria-label="Habits">
      {groups.map(({ title, agrees, none }) => {
        const findings = pair.habits.filter((finding) => finding.agrees === agrees);
        return (
          <div key={title}>
            <h2>{title}</h2>
            {findings.length === 0 ? (
              <p class="muted small">{none}</p>
            ) : (
              <ul class="traits">
                {findings.map((finding) => (
                  <li key={finding.habit}>
                    <Finding finding={finding} contrast={contrast} />
                  </li>
                ))}
              </ul>
            )}
          </div>
        );
      })}
      <p class="muted small">
        Choose a habit to see it in both programs. A formatter or another editor can change those marked
        “layout”.
      </p>
    </section>
  );
}

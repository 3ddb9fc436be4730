import type { EditorView } from "@codemirror/view";
import type { HabitRarity, HabitTrait, StyleCard } from "../../engine/calls";
import { utf16Spans } from "../../engine/offsets";
import { count, number, probability } from "../ui/format";
import { pointingAt } from "./pointing";
import { Words } from "./Words";
import "./card.css";

/** A card, with the text that its places refer to. */
export interface Drawn extends StyleCard {
  text: string;
}

const CROWD = 10;

/** How many programmers share a habit, as a figure and as a row of ten people. */
function Rarity({ rarity: { people, of }, language }: { rarity: HabitRarity; language: string }) {
  const lit = Math.round((CROWD * people) / of);
  return (
    <span class="rarity" title={`${number(people)} of ${number(of)} ${language} programmers`}>
      <strong>{probability(people / of)}</strong>
      <span class="visually-hidden"> of {language} programmers</span>
      <span class="crowd" aria-hidden="true">
        {Array.from({ length: CROWD }, (_, i) => (
          <i key={i} class={i < lit ? "lit" : undefined} />
        ))}
      </span>
    </span>
  );
}

function Trait({ trait, card, view }: { trait: HabitTrait; card: Drawn; view: EditorView }) {
  const { subject, option, times, of, places, rarity } = trait;
  // A habit is found only in its usual forms, so no count is a total.
  const often =
    times < of ? `${number(times)} of ${number(of)} places checked, ` : `at least ${count(times, "time")}, `;
  return (
    <button type="button" class="trait" {...pointingAt(() => [[view, places.map(utf16Spans(card.text))]])}>
      <span>
        <strong>
          <Words text={subject} />:
        </strong>{" "}
        <Words text={option} />{" "}
        <span class="muted where">({`${times > 1 ? often : ""}as on line ${places[0]?.line}`})</span>
      </span>
      {rarity && <Rarity rarity={rarity} language={card.language} />}
    </button>
  );
}

function footnote({ traits, language }: Drawn): string {
  if (traits.length === 0) return "No habit shows yet. A few more lines will bring some out.";
  if (traits.some(({ rarity }) => rarity))
    return `The share of ${language} programmers who mostly do the same, in public practice code. Point at a habit to see it.`;
  return `Too few ${language && `${language} `}programmers were counted to say how rare these are. Point at a habit to see it.`;
}

/** The habits that most set an editor's text apart. */
export function Card({ card, view, title }: { card: Drawn; view: EditorView; title: string }) {
  return (
    <section class="card stack style-card" aria-label="Style card">
      <div class="row spread">
        <h2>{title}</h2>
        {card.language && <span class="badge">{card.language}</span>}
      </div>
      {card.traits.length > 0 && (
        <ul class="traits">
          {card.traits.map((trait) => (
            <li key={trait.habit}>
              <Trait trait={trait} card={card} view={view} />
            </li>
          ))}
        </ul>
      )}
      <p class="muted small">{footnote(card)}</p>
    </section>
  );
}

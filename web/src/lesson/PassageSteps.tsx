// Steps 1 and 2, which follow the caret.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Lesson, Passage } from "../../engine/calls";
import { count, number } from "../ui/format";
import { GramTokens, light, pointing, Step, Token, unlight } from "./Step";
import { type Followed, slid } from "./state";

/** The longest n-gram's tokens, as far as the text goes. */
const frameOf = ({ grams }: Passage) => grams.findLast(({ pattern }) => !pattern.includes("?"));

export function Tokens({ passage }: Followed) {
  const { tokens, first, at, tokenCount } = passage;
  const end = at + (frameOf(passage)?.parts.length ?? 0);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const shown = box.current;
    if (!shown) return;
    // It also runs at once, and when a projector's slide shows the box.
    const observer = new ResizeObserver(() => {
      const framed = shown.querySelector<HTMLElement>(".framed");
      if (framed) shown.scrollTo(0, framed.offsetTop - 0.4 * shown.clientHeight);
    });
    observer.observe(shown);
    return () => observer.disconnect();
  }, [passage]);
  const numbered = tokens.map((token, i) => ({ ...token, n: first + i }));
  const lines = new Set(tokens.map(({ line }) => line));
  const after = tokenCount - first - tokens.length;
  return (
    <Step
      n={1}
      title="Tokens"
      about={
        <>
          The text is cut at white space into {count(tokenCount, "token")}.{" "}
          {passage.indentation ? "Each line's indentation is one too." : "This model ignores indentation."}
        </>
      }
      more={
        <>
          {passage.indentation && (
            <>
              <Token text="  " /> is spaces, <Token text={"\t"} /> a tab and <Token text="" /> none.{" "}
            </>
          )}
          The frame follows the caret. A signature is left out.
        </>
      }
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must take the keyboard */}
      <div class="token-lines" ref={box} tabIndex={0}>
        {first > 0 && <p class="muted small">{count(first, "token")} before</p>}
        {[...lines].map((line) => (
          <div key={line} class="gram" data-line={line}>
            {numbered
              .filter((token) => token.line === line)
              .map(({ text, n }) => (
                <Token key={n} text={text} framed={n >= at && n < end} />
              ))}
          </div>
        ))}
        {after > 0 && <p class="muted small">and {number(after)} more</p>}
      </div>
    </Step>
  );
}

export function Grams({ passage, text, lesson }: Followed & { lesson: Lesson }) {
  const runs = passage.grams.filter(({ pattern }) => !pattern.includes("?")).length;
  const skips = passage.grams.length > runs;
  const sliding = slid.value !== undefined;
  useEffect(() => {
    const frame = frameOf(passage);
    if (!sliding || !frame) return;
    light(text, frame);
    return unlight;
  }, [sliding, passage, text]);
  return (
    <Step
      n={2}
      title={skips ? "N-grams and skip-grams" : "N-grams"}
      about={`${runs > 1 ? `Runs of 1 to ${runs} tokens` : "Single tokens"}${skips ? ", some with gaps," : ""} are the features.`}
      more={`None is over ${count(passage.maxLength, "character")} long. The model knows ${number(lesson.knownCount)} of this text's ${number(lesson.gramCount)}.`}
    >
      <label class="slider small">
        Slide along the text
        <input
          type="range"
          max={passage.tokenCount - 1}
          value={slid.value ?? passage.at}
          onInput={({ currentTarget }) => {
            slid.value = currentTarget.valueAsNumber;
          }}
        />
      </label>
      <table class="table">
        <thead class="visually-hidden">
          <tr>
            <th>Kind</th>
            <th>Tokens</th>
            <th>In the model</th>
          </tr>
        </thead>
        <tbody>
          {passage.grams.map((gram) => (
            <tr key={gram.pattern} {...pointing(text, gram)}>
              <td class="pattern muted">{gram.pattern}</td>
              <td class="wide">
                <GramTokens gram={gram} />
              </td>
              <td class="number muted">{gram.status}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Step>
  );
}

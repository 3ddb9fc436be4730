// Steps 3 and 4. Their words follow the options that the model was trained with.

import type { Lesson } from "../../engine/calls";
import { Bar } from "../ui/Bar";
import { called, count, number } from "../ui/format";
import { GramTokens, pointing, Step } from "./Step";
import type { Taught } from "./state";

function Formula({ lesson: { options, files } }: { lesson: Lesson }) {
  if (options.tfIdf) {
    return (
      <>
        A feature weighs <span class="formula">1 + ln({number(files)} / n)</span> when <i>n</i> of the
        training files hold it, whoever wrote them.
      </>
    );
  }
  return (
    <>
      A feature weighs <span class="formula">log₂(2 + a / max(1, c))</span> when <i>a</i> of an author's files
      hold it, and <i>c</i> of {options.poolOthers ? "all other authors' together" : "another's, on average"}.
    </>
  );
}

export function Weights({ lesson, text, result }: Taught) {
  const { options, author, rival } = lesson;
  const isRanked = result.candidates.length > 0;
  const weights = isRanked ? lesson.weights : [];
  return (
    <Step
      n={3}
      title={options.tfIdf ? "Tf-idf weights" : "Relevance-frequency weights"}
      about={<Formula lesson={lesson} />}
      more={
        weights.length > 0 &&
        `These features do most to put ${called(author)} ahead of the rival, ${called(rival)}, each by their nearest vector. A dash means that the rival's lacks the feature.`
      }
    >
      {weights.length === 0 ? (
        <p>
          {isRanked
            ? `No feature of this text favours ${called(author)} over ${called(rival)}.`
            : result.reason}
        </p>
      ) : (
        <table class="table">
          <thead>
            <tr>
              <th class="wide">For {called(author)}</th>
              <th class="number">{options.tfIdf ? "n" : "a"}</th>
              {!options.tfIdf && <th class="number">c</th>}
              <th class="number">Weight</th>
              <th class="number">Rival's</th>
            </tr>
          </thead>
          <tbody>
            {weights.map((gram, i) => (
              <tr key={i} {...pointing(text, gram)}>
                <td class="wide">
                  <GramTokens gram={gram} />
                </td>
                <td class="number">{number(options.tfIdf ? gram.holders : gram.own)}</td>
                {!options.tfIdf && <td class="number">{gram.others.toFixed(options.poolOthers ? 0 : 1)}</td>}
                <td class="number">{gram.weight.toFixed(2)}</td>
                <td class="number">{gram.rivalWeight > 0 ? gram.rivalWeight.toFixed(2) : "–"}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Step>
  );
}

function decision({ options: { k, centroids } }: Lesson): string {
  if (k === 1) return `The nearest training file${centroids ? " or centroid" : ""} names the author.`;
  return `The ${number(k)} nearest training files${centroids ? " or centroids" : ""} vote; the nearest settles a tie.`;
}

const distances = ({ options: { centroids, normalise, tfIdf } }: Lesson) =>
  [
    centroids && "A centroid is the mean of an author's files.",
    normalise
      ? "The weights make a vector of length 1, so a distance of 1.414 means no feature in common."
      : "The weights make a vector that is not scaled, so distances grow with a text's length.",
    tfIdf
      ? "A distance of 0, give or take rounding, means the same known features."
      : "Even a training file is seldom at 0 from its own vector: a text to identify takes each feature's highest weight over all authors.",
  ]
    .filter(Boolean)
    .join(" ");

function Votes({ lesson: { votes } }: { lesson: Lesson }) {
  const shown = votes.slice(0, 3).map(({ author, votes }) => `${votes} for ${called(author)}`);
  const rest = votes.slice(3).reduce((sum, { votes }) => sum + votes, 0);
  return (
    <p class="small clip votes">
      <strong>Votes:</strong> {shown.join(", ")}
      {rest > 0 && `, ${rest} for ${count(votes.length - 3, "other")}`}
    </p>
  );
}

export function Neighbours({ lesson, result }: Taught) {
  const { options } = lesson;
  const neighbours = result.candidates.length > 0 ? lesson.neighbours : [];
  const about = (
    <>
      {decision(lesson)} {result.verdict !== "match" && <strong>Here that is no match.</strong>}
    </>
  );
  const farthest = options.normalise ? Math.SQRT2 : neighbours.at(-1)?.distance || 1;
  return (
    <Step n={4} title="Nearest neighbours" about={about} more={distances(lesson)}>
      {neighbours.length === 0 ? (
        <p>{result.reason}</p>
      ) : (
        <table class="table neighbours">
          <thead>
            <tr>
              <th>Author</th>
              <th>File</th>
              <th colSpan={2}>Distance</th>
            </tr>
          </thead>
          <tbody>
            {neighbours.map(({ author, file, distance }, i) => (
              <tr key={i} class={i < options.k ? "voter" : undefined}>
                <td class="author">{author}</td>
                <td class="file wide" title={file}>
                  {file || <i>centroid</i>}
                </td>
                <td class="distance">
                  <Bar fraction={distance / farthest} />
                </td>
                <td class="number">{distance.toFixed(3)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {options.k > 1 && neighbours.length > 0 && <Votes lesson={lesson} />}
    </Step>
  );
}

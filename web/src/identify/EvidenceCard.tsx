import { useMemo } from "preact/hooks";
import type { Parts, SourceSpan } from "../../engine/calls";
import { scrollTo, spotlight } from "../editor/code-view";
import { caret, code, editor } from "../editor/editor";
import { Bar } from "../ui/Bar";
import { called } from "../ui/format";
import { describeShare, type Explanation, explanation, isMatch, partOfEvidence, weightOf } from "./answer";

interface Line extends SourceSpan {
  number: number;
  share: number;
}

/** The three lines that most favour the author, and the one that most favours the rival. */
function tellingLines({ text, shares }: Explanation): Line[] {
  const lines: Line[] = [];
  let line: Line = { number: 0, start: 0, end: -1, share: 0 };
  for (const { end, share } of shares.between(0, text.length)) {
    while (end > line.end) {
      const next = text.indexOf("\n", line.end + 1);
      line = { number: line.number + 1, start: line.end + 1, end: next < 0 ? text.length : next, share: 0 };
      if (next < 0) break;
    }
    if (line !== lines.at(-1)) lines.push(line);
    line.share += share;
  }
  lines.sort((a, b) => b.share - a.share);
  return [
    ...lines.slice(0, 3).filter(({ share }) => share > 0),
    ...lines.slice(-1).filter(({ share }) => share < 0),
  ];
}

function LineButton({ line, evidence }: { line: Line; evidence: Explanation }) {
  const light = () => spotlight.show(editor, [line]);
  const dim = () => spotlight.show(editor, []);
  const text = evidence.text.slice(line.start, Math.min(line.end, line.start + 200)).trim();
  return (
    <button
      type="button"
      class="telling-line"
      title={describeShare({ ...line, template: false }, evidence)}
      onMouseEnter={light}
      onFocus={light}
      onMouseLeave={dim}
      onBlur={dim}
      onClick={() => scrollTo(editor, line)}
    >
      <span class="muted">{line.number}</span>
      <code class="clip">
        <span class={`tint ${line.share > 0 ? "for" : "against"} level-1`}>{text || "(white space)"}</span>
      </code>
      {isMatch.value && (
        <span>{partOfEvidence(line.share, evidence).replace(/^(?=\d)/, line.share > 0 ? "+" : "−")}</span>
      )}
    </button>
  );
}

/** How the evidence divides between the two authors, and between template lines and the rest. */
function Sides({ evidence }: { evidence: Explanation }) {
  const cell = (side: "for" | "against", part: keyof Parts) => (
    <td class={side}>
      <span class="row">
        <Bar fraction={evidence[side][part] / weightOf(evidence)} />
        {partOfEvidence(evidence[side][part], evidence)}
      </span>
    </td>
  );
  const row = (label: string, part: keyof Parts) => (
    <tr>
      <th scope="row">{label}</th>
      {cell("for", part)}
      {cell("against", part)}
    </tr>
  );
  return (
    <>
      <table class="sides small">
        <thead>
          <tr>
            <th>Evidence in</th>
            <th>for {called(evidence.author)}</th>
            <th>for {called(evidence.rival)}</th>
          </tr>
        </thead>
        <tbody>
          {row("Template lines", "template")}
          {row("The rest", "rest")}
        </tbody>
      </table>
      <p class="muted small">Template lines recur in this author's files, and anyone could paste them.</p>
    </>
  );
}

/** Only a match gets a "why" and figures, which would lend weight to a guess. */
export function EvidenceCard() {
  const evidence = explanation.value;
  const lines = useMemo(() => (evidence ? tellingLines(evidence) : []), [evidence]);
  if (!evidence) return null;
  const [author, rival] = [called(evidence.author), called(evidence.rival)];
  return (
    <section class="card stack" aria-label="Evidence">
      <h2>{isMatch.value ? `Why ${author}, not ${rival}` : `Where ${author} and ${rival} differ here`}</h2>
      {lines.length > 0 ? (
        <>
          {isMatch.value && <Sides evidence={evidence} />}
          {isMatch.value && <h3 class="small">The most telling lines</h3>}
          <div>
            {lines.map((line) => (
              <LineButton key={line.number} line={line} evidence={evidence} />
            ))}
          </div>
        </>
      ) : (
        <p class="muted small">Nothing in this text sets the two apart.</p>
      )}
    </section>
  );
}

/** Under the editor: the tints' key, and whom the span at the caret favours. */
export function TintKey() {
  const evidence = explanation.value;
  if (!evidence) return null;
  const at = evidence.text === code.value ? caret.value : undefined;
  const [share] = at === undefined ? [] : evidence.shares.between(at, at + 1);
  return (
    <div class="tint-key">
      <p class="row">
        <span class="tint for clip">for {called(evidence.author)}</span>
        <span class="tint against clip">for {called(evidence.rival)}</span>
        <span class="template-line">template</span>
      </p>
      <p class="muted clip" aria-live="polite" data-testid="caret-evidence">
        {share ? describeShare(share, evidence) : "Point at the code, or move the caret through it."}
      </p>
    </div>
  );
}

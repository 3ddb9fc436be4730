// Colours the text by its units, and tints it by its evidence. Only the visible spans are drawn, so a long
// file costs no more.

import { type ChangeDesc, ChangeSet, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView, hoverTooltip, ViewPlugin } from "@codemirror/view";
import type { Share, Shares } from "../../engine/shares";

interface Spans {
  shares: Shares;
  /** Says whom a span favours. */
  describe?(share: Share): string;
}

const templateLine = Decoration.line({ class: "template-line" });

/** Spans that `classOf` marks. They move with the text until fresh ones are set. */
function layer(classOf: (share: Share, all: Shares) => string | undefined) {
  const set = StateEffect.define<Spans | undefined>();
  const field = StateField.define<(Spans & { edits: ChangeDesc }) | undefined>({
    create: () => undefined,
    update(spans, { effects, changes, newDoc }) {
      const fresh = effects.find((effect) => effect.is(set));
      if (fresh) return fresh.value && { ...fresh.value, edits: ChangeSet.empty(newDoc.length).desc };
      return spans && !changes.empty ? { ...spans, edits: spans.edits.composeDesc(changes) } : spans;
    },
  });

  function draw({ state, visibleRanges }: EditorView): DecorationSet {
    const spans = state.field(field);
    if (!spans) return Decoration.none;
    const { shares, edits } = spans;
    const undo = edits.invertedDesc;
    const marks: Range<Decoration>[] = [];
    const templateLines = new Set<number>();
    for (const { from, to } of visibleRanges) {
      for (const share of shares.between(undo.mapPos(from), undo.mapPos(to, 1))) {
        const start = edits.mapPos(share.start, 1);
        const end = edits.mapPos(share.end, -1);
        if (start >= end) continue;
        const name = classOf(share, shares);
        if (name) marks.push(Decoration.mark({ class: name }).range(start, end));
        if (share.template) templateLines.add(state.doc.lineAt(end).from);
      }
    }
    return Decoration.set([...marks, ...Array.from(templateLines, (from) => templateLine.range(from))], true);
  }

  const drawing = ViewPlugin.define(
    (view) => ({
      marks: draw(view),
      update({ viewportChanged, state, startState }) {
        if (viewportChanged || state.field(field) !== startState.field(field)) this.marks = draw(view);
      },
    }),
    { decorations: (plugin) => plugin.marks },
  );
  return { set, field, extension: [field, drawing] };
}

/** In the order of the core's kinds of unit. Of the words, it sends only the language's own. */
const KINDS = ["keyword", "number", "mark", "string", "comment"];

export const { set: setColours, extension: colouring } = layer(({ share }) => `unit-${KINDS[share]}`);

/** Multiples of the mean share at which a tint gets stronger. Fainter spans get none. */
const LEVELS = [0.4, 1.2, 2.5];

const tinting = layer(({ share }, { meanSize }) => {
  const level = LEVELS.findLastIndex((threshold) => Math.abs(share) >= threshold * meanSize) + 1;
  return level > 0 ? `tint ${share > 0 ? "for" : "against"} level-${level}` : undefined;
});

export const setTints = tinting.set;

const tooltip = hoverTooltip(
  (view, position, side) => {
    const tints = view.state.field(tinting.field);
    const offset = side < 0 ? position - 1 : position;
    const [share] = tints?.edits.empty ? tints.shares.between(offset, offset + 1) : [];
    if (!tints?.describe || !share) return null;
    const dom = document.createElement("div");
    dom.role = "tooltip";
    dom.textContent = tints.describe(share);
    return { pos: share.start, end: share.end, above: true, create: () => ({ dom }) };
  },
  { hoverTime: 120, hideOnChange: true, hideOn: ({ effects }) => effects.some((e) => e.is(setTints)) },
);

export const tints = [tinting.extension, tooltip];

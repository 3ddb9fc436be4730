// Keeps the lesson in step with the editor, the model and the disguise.

import { computed, effect, signal } from "@preact/signals";
import type { Disguise, Lesson, Passage, Result } from "../../engine/calls";
import { Core } from "../../engine/core";
import { fileName } from "../editor/doc";
import { caret, code, editor, origin } from "../editor/editor";
import { isBlank } from "../identify/answer";
import { full } from "../site/programs";
import { live } from "../state/live";
import { demoChoice, loading, model, trainOnDemo } from "../state/models";
import { view } from "../state/view";

/** One model's answer before and after the disguise. */
export interface Movement {
  model: string;
  plain: Result;
  disguised?: Result;
}

export interface Taught {
  lesson: Lesson;
  /** The text that the lesson's spans refer to, which is the editor's unless it is disguised. */
  text: string;
  /** The answer to that text. */
  result: Result;
  movements: Movement[];
}

export const disguise = signal<Disguise>({ comments: false, preamble: false, indentation: false });
export const disguises = [
  { key: "comments", action: "Remove comments", done: "comments removed" },
  { key: "preamble", action: "Remove the preamble", done: "preamble removed" },
  { key: "indentation", action: "Re-indent", done: "re-indented" },
] as const;

export const taught = signal<Taught>();

/** The steps are the paper's, so with a model of any other method a stand-in teaches them. */
export const usesStandIn = computed(() => model.value?.info.method !== "paper");
const standIn = { name: demoChoice.name, core: new Core(full, trainOnDemo("paper")) };

const chosen = computed(() =>
  model.value ? [{ name: model.value.choice.name, core: model.value.core }] : [],
);

/** The models that answer, while there is a lesson to give. The first one's steps are shown. */
const teachers = computed(() => {
  if (view.value !== "how-it-works" || isBlank.value || loading.value) return [];
  return usesStandIn.value ? [standIn, ...chosen.value] : chosen.value;
});

export const teaching = live(() => {
  const [teacher, ...others] = teachers.value;
  if (!teacher) {
    taught.value = undefined;
    return undefined;
  }
  const [plain, name, switches] = [code.value, fileName(origin.value), disguise.value];
  const disguising = Object.values(switches).includes(true);
  return async (stale) => {
    const text = disguising
      ? (await teacher.core.call("disguise", { ...switches, name }, { inputs: [plain] })).value
      : plain;
    const movements = await Promise.all(
      [teacher, ...others].map(async ({ name: model, core }) => {
        const identify = async (input: string) =>
          (await core.call("identify", { name }, { inputs: [input] })).value;
        return {
          model,
          plain: await identify(plain),
          disguised: disguising ? await identify(text) : undefined,
        };
      }),
    );
    const lesson = (await teacher.core.call("lesson", { name }, { inputs: [text] })).value;
    const result = movements[0]?.disguised ?? movements[0]?.plain;
    if (result && (!stale() || taught.peek())) taught.value = { lesson, text, result, movements };
  };
});

export interface Followed {
  passage: Passage;
  /** The text that its spans refer to, unless that is disguised. */
  text?: string;
}

export const followed = signal<Followed>();

/** The token that the slider has chosen, until the caret moves or the text changes. */
export const slid = signal<number>();

/** The caret, which stays put when the editor loses the focus. */
const head = computed(() => {
  void [code.value, caret.value];
  return editor.state.selection.main.head;
});

effect(() => {
  void [code.value, head.value, disguise.value];
  slid.value = undefined;
});

export const following = live(() => {
  const [teacher] = teachers.value;
  if (!teacher) {
    followed.value = undefined;
    return undefined;
  }
  const [text, unit, token, switches] = [code.value, head.value, slid.value, disguise.value];
  const name = fileName(origin.value);
  return async (stale) => {
    const caret = new TextEncoder().encode(text.slice(0, unit).replace(/^\ufeff+/, "")).length;
    const { value } = await teacher.core.call(
      "passage",
      { name, caret, token, disguise: switches },
      { inputs: [text] },
    );
    if (stale() && !followed.peek()) return;
    followed.value = { passage: value, text: Object.values(switches).includes(true) ? undefined : text };
  };
});

import { origin, setCode } from "../editor/editor";
import { site } from "../site/manifest";
import { choose, chosen, defaultChoice, model } from "../state/models";

function show(example: number): void {
  setCode(site.examples[example]?.text ?? "", { name: `Example ${example + 1}`, example });
  // Only the site's own models can know an example's author.
  if (!chosen.value?.published) void choose(defaultChoice);
}

/** One-click examples, where the site was given some. */
export function Examples() {
  return (
    <div class="row">
      {site.examples.map((_, i) => (
        <button
          key={i}
          type="button"
          class="button"
          onClick={() => {
            show(i);
            scrollTo(0, 0);
          }}
        >
          Example {i + 1}
        </button>
      ))}
    </div>
  );
}

/** Who really wrote the example in the editor. */
export function TrueAuthor() {
  const [index, published] = [origin.value.example, model.value?.choice.published];
  if (index === undefined || origin.value.edited || !published) return null;
  const author = site.examples[index]?.authors[site.models.indexOf(published)];
  return (
    <div class="notice spread">
      <span data-testid="true-author">
        True author: <strong>{author || "none of this model's"}</strong>
      </span>
      <button type="button" class="link" onClick={() => show((index + 1) % site.examples.length)}>
        Next example
      </button>
    </div>
  );
}

package feature

import (
	"iter"

	"whowrote/core/internal/hashed"
	"whowrote/core/source"
)

// Share is the part of a score that one occurrence of a feature stands for.
type Share struct {
	source.Span
	Value float64
}

// Shares divides each known feature's value equally among its occurrences in a text.
func (v *Vocabulary) Shares(extractor Extractor, text string, value func(id int) float64) iter.Seq[Share] {
	return func(yield func(Share) bool) {
		var set Set
		extractor.Extract(&set, text)
		type feature struct{ occurrences, value float64 }
		var known hashed.Table
		var features []feature
		for _, key := range set.Keys {
			if id, ok := v.Find(key); ok {
				number, isNew := known.Number(key)
				if isNew {
					features = append(features, feature{value: value(id)})
				}
				features[number].occurrences++
			}
		}
		for key, span := range set.Spans() {
			if number := known.Find(key); number >= 0 && features[number].value != 0 {
				if !yield(Share{span, features[number].value / features[number].occurrences}) {
					return
				}
			}
		}
	}
}

package habit

import (
	"sync"

	"whowrote/core/internal/hashed"
	"whowrote/core/source"
)

// notOwn are the roles of units that show no habit.
const notOwn = source.Signature | source.Given | source.Carried | source.Shared

// Observe reports each place where a habit shows in the writer's own part of a text, in no particular order.
func Observe(text *source.Text, see func(h Habit, option int, at source.Span)) {
	o := observers.Get().(*observer)
	*o = observer{Text: text, grammar: grammarOf(text.Language), report: see, code: o.code[:0], open: o.open[:0], names: o.names}
	if text.Language.Family == "JavaScript" || text.Language.Name == "PHP" {
		o.markupTries = 16
	}
	o.names.Reset()
	o.readCode()
	o.matchPatterns()
	o.observeLines()
	o.observeProse()
	o.Text, o.report = nil, nil
	observers.Put(o)
}

var observers = sync.Pool{New: func() any { return &observer{} }}

type observer struct {
	*source.Text
	*grammar
	report      func(Habit, int, source.Span)
	code        []token
	open        []int32      // the brackets that are open, while code is read
	markupTries int          // how often the end of markup may yet be sought in vain
	names       hashed.Table // that were declared
	seen        [Count][MostOptions]bool
}

var directive = source.KeyOf("#")

func (o *observer) matchPatterns() {
	code := o.code
	m := matcher{code: code}
	for i := range code {
		t := &code[i]
		// The marks in an import, as in <bits/stdc++.h>, are no operators.
		if t.symbol < 0 || t.role&source.Preamble != 0 && !isLetter(o.Text.Text[t.start]) && t.key != directive {
			continue
		}
		matched := Habit(-1)
		patterns, before, after := o.symbols[t.symbol].patterns, code[i-1].features(), code[i+1].features()
		for n := range patterns {
			p := &patterns[n]
			if !p.before.admits(before) || !p.after.admits(after) || p.habit == matched || i < p.anchor {
				continue
			}
			if m.pattern = p; !m.match(0, i-p.anchor) {
				continue
			}
			matched = p.habit
			if p.declares != 0 {
				o.observeDeclaration(m.first, p.declares)
			} else {
				o.seeTokens(p.habit, p.option, m.first, m.last)
			}
		}
	}
}

func (o *observer) seeTokens(h Habit, option, first, last int) {
	if o.code[last].foreign == o.code[first-1].foreign {
		o.see(h, option, source.Span{Start: int(o.code[first].start), End: int(o.code[last].end)})
	}
}

func (o *observer) see(h Habit, option int, at source.Span) {
	if o.has[h] && (!o.seen[h][option] || !h.isOnce()) {
		o.seen[h][option] = true
		o.report(h, option, at)
	}
}

// either reports the first of two options, or else the second.
func (o *observer) either(h Habit, first bool, at source.Span) {
	if first {
		o.see(h, 0, at)
	} else {
		o.see(h, 1, at)
	}
}

func isUpper(c byte) bool  { return c >= 'A' && c <= 'Z' }
func isLower(c byte) bool  { return c >= 'a' && c <= 'z' }
func isLetter(c byte) bool { return isUpper(c) || isLower(c) }

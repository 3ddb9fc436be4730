package habit

import (
	"slices"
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
	o.readCode()
	o.matchPatterns()
	o.observeLines()
	o.observeNames()
	o.observeProse()
	o.Text, o.report = nil, nil
	observers.Put(o)
}

var observers = sync.Pool{New: func() any { return &observer{} }}

type observer struct {
	*source.Text
	*grammar
	report func(Habit, int, source.Span)
	code   []token // the units but the comments, between edges
	open   []int32 // the brackets that are open, while code is read
	names  hashed.Table
	seen   [Count][MostOptions]bool
}

// token is a unit of code, with what patterns ask about it.
type token struct {
	key        uint32
	start, end int32
	closer     int32 // the token that closes this bracket, or 0
	inside     int32 // the bracket that holds this token, or 0
	foreign    int32 // how many tokens up to and with this one are not the writer's own
	symbol     int16 // its number in the grammar, or -1
	class      class
	gap        gap
	role       source.Role
}

// gap is what stands before a token.
type gap uint8

const (
	tight gap = 1 << iota
	spaced
	broken
	commented
	anyGap = tight | spaced | broken | commented
)

// edges is the number of empty tokens at each end of the code, so that a look at a neighbour needs no check.
const edges = 2

func (o *observer) readCode() {
	edge := token{symbol: -1, class: stop, gap: broken}
	o.code = append(slices.Grow(o.code, len(o.Units)+2*edges), edge, edge)
	var inside, foreign, lastEnd int32
	afterComment := false
	for _, u := range o.Units {
		if u.Kind == source.Comment {
			afterComment = true
			continue
		}
		if u.Role&notOwn != 0 {
			foreign++
		}
		t := token{key: u.Key, start: u.Start, end: u.End, foreign: foreign, role: u.Role, class: classOfKind[u.Kind], gap: spaced}
		switch {
		case u.StartsLine:
			t.gap = broken
		case afterComment:
			t.gap = commented
		case u.Start == lastEnd:
			t.gap = tight
		}
		afterComment, lastEnd = false, u.End
		if t.symbol = int16(o.known.Find(u.Key)); t.symbol >= 0 && o.symbols[t.symbol].class != 0 {
			t.class = o.symbols[t.symbol].class
		}
		if last := len(o.open) - 1; t.class&closer != 0 && last >= 0 {
			o.code[inside].closer = int32(len(o.code))
			inside, o.open = o.open[last], o.open[:last]
		}
		t.inside = inside
		if t.class&opener != 0 {
			o.open, inside = append(o.open, inside), int32(len(o.code))
		}
		o.code = append(o.code, t)
	}
	edge.foreign = foreign
	o.code = append(o.code, edge, edge)
}

var directive = source.KeyOf("#")

func (o *observer) matchPatterns() {
	code := o.code
	for i := range code {
		t := &code[i]
		// The marks in an import, as in <bits/stdc++.h>, are no operators.
		if t.symbol < 0 || t.role&notOwn != 0 || t.role&source.Preamble != 0 && !isLetter(o.Text.Text[t.start]) && t.key != directive {
			continue
		}
		matched := Habit(-1)
		for _, p := range o.symbols[t.symbol].patterns {
			start := i - p.anchor
			if p.habit == matched || start < 1 || !p.before.admits(&code[i-1]) || !p.after.admits(&code[i+1]) {
				continue
			}
			if end := match(p.steps, code, start, 0); end > 0 {
				matched = p.habit
				o.seeMatch(p, start, end)
			}
		}
	}
}

// seeMatch reports a match without what the pattern only refused at its ends.
func (o *observer) seeMatch(p *pattern, start, end int) {
	if p.steps[0].action == refuse {
		start++
	}
	if p.steps[len(p.steps)-1].action == refuse {
		end--
	}
	if o.code[end-1].foreign == o.code[start-1].foreign {
		o.see(p.habit, p.option, source.Span{Start: int(o.code[start].start), End: int(o.code[end-1].end)})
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

package source

import "strings"

// Functions cuts a text's units into its outermost blocks: functions, or what stands in their place, each
// with the lines above it. A class or a namespace is cut in its turn.
func (t *Text) Functions() [][]Unit {
	depths := t.depths()
	var blocks [][]Unit
	var cut func(first, end, depth int)
	cut = func(first, end, depth int) {
		for start, i := first, first+1; i <= end; i++ {
			if i < end && (depths[i] > depth || depths[i-1] <= depth) {
				continue
			}
			if depth == 0 && t.wraps(t.Units[start:i], depths[start:i]) {
				cut(start, i, 1)
			} else {
				blocks = append(blocks, t.Units[start:i])
			}
			start = i
		}
	}
	cut(0, len(t.Units), 0)
	return blocks
}

// wraps tells whether a block's head makes it a class or a namespace.
func (t *Text) wraps(block []Unit, depths []int) bool {
	for i, u := range block {
		if word := t.Of(u); depths[i] == 0 && (word == "class" || word == "namespace" || word == "impl") {
			return true
		}
	}
	return false
}

// depths gives the number of blocks around each unit, by braces or else by indentation. A closing brace is inside.
func (t *Text) depths() []int {
	depths, depth := make([]int, len(t.Units)), 0
	var indents []int
	for i, u := range t.Units {
		if !t.Language.Braces && u.StartsLine && u.Kind != Mark {
			gap := t.Gap(i)
			indent := len(gap) - strings.LastIndexByte(gap, '\n') - 1
			for len(indents) > 0 && indents[len(indents)-1] >= indent {
				indents = indents[:len(indents)-1]
			}
			depth, indents = len(indents), append(indents, indent)
		}
		depths[i] = depth
		if t.Language.Braces && u.Kind == Mark {
			depth = max(0, depth+count(t.Of(u) == "{")-count(t.Of(u) == "}"))
		}
	}
	return depths
}

package habit

import "slices"

// sieve is a quick test that every token passes which a step takes. It is a set of
// features: gaps, classes, and keys by a Bloom filter of one hash.
type sieve uint64

const (
	classBit, keyBit       = 6, 22
	gapFeatures      sieve = anyGap
)

func keyFeature(key uint32) sieve { return 1 << (keyBit + key%(64-keyBit)) }

func (t *token) features() sieve { return sieve(t.gap) | sieve(t.class)<<classBit | keyFeature(t.key) }

func (s sieve) admits(token sieve) bool { return s&token > gapFeatures && s&token&gapFeatures != 0 }

func (p *pattern) sieve(n int) sieve {
	if n < 0 || n >= len(p.steps) || p.steps[min(n, p.anchor)].action == takeGroup || p.steps[n].action == skip || p.steps[n].isOptional {
		return ^sieve(0)
	}
	s := &p.steps[n]
	if s.action != take && s.action != takeGroup {
		return ^gapFeatures | sieve(s.gaps)
	}
	result := sieve(s.gaps) | sieve(s.classes)<<classBit
	for _, key := range s.keys {
		result |= keyFeature(key)
	}
	return result
}

func (s *step) holds(t *token) bool { return t.class&s.classes != 0 || slices.Contains(s.keys, t.key) }

// matcher tries a pattern on code, and notes the first and the last token to show.
type matcher struct {
	*pattern
	code        []token
	first, last int
}

// match says whether the steps from the nth on match at the ith token.
func (m *matcher) match(n, i int) bool {
	for ; n < len(m.steps); n++ {
		if i == len(m.code) {
			return false
		}
		s, t := &m.steps[n], &m.code[i]
		if s.action == skip {
			return m.matchLater(n+1, i)
		}
		fits := t.gap&s.gaps != 0 && (!s.leads || t.class&leads != 0) && (s.action != takeGroup || t.closer != 0) &&
			(s.holds(t) != (s.action == refuse) || s.action == repeat && t.key == m.code[m.first].key)
		if !fits && !s.isOptional {
			return false
		}
		if n == m.from {
			m.first = i
		}
		if fits && s.action == takeGroup {
			i = int(t.closer)
		}
		if fits {
			i++
		}
		if n == m.to {
			m.last = i - 1
		}
	}
	return true
}

func (m *matcher) matchLater(n, i int) bool {
	const mostSkipped = 16
	for range mostSkipped {
		if m.match(n, i) {
			return true
		}
		t := &m.code[i]
		if t.class&stop != 0 || t.gap >= broken {
			break
		}
		i = max(i, int(t.closer)) + 1
	}
	return false
}

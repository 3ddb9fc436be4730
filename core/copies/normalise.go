package copies

import (
	"slices"

	"whowrote/core/internal/hashed"
)

// normalise describes the statement in hand. Its shape is a hash of a bag: of its operators, its numbers
// and the parts that its names play. So names, types, messages, grouping brackets, the order of
// operands and the kind of branch or loop change nothing.
func (z *parser) normalise(s *statement, mayDeclare bool) {
	tokens := z.tokens
	if mayDeclare {
		for z.declaring && len(tokens) > 0 && tokens[0].class == operator { // the rest of a pointer's type
			tokens = tokens[1:]
		}
		tokens = withoutType(tokens)
		z.declaring = z.declaring || len(tokens) < len(z.tokens)
	}
	tokens, assigned := expanded(tokens)
	s.firstUse = int32(len(z.uses))
	var bag uint64
	size, indexing := 0, 0
	for i, t := range tokens {
		switch t.class {
		case name, text:
			part := partOf(tokens, i, i < assigned, indexing > 0)
			if t.class == text {
				bag += hashed.Mix(1, uint64(part))
				break
			}
			if i > 0 && tokens[i-1].class == member {
				t.key++ // a field is not the variable of its name
			}
			if i+1 < len(tokens) && tokens[i+1].key == openRound {
				s.calls += t.key
			}
			z.addUse(s, t.key, part)
		case opener, closer, filler, assign, comma:
			switch t.key {
			case openSquare:
				indexing++
			case closeSquare:
				indexing--
			}
			continue
		default:
			bag += hashed.Mix(2, uint64(t.key))
		}
		size++
	}
	s.endUse = int32(len(z.uses))
	for _, u := range z.usesOf(s) {
		bag += hashed.Mix(1, uint64(u.part))
	}
	hasBracket := slices.Contains(tokens, token{openRound, opener})
	s.shape = hashed.Key(bag)
	s.isStep = assigned == 1 && size == 4 && len(z.usesOf(s)) == 1 && slices.Contains(tokens, token{one, number})
	s.isBare = size == 0 || z.declaring && assigned < 0 && !hasBracket

	s.subject = -1
	switch {
	case z.isHead || size == 0 || tokens[0].class != name:
	case assigned == 1 && s.calls == 0, s.isBare:
		s.subject = z.usesOf(s)[0].name
	case len(tokens) == 4 && tokens[1].key == openRound && tokens[2].class == name:
		s.subject = z.uses[s.endUse-1].name
	}
}

// partOf hashes the part that the ith token plays: whether it is set, an index, a field, called or indexed.
func partOf(tokens []token, i int, isTarget, isIndex bool) uint32 {
	var part uint64
	for _, holds := range []bool{true, isTarget, isIndex, i > 0 && tokens[i-1].class == member} {
		if part <<= 1; holds {
			part++
		}
	}
	if i+1 < len(tokens) && tokens[i+1].class == opener {
		part += uint64(tokens[i+1].key) << 4
	}
	return hashed.Key(part)
}

// addUse adds to the part that a name plays in a statement.
func (z *parser) addUse(s *statement, key, part uint32) {
	n, _ := z.numbers.Number(key)
	for i := int(s.firstUse); i < len(z.uses); i++ {
		if z.uses[i].name == int32(n) {
			z.uses[i].part += part
			return
		}
	}
	z.uses = append(z.uses, use{int32(n), part})
}

// withoutType drops what stands before a declared name, so that "int n = 0" is "n = 0".
func withoutType(tokens []token) []token {
	declared, angles := 0, 0
	for i, t := range tokens {
		isEmptyIndex := t.key == closeSquare || t.key == openSquare && i+1 < len(tokens) && tokens[i+1].key == closeSquare
		switch {
		case t.class == name:
			if i > 0 && tokens[i-1].class != member && angles%2 == 0 { // after a single angle it is a comparison
				declared = i
			}
		case i > 0 && t == token{less, operator}:
			angles++
		case i == 0 || !isEmptyIndex && t.key != scope && t != token{star, operator} && t != token{ampersand, operator}:
			return tokens[declared:]
		}
	}
	return tokens[declared:]
}

// expanded spells "n++" and "n += 1" as "n = n + 1", in some order. It returns the place of the "=", or -1.
func expanded(tokens []token) (_ []token, at int) {
	if n := len(tokens); n > 1 && !slices.ContainsFunc(tokens, isAssignment) {
		if tokens[0].class == step {
			tokens = append(tokens[1:], tokens[0])
		}
		if tokens[n-1].class == step {
			tokens[n-1].class = update
			tokens = append(tokens, token{one, number})
		}
	}
	at = slices.IndexFunc(tokens, isAssignment)
	if at >= 0 && tokens[at].class == update {
		tokens = append(append(tokens, token{tokens[at].key, operator}), tokens[:at]...)
		tokens[at] = token{class: assign}
	}
	return tokens, at
}

func isAssignment(t token) bool { return t.class >= assign }

// markIdle finds dead code, as inserted junk is: the statements that only set or
// pass on a variable which no other statement reads.
func (p *program) markIdle() {
	isRead := make([]bool, p.names)
	for i := range p.statements {
		s := &p.statements[i]
		for _, u := range p.usesOf(s) {
			isRead[u.name] = isRead[u.name] || u.name != s.subject
		}
	}
	for i := range p.statements {
		s := &p.statements[i]
		s.isIdle = s.subject >= 0 && !isRead[s.subject]
	}
}

package copies

import (
	"slices"
	"strings"

	"whowrote/core/internal/hashed"
	"whowrote/core/source"
)

// A work has fingerprints in several views, because each disguise spares some.
const (
	wording  = iota // runs of tokens, whatever their names
	flow            // what its statements do, and in what order each variable meets them
	layout          // its statements with their spacing
	literals        // its strings, numbers and comments
	views
)

// prints are a work's distinct fingerprints in one view, in the order of its text.
type prints struct {
	own []uint32
	// A latent one counts only where the other work has it as its own. Those of carried-over code are latent.
	latent []uint32
	given  []uint32 // of starter code: they count for nobody
}

func (p *prints) add(hash uint64, role source.Role) {
	list := &p.own
	if role&source.Given != 0 {
		list = &p.given
	} else if role&source.Carried != 0 {
		list = &p.latent
	}
	*list = append(*list, hashed.Key(hash))
}

// printer holds the memory that fingerprint reuses.
type printer struct {
	parser
	prints    [views]prints
	seen      hashed.Table
	variables []variable // by name
	inScope   []int32    // the names that the function in hand uses
	window    []word
}

func (z *printer) fingerprint(p *program) [views]prints {
	for view, old := range z.prints {
		z.prints[view] = prints{old.own[:0], old.latent[:0], old.given[:0]}
	}
	z.variables = append(z.variables[:0], make([]variable, p.names)...)
	z.seen.Reset()
	for i := range p.statements {
		s := &p.statements[i]
		if i > 0 && s.file != p.statements[i-1].file {
			z.addRuns()
		}
		if s.opensScope {
			z.closeScope()
		}
		if s.isIdle {
			continue
		}
		z.prints[layout].add(hashed.Mix(spacing(p.files[s.file], s), uint64(s.shape)), s.role)
		if s.role&source.Preamble == 0 {
			z.addWords(p.units(s))
			z.addFlow(s, p.usesOf(s))
		}
	}
	z.addRuns()
	z.closeScope()
	for _, file := range p.files {
		for _, u := range file.Units {
			if u.Kind != source.Word && u.Kind != source.Mark && u.Role&source.Signature == 0 {
				z.prints[literals].add(uint64(u.Key), u.Role)
			}
		}
	}
	return z.distinct()
}

// distinct returns the fingerprints in hand, each once, in memory of their own.
func (z *printer) distinct() (all [views]prints) {
	z.seen.Reset()
	unseen := func(keys []uint32) []uint32 {
		return slices.Clone(slices.DeleteFunc(keys, func(key uint32) bool {
			_, isNew := z.seen.Number(key)
			return !isNew
		}))
	}
	for view, p := range z.prints {
		all[view] = prints{given: unseen(p.given), latent: unseen(p.latent), own: unseen(p.own)}
	}
	return all
}

// spacing hashes a statement's indentation, its inner spaces, and the space before its brace.
func spacing(file *source.Text, s *statement) (hash uint64) {
	end := int(s.to)
	if end < len(file.Units) && file.Units[end].Key == openBrace {
		end++
	}
	for i := int(s.from); i < end; i++ {
		gap := file.Gap(i)
		if file.Units[i].StartsLine {
			gap = gap[max(0, strings.LastIndexByte(gap, '\n')):]
		}
		hash = hash*31 + source.Hash(gap)
	}
	return hash
}

// variable is what a function has done with a name so far.
type variable struct {
	all    occurrence    // the sum of its uses, with the roles that all of them have
	latest [3]occurrence // its last uses, the latest first
}

type occurrence struct {
	hash uint64
	role source.Role
}

// addFlow takes a statement's shape, and pairs it with the last ones that use each of its names: an
// approximation of def-use chains, which inserted and moved statements mostly leave whole. Pairs have no
// order, and the farther ones are latent, so that a pair is still found after its statements were moved apart.
func (z *printer) addFlow(s *statement, uses []use) {
	if s.isBare {
		return
	}
	p := &z.prints[flow]
	for _, u := range uses {
		v, now := &z.variables[u.name], occurrence{hashed.Mix(uint64(u.part), uint64(s.shape)), s.role}
		if v.all.hash == 0 {
			v.all.role, z.inScope = s.role, append(z.inScope, u.name)
		}
		v.all = occurrence{v.all.hash + now.hash, v.all.role & s.role}
		if s.isStep {
			continue
		}
		for distance, before := range v.latest {
			role := s.role & before.role
			if distance > 0 {
				role |= source.Carried
			}
			if before.hash != 0 {
				p.add(now.hash+before.hash, role)
			}
		}
		v.latest = [3]occurrence{now, v.latest[0], v.latest[1]}
	}
	if !s.isStep {
		p.add(hashed.Mix(0, uint64(s.shape)), s.role)
		p.add(hashed.Mix(uint64(s.calls)+1, uint64(s.shape)), s.role)
	}
}

// closeScope takes all that a function does with each name, in no order: the name's Weisfeiler-Leman colour.
func (z *printer) closeScope() {
	for _, name := range z.inScope {
		all := z.variables[name].all
		z.prints[flow].add(hashed.Mix(1, all.hash), all.role)
		z.prints[flow].add(hashed.Mix(2, all.hash), all.role) // it counts double
		z.variables[name] = variable{}
	}
	z.inScope = z.inScope[:0]
}

// word is a token of a run.
type word struct {
	key  uint32 // 0 for a name or a string
	back uint32 // for those, the distance to its last use, or 0
	role source.Role
}

// addWords appends the units that a formatter neither adds nor removes.
func (z *printer) addWords(units []source.Unit) {
	for i, u := range units {
		w := word{key: u.Key, role: u.Role}
		switch {
		case u.Kind == source.Comment, u.Kind == source.String && i > 0 && units[i-1].Kind == source.String:
			continue
		case u.Kind == source.Word || u.Kind == source.String:
			n, isNew := z.seen.Number(u.Key)
			lastUse := &z.seen.Counts[n].Texts // the table counts no texts here
			if w.key = 0; !isNew {
				w.back = uint32(len(z.window)) - *lastUse
			}
			*lastUse = uint32(len(z.window))
		case u.Key == twoAngles: // "> >" closes two templates just as well
			w.key = closeAngle
			z.window = append(z.window, w)
		case slices.Contains(separators[:], u.Key):
			continue
		}
		z.window = append(z.window, w)
	}
}

var (
	closeAngle, twoAngles = source.KeyOf(">"), source.KeyOf(">>")
	separators            = [...]uint32{source.KeyOf(","), source.KeyOf(";"), source.KeyOf("'"), source.KeyOf(`\`)}
)

// addRuns hashes the runs of a file's words, with each name replaced by the distance to its last use
// in the run: the prev encoding of parameterised matching (Baker, 1993). It keeps half of the hashes.
func (z *printer) addRuns() {
	const run = 14
	for i := 0; i+run <= len(z.window); i++ {
		words := (*[run]word)(z.window[i:])
		var hash uint64
		for k, w := range words {
			hash = hash*source.HashPrime + uint64(w.key+w.back*hashed.Less(w.back, uint32(k+1))) + 1
		}
		if hashed.Key(hash)>>31 == 0 {
			z.prints[wording].add(hash, words[0].role&words[run/2].role&words[run-1].role)
		}
	}
	z.window = z.window[:0]
	z.seen.Reset()
}

package habit

import (
	"slices"
	"strings"

	"whowrote/core/source"
)

// token is a unit of code, with what patterns ask about it.
type token struct {
	key        uint32
	start, end int32
	closer     int32 // the token that closes this bracket, or 0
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
	commented
	broken // a line break
	ended  // one that ends a statement in place of a semicolon
	apart  // one beside an import or a directive
	anyGap = 1<<iota - 1
)

var (
	keyBrace, keyCloseBrace, keySemicolon = source.KeyOf("{"), source.KeyOf("}"), source.KeyOf(";")
	keyDot, keyLess, keyDollar            = source.KeyOf("."), source.KeyOf("<"), source.KeyOf("$")
	keyThis, keyQuestion                  = source.KeyOf("this"), source.KeyOf("?")
)

// readCode lists the units but the comments, between two edges. A stretch of markup is one token, and so is PHP's $name.
func (o *observer) readCode() {
	edge := token{symbol: -1, class: stop | end | leads, gap: ended}
	o.code = append(slices.Grow(o.code, len(o.Units)+2), edge)
	var r reader
	for i := range o.Units {
		u, last := &o.Units[i], &o.code[len(o.code)-1]
		if u.Kind == source.Comment || u.Start < last.end {
			r.afterComment = u.Start >= last.end
			continue
		}
		t := &o.code[:len(o.code)+1][len(o.code)] // filled in place: a copy would be slower
		o.read(t, i, last)
		o.place(t, u, last, &r)
		o.code = o.code[:len(o.code)+1]
	}
	edge.foreign = o.code[len(o.code)-1].foreign
	o.code = append(o.code, edge)
}

// read makes the token that starts with the ith unit.
func (o *observer) read(t *token, i int, last *token) {
	u := &o.Units[i]
	t.start, t.role, t.closer, t.foreign = u.Start, u.Role, 0, last.foreign
	if u.Role&notOwn != 0 {
		t.foreign++
	}
	isName := last.key == keyDot && u.Start == last.end // a member, as in .catch
	if u.Key == keyDollar && o.Language.Name == "PHP" && i+1 < len(o.Units) && o.Units[i+1].Kind == source.Word {
		u, isName = &o.Units[i+1], true
	}
	symbol := o.known.Find(u.Key)
	t.key, t.end, t.symbol, t.class = u.Key, u.End, int16(symbol), classOfKind[u.Kind]
	if symbol >= 0 && o.symbols[symbol].class != 0 {
		t.class = o.symbols[symbol].class
	}
	switch {
	case isName && t.class&keyword != 0 && u.Key != keyThis:
		t.key, t.symbol, t.class = ^u.Key, -1, classOfKind[source.Word]
	case u.Kind == source.Number && o.Text.Text[u.End-1]|0x20 == 'e': // the sign in 1e-9 is no operator
		t.class &^= value
	case o.markupTries > 0 && (u.Key == keyLess || u.Key == keyQuestion):
		if length := o.markupAt(i, last); length > 0 {
			t.key, t.symbol, t.class, t.end = 0, -1, anything, u.Start+int32(length)
		}
	}
}

// reader is what readCode remembers of the tokens behind it.
type reader struct {
	inside                    int32 // the innermost open bracket, or 0
	afterComment, afterHeader bool
}

// place finds a token's gap, whether it starts a statement, and the bracket that it closes.
func (o *observer) place(t *token, u *source.Unit, last *token, r *reader) {
	inBlock := r.inside == 0 || o.Language.Braces && o.code[r.inside].key == keyBrace
	afterMark := inBlock && (last.key == keySemicolon || o.Language.Braces && (last.key == keyBrace || last.key == keyCloseBrace))
	switch {
	case !u.StartsLine && !r.afterComment && len(o.code) > 1:
		t.gap = tight << min(1, u.Start-last.end) // or spaced, without a branch, which would be a coin toss
	case u.StartsLine && (u.Role|last.role)&source.Preamble != 0, len(o.code) == 1:
		t.gap = apart
	case u.StartsLine && o.breaksEnd && inBlock && !afterMark && !r.afterHeader && (last.class|t.class)&joins == 0:
		t.gap = ended
	case u.StartsLine:
		t.gap = broken
	default:
		t.gap = commented
	}
	if t.gap >= ended {
		t.class |= end | leads
	} else if afterMark {
		t.class |= leads
	}
	if t.class&name != 0 && !inBlock && r.inside >= 2 && o.code[r.inside-2].class&defines != 0 {
		t.class |= inSignature
	}
	r.afterComment, r.afterHeader = false, false
	if t.class&closer != 0 && r.inside != 0 {
		o.code[r.inside].closer, r.afterHeader = int32(len(o.code)), o.code[r.inside-1].class&header != 0 && o.Language.Braces
		r.inside, o.open = o.open[len(o.open)-1], o.open[:len(o.open)-1]
	}
	if t.class&opener != 0 {
		o.open, r.inside = append(o.open, r.inside), int32(len(o.code))
	}
}

// markupAt measures the JSX element, or the HTML around PHP, that starts at the ith unit.
func (o *observer) markupAt(i int, last *token) int {
	rest := o.Text.Text[o.Units[i].Start:]
	if o.Language.Name == "PHP" {
		if !strings.HasPrefix(rest, "?>") && (len(o.code) > 1 || !strings.Contains(rest, "<?")) {
			return 0
		}
		html, _, _ := strings.Cut(rest, "<?")
		return len(html)
	}
	if o.Units[i].Key != keyLess || last.class&value != 0 || len(rest) < 2 || !isLetter(rest[1]) && rest[1] != '>' {
		return 0
	}
	depth := 0
	for at := range len(rest) - 1 {
		switch two := rest[at : at+2]; {
		case two == "</" || two == "/>":
			if depth--; depth == 0 {
				return at + 2 + strings.IndexByte(rest[at+1:], '>')
			}
		case two[0] == '<' && (isLetter(two[1]) || two[1] == '>'):
			depth++
		}
	}
	o.markupTries-- // this is a type, and to search the rest for each would take quadratic time
	return 0
}

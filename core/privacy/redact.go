package privacy

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"whowrote/core/source"
)

const (
	hiddenName = "[name]"
	hiddenMail = "[e-mail]"
	hiddenID   = "[id]"
	hiddenNote = "[comment hidden]"
)

// Redact lists the edits that make a text fit to show: they hide its signatures,
// names, addresses and whatever may be an id. Lines keep their numbers.
func (r *Roster) Redact(t *source.Text) (edits Edits) {
	for _, span := range t.Spans(source.Signature) {
		edits = append(edits, Edit{span, hiddenNote + strings.Repeat("\n", strings.Count(t.Text[span.Start:span.End], "\n"))})
	}
	return append(edits, r.edits(t.Text, proseIn(t), r.isOrdinary)...).tidy(t.Text)
}

// Label returns a short text from code, such as a variable's name or a string, without names and ids.
func (r *Roster) Label(text string) string {
	return r.edits(text, everywhere, r.isOrdinary).Apply(text)
}

func everywhere(int) bool { return true }

// edits hides a text's addresses and accounts, and the names and numbers that are not spared.
func (r *Roster) edits(text string, isProse func(at int) bool, isSpared func(hit) bool) Edits {
	mail := slices.DeleteFunc(addresses(text), func(e Edit) bool { return !isProse(e.Start) }) // in code, a@b.T multiplies
	hits := slices.Concat(r.forms.find(text, isProse), r.withSigners(newForms(), text, isProse).find(text, isProse), numbers(text, isProse))
	return slices.Concat(mail, accounts(text), hide(slices.DeleteFunc(hits, isSpared))).tidy(text)
}

// Hide returns a file's text, cleaned and redacted. Its name tells the language.
func (r *Roster) Hide(name, text string) string {
	t := source.Read(name, text)
	return r.Redact(t).Apply(t.Text)
}

// Strip returns a file's text without the roster's own names and ids, and otherwise
// as it is. It costs nothing if all that the roster has are serial numbers or short ids.
func (r *Roster) Strip(name, text string) string {
	text = source.Clean(text)
	isProse := sync.OnceValue(func() func(int) bool { return proseIn(source.Read(name, text)) }) // read only if something is found
	edits := hide(slices.DeleteFunc(r.forms.find(text, func(at int) bool { return isProse()(at) }), r.isOrdinary)).tidy(text)
	for i := range edits {
		edits[i].With = ""
	}
	return edits.Apply(text)
}

func hide(hits []hit) (edits Edits) {
	for _, h := range hits {
		with := hiddenName
		if strings.Trim(h.word, digits) == "" {
			with = hiddenID
		}
		edits = append(edits, Edit{h.Span, with})
	}
	return edits
}

const digits = "0123456789"

// unlisted is the form of a number that no roster gives.
var unlisted = &form{strength: whole}

// numbers finds those that look like a student's, as 20230686 and 2023-0686 do. In code it takes a longer one, and no table of them.
func numbers(text string, isProse func(at int) bool) []hit {
	const most, mostInCode = 12, 3
	var found [settings][]hit
	for end := 0; strings.ContainsAny(text[end:], digits); {
		start := end + strings.IndexAny(text[end:], digits)
		s, least, characters := inCode, 7, digits+".xXabcdefABCDEF" // to pass over fractions and hexadecimal
		if isProse(start) {
			s, least, characters = capitalised, 5, characters+"-"
		}
		end = len(text) - len(strings.TrimLeft(text[start:], characters))
		written := strings.TrimRightFunc(text[start:end], func(r rune) bool { return r < '0' || r > '9' })
		number := strings.ReplaceAll(written, "-", "")
		least += 2 * (len(written) - len(number)) // a range or a date is shorter
		if len(number) >= least && len(number) <= most && strings.Trim(number, digits) == "" && !isConstant(number) {
			found[s] = append(found[s], hit{Span: source.Span{Start: start, End: start + len(written)}, form: unlisted, word: number, setting: s})
		}
	}
	if len(found[inCode]) > mostInCode {
		return found[capitalised]
	}
	return append(found[inCode], found[capitalised]...)
}

// isConstant knows the long numbers that programs are full of: round ones, and those next to a power of two.
func isConstant(number string) bool {
	const mostFigures = 2
	n, _ := strconv.ParseUint(number, 10, 64)
	zeros, nines := strings.Count(number, "0"), strings.Count(number, "9")
	isRound := len(strings.Trim(number, "0")) <= mostFigures || number[0] == '1' && len(number)-zeros <= mostFigures
	return isRound || nines == len(number) || bits.OnesCount64(n) == 1 || n&(n+1) == 0 || strings.Contains("01234567890", number)
}

func inAddress(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("._+-", r)
}

func addresses(text string) (edits Edits) {
	for from := 0; ; {
		at := strings.IndexByte(text[from:], '@')
		if at < 0 {
			return edits
		}
		at += from
		start := from + len(strings.TrimRightFunc(text[from:at], inAddress))
		end := len(text) - len(strings.TrimLeftFunc(text[at+1:], inAddress))
		if start < at && strings.Contains(text[at:end], ".") {
			edits = append(edits, Edit{source.Span{Start: start, End: end}, hiddenMail})
		}
		from = at + 1
	}
}

// accounts finds the logins in home folders, in links to profiles and in TODO(login).
func accounts(text string) (edits Edits) {
	for _, lead := range []string{"/home/", "/Users/", `\Users\`, "github.com/", "gitlab.com/", "linkedin.com/in/", "TODO(", "FIXME("} {
		for _, rest, found := strings.Cut(text, lead); found; _, rest, found = strings.Cut(rest, lead) {
			rest = strings.TrimPrefix(rest, `\`)
			if span := (source.Span{Start: len(text) - len(rest), End: len(text) - len(strings.TrimLeftFunc(rest, inAddress))}); span.Start < span.End {
				edits = append(edits, Edit{span, hiddenName})
			}
		}
	}
	return edits
}

package privacy

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"whowrote/core/source"
)

// spelling is a way to write a name with the letters a to z.
type spelling int

const (
	bare    spelling = iota // Müller is muller, and Шишкин siskin
	spelled                 // mueller and shishkin; and a byte that could not be read is a letter, not a mark
	escaped                 // bare, and the \t of "\tAda" is white space
)

// unread stands for a run of bytes that could not be read, as the accented letters of Windows-1252 cannot.
const unread = '?'

// latin gives each spelling of the letters that are more than a letter of ours with an accent.
var latin = func() map[rune][2]string {
	table := map[rune][2]string{}
	for entry := range strings.FieldsSeq(`ä,a,ae ö,o,oe ü,u,ue å,a,aa ø,o,oe æ,ae œ,oe ß,ss þ,th ð,d đ,d,dj ł,l ı,i ħ,h
		а,a б,b в,v г,g ґ,g д,d ђ,d,dj е,e ё,e,yo є,ie,ye ж,z,zh з,z и,i і,i ї,i,yi й,i,y ј,j к,k л,l љ,lj м,m н,n њ,nj о,o п,p р,r с,s
		т,t ћ,c у,u ф,f х,h,kh ц,c,ts ч,c,ch џ,dz ш,s,sh щ,sc,shch ъ, ы,y ь, э,e ю,iu,yu я,ia,ya
		α,a β,v γ,g δ,d ε,e ζ,z η,i θ,th ι,i κ,k λ,l μ,m ν,n ξ,x ο,o π,p ρ,r σ,s ς,s τ,t υ,y,u φ,f χ,h,ch ψ,ps ω,o`) {
		fields := strings.Split(entry, ",")
		table[[]rune(fields[0])[0]] = [2]string{fields[1], fields[len(fields)-1]}
	}
	return table
}()

// appendLetter appends a letter in lower case, in this spelling. Its accents may follow it as runes of their own.
func (s spelling) appendLetter(dst []byte, letter string) []byte {
	letter = strings.ToLower(norm.NFKC.String(letter))
	first, _ := utf8.DecodeRuneInString(letter)
	if known, found := latin[first]; found {
		return append(dst, known[s%escaped]...)
	}
	for _, r := range norm.NFD.String(letter) {
		if known, found := latin[r]; found {
			dst = append(dst, known[s%escaped]...)
		} else if !unicode.Is(unicode.Mn, r) {
			dst = utf8.AppendRune(dst, r)
		}
	}
	return dst
}

// shape is what sort of character a rune is.
type shape uint8

const (
	other shape = iota
	lower       // or without case
	upper
	digit
	ideograph // of a script that has no spaces to tell where a name starts
)

func (s spelling) shapeOf(r rune) shape {
	switch {
	case r >= 'a' && r <= 'z' || r == utf8.RuneError && s == spelled:
		return lower
	case r >= '0' && r <= '9':
		return digit
	case unicode.IsUpper(r):
		return upper
	case r < utf8.RuneSelf || !unicode.IsLetter(r):
		return other
	case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul):
		return ideograph
	}
	return lower
}

// piece is a word, a number, an ideograph, or one hump of camelCase.
type piece struct {
	source.Span
	from, to int   // in folded.letters
	shape    shape // of its first character
}

// folded is a text's pieces in one spelling.
type folded struct {
	text    string
	letters []byte
	pieces  []piece
}

func (f *folded) of(p piece) []byte { return f.letters[p.from:p.to] }

func (f *folded) words(from, to int) (words []string) {
	for _, p := range f.pieces[from:to] {
		words = append(words, string(f.of(p)))
	}
	return words
}

// gap is what stands before the ith piece, which is not the first.
func (f *folded) gap(i int) string { return f.text[f.pieces[i-1].End:f.pieces[i].Start] }

func (s spelling) fold(text string) *folded {
	const usualPieceBytes = 5
	f := &folded{text, make([]byte, 0, len(text)), make([]piece, 0, len(text)/usualPieceBytes)}
	last := other
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		start, now := at, s.shapeOf(r)
		if s == escaped && r == '\\' && at+1 < len(text) && strings.Contains(escapes, text[at+1:at+2]) {
			size++
		}
		if at += size; now == other {
			last = other
			continue
		}
		next, size := utf8.DecodeRuneInString(text[at:])
		for ; next >= utf8.RuneSelf && (unicode.IsMark(next) || next == r && r == utf8.RuneError && size > 0); next, size = utf8.DecodeRuneInString(text[at:]) {
			at += size
		}
		if r == utf8.RuneError && last == other {
			now = upper // as a name's first letter is
		}
		goesOn := now == last && now != ideograph || now == lower && last == upper
		if !goesOn || now == upper && next != utf8.RuneError && s.shapeOf(next) == lower {
			f.pieces = append(f.pieces, piece{Span: source.Span{Start: start}, from: len(f.letters), shape: now})
		}
		switch {
		case r == utf8.RuneError:
			f.letters = append(f.letters, unread)
		case at-start == 1:
			f.letters = append(f.letters, text[start]|0x20) // digits have that bit already
		default:
			f.letters = s.appendLetter(f.letters, text[start:at])
		}
		p := &f.pieces[len(f.pieces)-1]
		p.End, p.to, last = at, len(f.letters), now
	}
	return f
}

// spellingsOf lists the spellings in which a text may differ.
func spellingsOf(text string) []spelling {
	all := []spelling{bare}
	if strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		all = append(all, spelled)
	}
	if afterEscape.MatchString(text) {
		all = append(all, escaped)
	}
	return all
}

const escapes = "nrt"

var afterEscape = regexp.MustCompile(`\\[` + escapes + `][\pL\pN]`)

package tree

import (
	"archive/zip"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// readable takes a file name that is not UTF-8 for Latin-1, so that distinct names stay distinct.
func readable(name string) string {
	if utf8.ValidString(name) {
		return name
	}
	runes := make([]rune, len(name))
	for i := range runes {
		runes[i] = rune(name[i])
	}
	return string(runes)
}

// Canonical gives a name one form, whichever system wrote it and whatever
// invisible characters came along.
func Canonical(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return name
	}
	parts := strings.FieldsFunc(name, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\u200B' || r == '\uFEFF'
	})
	return norm.NFC.String(strings.Join(parts, " "))
}

// codePage437 is the upper half of the encoding that zip names have unless they
// are UTF-8. x/text's charmap would link forty others into the page with it.
var codePage437 = []rune("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
	"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0")

// entryName reads a name as Windows tools write it too. In Big5, Shift JIS and
// GBK a character's second byte may be a backslash, so one after a first byte
// separates folders only if the zip has such separators and the name is not in pairs.
func entryName(file *zip.File, backslashes bool) string {
	name := file.Name
	if unicode, ok := unicodePath(file); ok {
		name = unicode
	}
	if utf8.ValidString(name) {
		return strings.ReplaceAll(name, `\`, "/")
	}
	decoded, second := make([]rune, len(name)), false
	for i, b := range []byte(name) {
		switch decoded[i] = rune(b); {
		case b >= utf8.RuneSelf:
			decoded[i] = codePage437[b-utf8.RuneSelf]
		case b == '\\' && second && (!backslashes || i+1 < len(name) && (name[i+1] == '\\' || name[i+1] >= utf8.RuneSelf)):
			decoded[i] = '＼'
		case b == '\\':
			decoded[i] = '/'
		}
		second = !second && b >= utf8.RuneSelf
	}
	return string(decoded)
}

// usesBackslashes tells whether a zip separates folders as old Windows tools do.
func usesBackslashes(files []*zip.File) bool {
	return slices.ContainsFunc(files, func(file *zip.File) bool {
		second := false
		for _, b := range []byte(file.Name) {
			if b == '\\' && !second {
				return true
			}
			second = !second && b >= utf8.RuneSelf
		}
		return false
	})
}

// unicodePath reads Info-ZIP's Unicode Path field (APPNOTE.TXT, 4.6.9): a version,
// the checksum of the name that it stands for, and that name in UTF-8.
func unicodePath(file *zip.File) (string, bool) {
	for extra := file.Extra; len(extra) >= 4; {
		id, size := binary.LittleEndian.Uint16(extra), int(binary.LittleEndian.Uint16(extra[2:]))
		if size > len(extra)-4 {
			break
		}
		field := extra[4 : 4+size]
		if id == 0x7075 && size > 5 && field[0] == 1 && binary.LittleEndian.Uint32(field[1:]) == crc32.ChecksumIEEE([]byte(file.Name)) && utf8.Valid(field[5:]) {
			return string(field[5:]), true
		}
		extra = extra[4+size:]
	}
	return "", false
}

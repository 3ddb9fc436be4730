package tree

import (
	"archive/zip"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"
)

// maxDirectorySize is a limit because archive/zip loads a whole directory before its entries can be counted.
const maxDirectorySize = 96 << 20

func (l *Lister) readZip(n *Node, content *io.SectionReader) (entries []*entry, err error) {
	directory := &meteredReader{content, maxDirectorySize, true}
	reader, err := zip.NewReader(directory, content.Size())
	if directory.metered = false; directory.left < 0 {
		l.err = TooManyEntries(n.Path)
	}
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) || !l.hasRoom(n, len(reader.File)) || !listsFirstEntry(content, reader.File) {
		return nil, zip.ErrFormat
	}
	detach, backslashes := n.nesting > 1 && !l.spare(content.Size(), 16*maxSpareFile), slices.ContainsFunc(reader.File, usesBackslashes)
	for i := 0; i < len(reader.File) && l.err == nil; i++ {
		file, name := reader.File[i], entryName(reader.File[i], backslashes)
		e := &entry{stored: path.Clean(name), kind: file.Mode().Type(), size: int64(min(file.UncompressedSize64, 1<<62)), unpack: file.Open}
		if file.Flags&1 != 0 {
			e.unpack = inMemory(nil, Skip{name, ReasonEncrypted})
		}
		if strings.HasSuffix(name, "/") {
			e.kind = fs.ModeDir
		}
		l.admit(n, e, detach)
		entries = append(entries, e)
	}
	return entries, nil
}

// meteredReader fails once it has read its fill.
type meteredReader struct {
	io.ReaderAt
	left    int64
	metered bool
}

func (m *meteredReader) ReadAt(p []byte, offset int64) (int, error) {
	if m.metered {
		if m.left -= int64(len(p)); m.left < 0 {
			return 0, zip.ErrFormat
		}
	}
	return m.ReaderAt.ReadAt(p, offset)
}

// listsFirstEntry tells whether a zip's directory has the entry with which the
// file starts. In a zip that was cut short, the directory that is found may be
// that of a zip inside it.
func listsFirstEntry(content io.ReaderAt, files []*zip.File) bool {
	var header [30]byte // APPNOTE.TXT, 4.3.7
	if _, err := content.ReadAt(header[:], 0); err != nil || string(header[:4]) != "PK\x03\x04" {
		return true // it is empty, or unpacks itself
	}
	start := int64(len(header)) + int64(binary.LittleEndian.Uint16(header[26:])) + int64(binary.LittleEndian.Uint16(header[28:]))
	return slices.ContainsFunc(files, func(file *zip.File) bool {
		offset, err := file.DataOffset()
		return err == nil && offset == start
	})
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

// usesBackslashes tells whether a name separates folders as old Windows tools do.
func usesBackslashes(file *zip.File) bool {
	return strings.Count(entryName(file, false), "/") > strings.Count(file.Name, "/")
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

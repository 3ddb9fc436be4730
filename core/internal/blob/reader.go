package blob

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math"

	"github.com/vmihailenco/msgpack/v5"
)

// maxStrings bounds an array of strings, which takes far more room in memory
// than in the file.
const maxStrings = 1 << 21

// Reader reads the fields of a file. It believes no length that the file
// declares. After the first fault every read gives a zero value, and Close
// returns the fault.
type Reader struct {
	Format int // of the file

	kind     Kind
	document []byte
	rest     *bytes.Reader
	decoder  *msgpack.Decoder
	fields   int // not yet read
	err      error
}

// Open checks and decompresses a file.
func Open(kind Kind, packed []byte) (*Reader, error) {
	document, err := Decompress(packed)
	if err != nil {
		return nil, kind.word(err)
	}
	return OpenDocument(kind, document)
}

// OpenDocument is Open for what Decompress returned.
func OpenDocument(kind Kind, document []byte) (*Reader, error) {
	r := &Reader{kind: kind, document: document, rest: bytes.NewReader(document)}
	r.decoder = msgpack.NewDecoder(r.rest)
	r.fields = read(r, r.decoder.DecodeArrayLen)
	if r.String() != kind.Magic {
		return nil, kind.word(ErrForeign)
	}
	if r.Format = r.Int(); r.Format > kind.Format {
		return nil, kind.word(ErrNewer)
	}
	r.Check(r.Format > 0, "no format version")
	return r, kind.word(r.err)
}

// Check records a fault unless ok holds, and says whether all is well so far.
func (r *Reader) Check(ok bool, fault string) bool {
	if !ok && r.err == nil {
		r.err = damaged(errors.New(fault))
	}
	return r.err == nil
}

// Close returns the first fault, or one if the file holds more than was read.
func (r *Reader) Close() error {
	r.Check(r.fields == 0 && r.rest.Len() == 0, "wrong number of fields")
	return r.kind.word(r.err)
}

func read[T any](r *Reader, decode func() (T, error)) (value T) {
	if r.err != nil {
		return value
	}
	decoded, err := decode()
	if err != nil {
		r.err = damaged(err)
		return value
	}
	return decoded
}

func field[T any](r *Reader, decode func() (T, error)) T {
	r.fields--
	return read(r, decode)
}

// take is the one way to a run of the document's bytes. It copies nothing.
func (r *Reader) take(n int) []byte {
	if !r.Check(n >= 0 && n <= r.rest.Len(), "a field is longer than the file") {
		return nil
	}
	end := read(r, func() (int64, error) { return r.rest.Seek(int64(n), io.SeekCurrent) })
	return r.document[int(end)-n : end : end]
}

// Int reads an integer that is not negative.
func (r *Reader) Int() int {
	n := field(r, r.decoder.DecodeInt64)
	if !r.Check(n >= 0 && n <= math.MaxInt32, "a number is out of range") {
		return 0
	}
	return int(n)
}

// Bool reads a truth value.
func (r *Reader) Bool() bool { return field(r, r.decoder.DecodeBool) }

// Float reads a number small enough for arithmetic on it to stay finite.
func (r *Reader) Float() float64 {
	x := field(r, r.decoder.DecodeFloat64)
	r.Check(math.Abs(x) <= 1e12, "a number is out of range")
	return x
}

// Bytes reads a bin.
func (r *Reader) Bytes() []byte { return r.take(field(r, r.decoder.DecodeBytesLen)) }

// String reads a string.
func (r *Reader) String() string { return string(r.Bytes()) }

// Strings reads an array of strings.
func (r *Reader) Strings() []string {
	n := field(r, r.decoder.DecodeArrayLen)
	if !r.Check(n >= 0 && n <= min(r.rest.Len(), maxStrings), "a list is longer than the file") {
		return nil
	}
	list := make([]string, n)
	for i := range list {
		list[i] = string(r.take(read(r, r.decoder.DecodeBytesLen)))
	}
	return list
}

// List reads a count, and then so many items, each of at least one field.
func List[T any](r *Reader, item func() T) (list []T) {
	n := r.Int()
	r.Check(n <= min(r.fields, maxStrings), "a list is longer than the file")
	for ; n > 0 && r.err == nil; n-- {
		list = append(list, item())
	}
	return list
}

// Uints reads a bin of n varints. The slice has room for one more.
func (r *Reader) Uints(n int) []uint32 {
	b := r.Bytes()
	if !r.Check(n <= len(b), "a column is too short") {
		return nil
	}
	list := make([]uint32, n, n+1)
	at := 0
	for i := range list {
		value, size := binary.Uvarint(b[at:])
		if size <= 0 || value > math.MaxUint32 {
			r.Check(false, "a column holds a bad number")
			return nil
		}
		list[i], at = uint32(value), at+size
	}
	r.Check(at == len(b), "a column is too long")
	return list
}

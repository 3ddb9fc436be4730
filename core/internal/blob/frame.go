// Package blob is the container of models and courses: one zstd frame, with its
// content size and a checksum, around one msgpack array.
//
//	[magic, format version, field, field, ...]
//
// Fields are integers, floats, strings, arrays of strings and bins, read back
// in the order in which they were written. docs/model-format.md and docs/course-format.md list them.
package blob

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/klauspost/compress/zstd"
)

// Kind is a kind of file.
type Kind struct {
	Magic  string // its first field
	Format int    // the version of its fields' layout that is written; older ones are read too
	Noun   string // what errors call it, if not a model
	Quick  bool   // it is rewritten often, so packing it fast matters more than its size
}

// worded is one of the errors below, about another kind of file.
type worded struct {
	error
	noun string
}

func (w worded) Error() string { return strings.Replace(w.error.Error(), "model", w.noun, 1) }
func (w worded) Unwrap() error { return w.error }

func (k Kind) word(err error) error {
	if err == nil || k.Noun == "" {
		return err
	}
	return worded{err, k.Noun}
}

// Model is the kind of a trained model's file.
var Model = Kind{Magic: "whowrote", Format: 4}

const (
	// MaxPacked is the most bytes that a file may have.
	MaxPacked = 256 << 20
	// MaxUnpacked is the most that it may decompress to.
	MaxUnpacked = 512 << 20

	window = 8 << 20
)

// The reasons why a file does not open.
var (
	ErrForeign  = errors.New("not a whowrote model")
	ErrDamaged  = errors.New("the model file is damaged")
	ErrNewer    = errors.New("the model was made by a newer whowrote")
	ErrTooLarge = fmt.Errorf("the model is too large: the limit is %d MiB, or %d MiB unpacked", MaxPacked>>20, MaxUnpacked>>20)
)

func compress(document []byte, quick bool) ([]byte, error) {
	if len(document) > MaxUnpacked {
		return nil, ErrTooLarge
	}
	level := zstd.SpeedBestCompression
	if quick {
		level = zstd.SpeedFastest
	} else if len(document) < 1<<20 {
		level = zstd.SpeedDefault // the best level's tables take longer to set up than they are worth
	}
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(window),
		zstd.WithEncoderLevel(level), zstd.WithSingleSegment(len(document) <= window))
	if err != nil {
		return nil, err
	}
	packed := encoder.EncodeAll(document, nil)
	if len(packed) > MaxPacked {
		return nil, ErrTooLarge
	}
	return packed, nil
}

// Decompress returns the msgpack document of a file.
func Decompress(packed []byte) ([]byte, error) {
	if len(packed) > MaxPacked {
		return nil, ErrTooLarge
	}
	if !bytes.HasPrefix(packed, []byte("\x28\xb5\x2f\xfd")) {
		return nil, ErrForeign
	}
	var header zstd.Header
	if err := header.Decode(packed); err != nil {
		return nil, damaged(err)
	}
	if !header.HasCheckSum || !header.HasFCS {
		return nil, ErrForeign
	}
	size := header.FrameContentSize
	if size > MaxUnpacked {
		return nil, ErrTooLarge
	}
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(window),
		zstd.WithDecoderMaxMemory(MaxUnpacked), zstd.WithDecodeAllCapLimit(true))
	if err != nil {
		return nil, err
	}
	defer decoder.Close()
	if size > window+16*uint64(len(packed)) {
		// Models seldom shrink this much, so see the bytes before allocating for them.
		if err := decoder.Reset(bytes.NewReader(packed)); err != nil {
			return nil, damaged(err)
		}
		if _, err := io.CopyN(io.Discard, decoder, int64(size)); err != nil {
			return nil, damaged(err)
		}
		_ = decoder.Reset(nil) // ends the stream, which DecodeAll would wait for; it cannot fail
	}
	const slack = 16 // lets zstd copy in whole words
	document, err := decoder.DecodeAll(packed, make([]byte, 0, size+slack))
	if err != nil {
		return nil, damaged(err)
	}
	const unusedFlag = 0x10 // the one bit of a frame that neither zstd nor the checksum looks at
	if len(document) != int(size) || packed[4]&unusedFlag != 0 {
		return nil, ErrDamaged
	}
	return document, nil
}

func damaged(cause error) error { return fmt.Errorf("%w (%w)", ErrDamaged, cause) }

package feature

import (
	"math"
	"math/bits"
	"slices"

	"whowrote/core/internal/blob"
	"whowrote/core/internal/hashed"
)

// Vocabulary numbers a set of keys in their order.
type Vocabulary struct {
	keys  []uint32 // rising, then a sentinel
	first []entry  // by a key's top bits, the first that is not below them
	shift uint
}

type entry struct{ key, id uint32 }

// NewVocabulary takes over keys, which must rise strictly.
func NewVocabulary(keys []uint32) *Vocabulary {
	width := max(bits.Len(uint(len(keys))), 12)
	v := &Vocabulary{keys: append(keys, math.MaxUint32), first: make([]entry, 1<<width), shift: uint(32 - width)}
	for _, key := range keys {
		v.first[key>>v.shift].id++
	}
	id := uint32(0)
	for i, count := range v.first {
		v.first[i], id = entry{v.keys[id], id}, id+count.id
	}
	return v
}

// Len is the number of keys.
func (v *Vocabulary) Len() int { return len(v.keys) - 1 }

// Keys lists the keys by id.
func (v *Vocabulary) Keys() []uint32 { return v.keys[:v.Len()] }

// Find returns a key's id.
func (v *Vocabulary) Find(key uint32) (id int, ok bool) {
	at := v.first[key>>(v.shift&31)].id
	for v.keys[at] < key {
		at++
	}
	return int(at), v.keys[at] == key && int(at) < v.Len()
}

// holds is 1 if a key is in the vocabulary, and else 0. It seldom takes a branch if there are few.
func (v *Vocabulary) holds(key uint32) uint32 {
	e := v.first[key>>(v.shift&31)]
	for e.key < key {
		e = entry{v.keys[e.id+1], e.id + 1}
	}
	return hashed.Less(e.key^key, 1)
}

// Replace puts each key's id in its place, or Len for an unknown key. It returns how many were known.
func (v *Vocabulary) Replace(keys []uint32) (known int) {
	var b batch
	for some := range slices.Chunk(keys, batchSize) {
		b.gather(some, v.first, v.shift)
		open, hits := b.settle(some, uint32(v.Len()))
		for known += hits; open > 0; known += hits {
			open, hits = b.advance(some, open, v.keys)
		}
	}
	return known
}

const batchSize = 512

// batch looks keys up in short loops with no branch on an answer, so that the cache misses overlap.
type batch struct {
	entries [batchSize]entry  // by key, the entry to compare it with; then the key itself and that id
	open    [batchSize]uint32 // the keys that lie beyond that
}

//go:noinline
func (b *batch) gather(keys []uint32, first []entry, shift uint) {
	entries := b.entries[:len(keys)]
	for i, key := range keys {
		entries[i] = first[key>>(shift&31)]
	}
}

//go:noinline
func (b *batch) settle(keys []uint32, unknown uint32) (open uint32, hits int) {
	entries := b.entries[:len(keys)]
	for i, key := range keys {
		e, id := &entries[i], unknown
		if found := e.id; e.key == key {
			id = found
		}
		b.open[open%batchSize] = uint32(i)
		open, hits = open+hashed.Less(e.key, key), hits+int(hashed.Less(id, unknown))
		keys[i], e.key = id, key
	}
	return open, hits
}

//go:noinline
func (b *batch) advance(ids []uint32, count uint32, keys []uint32) (open uint32, hits int) {
	unknown := uint32(len(keys) - 1)
	for _, i := range b.open[:count] {
		e, id := &b.entries[i%batchSize], unknown
		e.id++
		next := keys[e.id]
		if found := e.id; next == e.key {
			id = found
		}
		ids[i], b.open[open%batchSize] = id, i
		open, hits = open+hashed.Less(next, e.key), hits+int(hashed.Less(id, unknown))
	}
	return open, hits
}

// VocabularyOf holds every feature of the texts.
func VocabularyOf(extractor Extractor, texts []string) *Vocabulary {
	var set Set
	var keys []uint32
	for _, text := range texts {
		extractor.Extract(&set, text)
		keys = append(keys, set.Keys...)
	}
	slices.Sort(keys)
	return NewVocabulary(slices.Compact(keys))
}

// Write stores the gaps between keys. A gap's low byte is noise, so it has a
// column of its own and leaves the rest to compress.
func (v *Vocabulary) Write(w *blob.Writer) {
	low, high, previous := make([]byte, v.Len()), make([]uint32, v.Len()), uint32(0)
	for i, key := range v.Keys() {
		low[i], high[i], previous = byte(key-previous), (key-previous)>>8, key
	}
	w.Bytes(low)
	w.Uints(high)
}

// maxKeys is far above what a model within blob's limits needs.
const maxKeys = 1 << 25

// ReadVocabulary reads what Write wrote.
func ReadVocabulary(r *blob.Reader) *Vocabulary {
	low := r.Bytes()
	r.Check(len(low) <= maxKeys, "too many features")
	keys, key := r.Uints(len(low)), uint64(0)
	for i, high := range keys {
		gap := uint64(high)<<8 | uint64(low[i])
		if key += gap; key > math.MaxUint32 || gap == 0 && i > 0 {
			r.Check(false, "the features are out of order")
			return NewVocabulary(nil)
		}
		keys[i] = uint32(key)
	}
	return NewVocabulary(keys)
}

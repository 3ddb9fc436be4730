package feature

import (
	"math"
	"slices"

	"whowrote/core/internal/blob"
	"whowrote/core/internal/hashed"
)

// Vocabulary numbers a set of keys in their order.
type Vocabulary struct {
	keys  []uint32 // rising, then a sentinel
	first buckets
}

// buckets cut the range of keys into equal parts, and hold the id of the first key that is not below each.
type buckets []uint32

func (b buckets) of(key uint32) *uint32 { return &b[uint64(key)*uint64(len(b))>>32] }

// NewVocabulary takes over keys, which must rise strictly.
func NewVocabulary(keys []uint32) *Vocabulary {
	v := &Vocabulary{keys: append(keys, math.MaxUint32), first: make(buckets, 2*len(keys)+4096)}
	for _, key := range keys {
		*v.first.of(key)++
	}
	id := uint32(0)
	for i, count := range v.first {
		v.first[i], id = id, id+count
	}
	return v
}

// Len is the number of keys.
func (v *Vocabulary) Len() int { return len(v.keys) - 1 }

// Keys lists the keys by id.
func (v *Vocabulary) Keys() []uint32 { return v.keys[:v.Len()] }

// Find returns a key's id.
func (v *Vocabulary) Find(key uint32) (id int, ok bool) {
	at := *v.first.of(key)
	for v.keys[at] < key {
		at++
	}
	return int(at), v.keys[at] == key && int(at) < v.Len()
}

// holds is 1 if a key is in the vocabulary, and else 0. It seldom takes a branch if there are few.
func (v *Vocabulary) holds(key uint32) uint32 {
	at := *v.first.of(key)
	for v.keys[at] < key {
		at++
	}
	return hashed.Less(v.keys[at]^key, 1)
}

// Replace puts each key's id in its place, or Len for an unknown key. It returns how many were known.
// Its short loops seldom branch on an answer, so that their cache misses overlap.
func (v *Vocabulary) Replace(keys []uint32) (known int) {
	var ids [512]uint32
	for some := range slices.Chunk(keys, len(ids)) {
		v.estimate(ids[:len(some)], some)
		known += v.settle(some, ids[:len(some)])
	}
	return known
}

// estimate gives each key the first or the second id of its bucket.
//
//go:noinline
func (v *Vocabulary) estimate(ids, keys []uint32) {
	first, all := v.first, v.keys
	for i, key := range keys[:len(ids)] {
		id := *first.of(key)
		ids[i] = id + hashed.Less(all[id], key)
	}
}

//go:noinline
func (v *Vocabulary) settle(keys, ids []uint32) (known int) {
	all, unknown := v.keys, uint32(v.Len())
	for i, key := range keys[:len(ids)] {
		id := ids[i]
		for all[id] < key {
			id++
		}
		if all[id] != key {
			id = unknown
		}
		keys[i], known = id, known+int(hashed.Less(id, unknown))
	}
	return known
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

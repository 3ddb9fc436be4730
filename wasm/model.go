//go:build js && wasm

package main

import (
	"bytes"
	"encoding/binary"
	"math"
	"runtime"
	"runtime/debug"

	"whowrote/core"
)

// model is the worker's one model. The page starts another worker for another.
var model *core.Model

func init() {
	handle("load", load)
	handle("info", func(*request, none) (core.Info, error) { return model.Info(), nil })
	handle("identify", identify)
	handle("explain", explain)
}

type textName struct {
	Name string `json:"name,omitempty"` // of the text's file, which may give its language
}

// identify takes the text as its input.
func identify(r *request, args textName) (core.Result, error) {
	return model.IdentifyFile(args.Name, r.text()), nil
}

// explain takes the text as its input, and sends the spans as its bytes.
func explain(r *request, args struct {
	textName
	Rival string `json:"rival,omitempty"` // the runner-up if empty
}) (core.Evidence, error) {
	evidence, err := model.ExplainFile(args.Name, r.text(), args.Rival)
	r.output, evidence.Spans = packShares(evidence.Spans), nil
	return evidence, err
}

// load takes the parts of a model file as its inputs.
func load(r *request, _ none) (_ none, err error) {
	packed := r.inputs[0]
	if len(r.inputs) > 1 {
		packed = bytes.Join(r.inputs, nil)
	}
	r.inputs = nil
	usual, large := debug.SetGCPercent(-1), len(packed) > 6<<20
	defer func() { debug.SetGCPercent(usual) }()
	document, err := core.Unpack(packed)
	if err != nil {
		return nil, err
	}
	// Wasm memory never shrinks, so a large model takes the packed file's room, and then
	// leaves little for garbage. With a small one, collecting would only delay the first answer.
	if large {
		runtime.GC()
		usual = 1
	}
	model, err = core.LoadUnpacked(document)
	return nil, err
}

// packShares writes the table that web/engine/shares.ts reads. A float32
// holds offsets exactly up to 16 MB, far past the largest text.
func packShares(shares []core.Share) []byte {
	table := make([]byte, 0, 16*len(shares))
	for _, s := range shares {
		fields := [4]float32{float32(s.Start), float32(s.End), float32(s.Share)}
		if s.Template {
			fields[3] = 1
		}
		for _, field := range fields {
			table = binary.LittleEndian.AppendUint32(table, math.Float32bits(field))
		}
	}
	return table
}

//go:build js && wasm && !lean

package main

import (
	"whowrote/core/style"
	"whowrote/web/demo"
)

// styleModel is the built-in style model, once the page has sent it.
var styleModel *style.Model

func init() { handle("loadStyle", loadStyle) }

// loadStyle takes the style model's file as its input.
func loadStyle(r *request, _ none) (_ none, err error) {
	styleModel, err = style.Load(r.inputs[0])
	if err == nil {
		styleModel.SetSynthetic(demo.Files())
	}
	return nil, err
}

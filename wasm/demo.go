//go:build js && wasm && !lean

package main

import (
	"whowrote/core"
	"whowrote/core/audit"
	"whowrote/core/course"
	"whowrote/web/demo"
)

type demoClass struct {
	Files   map[string]string `json:"files"`
	Planted string            `json:"planted"`
	Claimed string            `json:"claimed"`
	Writer  string            `json:"writer"`
}

// demoFlags is what the audit makes of the synthetic class.
type demoFlags struct {
	Flagged     []string `json:"flagged"`
	Submissions int      `json:"submissions"`
}

func init() {
	handle("demo", func(*request, none) (demoClass, error) {
		class := demoClass{map[string]string{}, demo.PlantedPath, demo.Claimed, demo.Writer}
		for path, data := range demo.Files() {
			class.Files[path] = string(data)
		}
		return class, nil
	})
	handle("trainDemo", func(_ *request, args struct{ Method core.Method }) (none, error) {
		earlier, err := demo.Earlier()
		if err == nil {
			model, err = core.Train(earlier, core.Options{Method: args.Method, WithSources: true})
		}
		return nil, err
	})
	handle("auditDemo", func(*request, none) (flags demoFlags, err error) {
		c, err := demo.Course()
		if err != nil {
			return flags, err
		}
		c.Judge(audit.Options{Model: styleModel}, "")
		result, err := c.Term(course.View{})
		if err != nil {
			return flags, err
		}
		for _, row := range result.Flagged() {
			flags.Flagged = append(flags.Flagged, result.Rows[row].File)
		}
		flags.Submissions = len(result.Rows)
		return flags, nil
	})
}

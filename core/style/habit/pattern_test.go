package habit

import (
	"os"
	"slices"
	"strings"
	"testing"

	"whowrote/core/source"
)

func TestTheTablesAreWellFormed(t *testing.T) {
	ids := map[string]bool{}
	for h := range Count {
		if ids[h.ID()] || h.Options() == 0 || h.Options() > MostOptions {
			t.Errorf("%s is there twice, or has %d options", h.ID(), h.Options())
		}
		ids[h.ID()] = true
		for _, option := range definitions[h].options {
			if strings.Count(h.Subject()+option[0], "`")%2 != 0 {
				t.Errorf("%s leaves a backtick open", h.ID())
			}
			for _, text := range option[1:] {
				p := parsePattern(text[strings.IndexByte(text, '\t')+1:], "")
				if p.steps[p.anchor].worth == 0 {
					t.Errorf("%s: %q has no anchor, so it is never tried", h.ID(), text)
				}
				// What is quoted goes into reports, so it must not be anyone's name or words.
				if strings.Contains(option[0], "…") && slices.ContainsFunc(p.steps[p.from:p.to+1], func(s step) bool { return s.classes != 0 || s.action != take }) {
					t.Errorf("%s: %q quotes more than literals", h.ID(), text)
				}
			}
		}
	}
}

func TestEveryOptionHasAnExampleAndANearMiss(t *testing.T) {
	data, err := os.ReadFile("testdata/options.txt")
	if err != nil {
		t.Fatal(err)
	}
	cases, id := map[string][]string{}, ""
	for line := range strings.Lines(string(data)) {
		if line[0] == '\t' {
			cases[id] = append(cases[id], strings.NewReplacer("⏎", "\n", "→", "\t", "␣", " ").Replace(strings.TrimSpace(line)))
		} else {
			id = strings.TrimSpace(line)
		}
	}
	for h := range Count {
		lines := cases[h.ID()]
		if strings.HasPrefix(h.Subject(), "Of the names") {
			for option := range h.Options() {
				lines = append(lines, strings.ReplaceAll(cases["any-name"][option], "NAME", strings.Split(h.Option(option), "`")[1]))
			}
		}
		if len(lines) != h.Options() {
			t.Errorf("%s has %d options and %d cases", h.ID(), h.Options(), len(lines))
			continue
		}
		for option, line := range lines {
			fields := strings.Split(line, " ‖ ")
			for i, code := range fields[1:3] {
				var tally Tally
				if tally.Observe(source.Read("a."+fields[0], code)); (tally[h][option] > 0) != (i == 0) {
					t.Errorf("%s, %s: %d sightings in %q", h.ID(), h.Option(option), tally[h][option], code)
				}
			}
		}
	}
}

func TestTheBuiltInCensusFitsTheTables(t *testing.T) {
	for line := range strings.Lines(usual) {
		fields := strings.Fields(line)
		if len(fields) == 0 || !isLower(line[0]) {
			continue
		}
		if h := named(fields[0]); h < 0 || h.Options() != len(fields)-1 {
			t.Errorf("%q is out of date: run tools/habits", line)
		}
	}
}

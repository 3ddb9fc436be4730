package corpus

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// However the sources are laid out and given, each file is read or skipped, and only once.
func TestNoFileGoesMissing(t *testing.T) {
	names := []string{
		"<user>", "<name>", "hw<w>", "<topic>", "<a>", "src", "submissions", when, "main", "main (1)", "hw<w>-<user>", "<user>_<w><i>",
		"<user>_510<i>_90<w><i>_a", "<name>_<w><i>_assignsubmission_file", "<name>(<user>)", "Lab_<user>_attempt_" + when + "_a", "<i> - <name> - " + when,
	}
	rapid.Check(t, func(t *rapid.T) {
		template := rapid.Custom(func(t *rapid.T) string {
			return strings.Join(rapid.SliceOfN(rapid.SampledFrom(names), 1, 4).Draw(t, "names"), "/") + ".c"
		})
		class := course("12", rapid.SliceOfN(template, 1, 2).Draw(t, "templates")...)
		options := Options{AssignmentFirst: rapid.Bool().Draw(t, "assignment first"), Pattern: rapid.SampledFrom([]string{"", "", "", "{author}_*"}).Draw(t, "pattern")}
		exports, err := ReadExports(class.sources(class.tops()...), options)
		if err != nil {
			return
		}
		reports := map[string]int{}
		for _, c := range exports {
			for _, skip := range c.Skipped {
				reports[skip.Path]++
			}
			for _, s := range c.Submissions {
				for _, file := range s.Files {
					reports[file.Path]++
				}
			}
		}
		for name := range class {
			if reports[name] != 1 {
				t.Fatalf("%s is reported %d times", name, reports[name])
			}
		}
	})
}

func TestAPatternFitsAsALazyExpressionDoes(t *testing.T) {
	text, field := rapid.StringMatching(`[aé_]{1,2}`), rapid.SampledFrom([]string{"*", "{assignment}"})
	rapid.Check(t, func(t *rapid.T) {
		piece := rapid.OneOf(rapid.Just(""), text, rapid.Custom(func(t *rapid.T) string { return "_" + field.Draw(t, "field") + "_" }))
		given, name := piece.Draw(t, "before")+"{author}"+piece.Draw(t, "after"), rapid.StringMatching(`[aé_]{0,9}`).Draw(t, "name")
		expression := strings.NewReplacer("*", ".*?", "{assignment}", ".+?", "{author}", "(.+?)").Replace(given)
		want := regexp.MustCompile("^" + expression + "$").FindStringSubmatch(name)
		p, err := parsePattern(given)
		must(err)
		if got := p[0].match(name, &claim{}); (got == nil) != (want == nil) || got != nil && got.author != want[1] {
			t.Fatalf("got %v, want %q", got, want)
		}
	})
}

package habit

import "strings"

// called is the habit of choosing among some names. What a variable holds does not show, so it does not say.
func called(id string, names ...string) row {
	last := len(names) - 1
	r := row{id, "Of the names `" + strings.Join(names[:last], "`, `") + "` and `" + names[last] + "`", all, once, nil}
	for _, n := range names {
		// Only what is given a value or a type is the writer's to name.
		r.options = append(r.options, []string{"a variable called `" + n + "`",
			"¶ ‹" + n + "› =|:=|+=|++", "let|var|val|const|mut ‹" + n + "› =|:", in(typeLed, "TYPE|>|] ‹"+n+"› =|;|,|["), in(typeLed, "¬. NAME|, ‹"+n+"› =")})
	}
	return r
}

var namingTable = [...]row{
	{"loop-variable", "Counters of loops", cLike + "Python Go Rust Kotlin Swift", each, options{
		{"called `…`", "for ( TYPE|let|var? ‹i|j|k› =", "for (? ‹i|j|k› in range|NUMBER", "for ‹i|j|k› := NUMBER"},
		{"called `_`", "for (? ‹_› in range|NUMBER"},
		{"called something other than `i`, `j` or `k`", "for ( TYPE|let|var? ‹NAME› = NUMBER", "for (? ‹NAME› in range|NUMBER", "for ‹NAME› := NUMBER"}}},
	called("result-name", "res", "result", "ret", "ans", "answer"),
	called("counter-name", "cnt", "count", "counter", "cont", "ctr"),
	called("temporary-name", "tmp", "temp", "aux"),
	called("index-name", "idx", "index", "ind", "pos"),
	called("current-name", "cur", "curr", "current"),
	called("previous-name", "prev", "previous", "pre", "last"),
	called("number-name", "num", "number", "nr"),
	called("total-name", "sum", "total", "tot", "acc"),
	called("array-name", "arr", "array", "lst", "vec"),
	called("flag-name", "flag", "ok", "found", "check"),
	called("maximum-name", "max", "mx", "maxi", "maxx", "best"),
	called("visited-name", "vis", "visited", "seen", "used"),
}

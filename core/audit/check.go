package audit

import (
	"cmp"
	"fmt"
	"slices"

	"whowrote/core/corpus"
	"whowrote/core/hint"
)

// Limits on the known work, the later work and the references together. Run refuses a class past one.
const (
	MaxStudents    = 5_000
	MaxSubmissions = 50_000
	MaxCodeSize    = 256 << 20 // bytes
)

func check(known, later *corpus.Corpus, o Options) error {
	rate, references := cmp.Or(o.FalseAlarmRate, DefaultFalseAlarmRate), o.References
	if !(rate > 0 && rate <= MaxFalseAlarmRate) {
		return hint.With(fmt.Errorf("a false-alarm rate of %g is not between 0 and %g", rate, MaxFalseAlarmRate), "write 2% as 0.02")
	}
	if err := later.CheckNotEmpty(); err != nil {
		return err
	}
	submissions := slices.Concat(known.Submissions, later.Submissions, []corpus.Submission{{Files: references}})
	size := 0
	for _, s := range submissions {
		for _, file := range s.Files {
			size += len(file.Text)
		}
	}
	for _, limit := range []struct {
		n, most int
		what    string
	}{
		{max(len(known.Authors()), len(later.Authors())), MaxStudents, "students"},
		{len(submissions) - 1 + len(references), MaxSubmissions, "submissions"},
		{(size + 1<<20 - 1) >> 20, MaxCodeSize >> 20, "MB of code"},
	} {
		if limit.n > limit.most {
			cause := fmt.Errorf("%d %s are more than an audit's limit of %d", limit.n, limit.what, limit.most)
			return hint.With(cause, "audit the class in sections, or with fewer assignments")
		}
	}
	return nil
}

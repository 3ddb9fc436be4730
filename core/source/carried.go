package source

// Carried-over code is a chain of matching runs, with small edits between them.
// It must be longer than the idioms that people type again and again, which are their style.
const (
	carriedRun   = 20
	carriedGap   = 8
	leastCarried = 80
)

// History is the code of one author's earlier work. Its zero value is empty.
type History struct {
	firstTasks map[uint32]int32 // by run
}

// Add remembers a work for a task, and gives what it takes over from earlier tasks, however
// it is spaced, the role Carried. Tasks are numbered, and added, in the order of time.
func (h *History) Add(work Work, task int) {
	if h.firstTasks == nil {
		h.firstTasks = map[uint32]int32{}
	}
	for _, t := range work {
		var chain []Span // of units
		length, end := 0, carriedRun
		finish := func() {
			if length >= min(leastCarried, len(t.Units)) {
				for _, link := range chain {
					Assign(t.Units[link.Start:link.End], Carried)
				}
			}
			chain, length = chain[:0], 0
		}
		t.Runs(carriedRun, false, func(key uint32, _ []Unit) {
			if first, found := h.firstTasks[key]; !found {
				h.firstTasks[key] = int32(task)
			} else if int(first) < task {
				start := end - carriedRun
				if last := len(chain) - 1; last >= 0 && start > chain[last].End+carriedGap {
					finish()
				} else if last >= 0 {
					start = max(start, chain[last].End)
				}
				chain, length = append(chain, Span{start, end}), length+end-start
			}
			end++
		})
		finish()
	}
}

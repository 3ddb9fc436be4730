package audit

// Summary is all of a result that is not a row. Rows are named by their index in Result.Rows.
type Summary struct {
	FalseAlarmRate float64 `json:"falseAlarmRate"` // as asked, from 0 to 1
	// CatchRate is the self-test: the share of outsiders' work that this very run would flag.
	CatchRate float64 `json:"catchRate"`
	Judged    int     `json:"judged"`
	Unjudged  int     `json:"unjudged"`
	Flagged   int     `json:"flagged"`
	Copied    int     `json:"copied"`
	// ExpectedFalseAlarms is how many flags to expect if every submission is honest.
	ExpectedFalseAlarms float64 `json:"expectedFalseAlarms"`

	// What deserves a look, the strongest first: by what happened, and by student. A course fills these in.
	Incidents []Incident `json:"incidents"`
	Cases     []Case     `json:"cases"`

	Students []Student `json:"students"` // in the order of Result.Students
	Groups   []Group   `json:"groups"`

	Text     string            `json:"text"`     // the figures above in a few plain sentences
	Warnings []string          `json:"warnings"` // what weakens this run, and what to do about it
	Names    map[string]string `json:"names"`    // by id, where an export gives both; see Result.Label
}

// Incident is one matter for the teacher: a group that shares passages, or a student's change of style, for as many weeks as it lasts.
type Incident struct {
	Students    []string   `json:"students"`
	Assignments []string   `json:"assignments"` // in the term's order
	Signs       []SignKind `json:"signs"`       // the first says what kind of incident it is
	Title       string     `json:"title"`       // how grave it looks, in a few words
	Text        string     `json:"text"`
	Source      string     `json:"source,omitempty"`     // the student who probably wrote what is shared
	References  []string   `json:"references,omitempty"` // the files from outside that have it too
	State       Outcome    `json:"state"`                // "open", a step that was taken, or the verdict once every finding has one
	Findings    []Finding  `json:"findings"`             // the strongest first
}

// The outcomes that are no verdict.
const (
	Undecided   Outcome = "open"
	HasMeeting  Outcome = "meeting"  // one is booked
	WasReferred Outcome = "referred" // to a panel
)

// Finding is one thing that is held against a submission, and what the teacher made of it.
type Finding struct {
	Row     int     `json:"row"`
	Similar *int    `json:"similar,omitempty"` // which of the row's it shares passages with; without one, it is about style
	Verdict Outcome `json:"verdict,omitempty"`
	Step    Outcome `json:"step,omitempty"`
}

// Case is a student who deserves a look, with the reasons.
type Case struct {
	Student string `json:"student"`
	Name    string `json:"name,omitempty"`
	Signs   []Sign `json:"signs"` // at least one, and at most one of a kind; the strongest first
	Rows    []int  `json:"rows"`  // those of its signs, each once, the most telling first
}

// Sign is one kind of reason for a case.
type Sign struct {
	Kind SignKind `json:"kind"`
	Text string   `json:"text"` // a plain sentence, which may name classmates
	Rows []int    `json:"rows"` // the student's submissions that show it; at least one
}

// SignKind tells signs apart.
type SignKind string

// The signs.
const (
	StyleSign    SignKind = "style"    // a submission is flagged, or the student's work taken together
	CopySign     SignKind = "copy"     // shares passages with a classmate's work or a reference
	RepeatSign   SignKind = "repeat"   // with the same classmate in several assignments
	BorrowedSign SignKind = "borrowed" // the shared text is in the other student's style
	OutsideSign  SignKind = "outside"  // fits a reference's style better than the student's
	CommonSign   SignKind = "common"   // shares one style with other students' ill-fitting work
	DecidedSign  SignKind = "decided"  // the teacher confirmed that a submission is not the student's
)

// Title names a kind of sign in a few words.
func (k SignKind) Title() string {
	return map[SignKind]string{
		StyleSign: "Unlike their other work", CopySign: "Shared passages", RepeatSign: "Shared repeatedly",
		BorrowedSign: "In the other's style", OutsideSign: "Like a reference", CommonSign: "One style, several names",
		DecidedSign: "Confirmed",
	}[k]
}

// Student is the verdict on all of a student's judged work together.
type Student struct {
	Student string `json:"student"`
	Name    string `json:"name,omitempty"`
	Status  Status `json:"status"`
	Flagged bool   `json:"flagged"`
	// Percentile estimates the share of honest students whose work fits this badly or worse.
	Percentile float64 `json:"percentile"`
	Judged     int     `json:"judged"` // submissions
	Rows       []int   `json:"rows"`
	Reason     string  `json:"reason"`
}

// Group is several works, or students, that belong together.
type Group struct {
	Kind     GroupKind `json:"kind"`
	Text     string    `json:"text"`     // a plain sentence, which names nobody
	Students []string  `json:"students"` // in order
	Files    []string  `json:"files"`    // its works, also references and others without a row
	Authors  []string  `json:"authors"`  // of each of Files; a reference has none
	Rows     []int     `json:"rows"`
}

// GroupKind tells groups apart.
type GroupKind string

// The kinds of group.
const (
	CopyGroup  GroupKind = "copies" // works linked by shared passages
	StyleGroup GroupKind = "style"  // ill-fitting works in one style, as a common source leaves them
	// LookAlikeGroup is two students whom the audit cannot tell apart. It has no
	// works, and is a limit of the audit rather than a sign.
	LookAlikeGroup GroupKind = "lookAlikes"
)

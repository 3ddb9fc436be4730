package audit

import "strings"

// Where gives the rows that pass a test, with their groups and evidence, as a part for [Join].
func (r *Result) Where(keep func(Row) bool) *Result {
	part := *r
	part.Rows, part.Summary.Groups = nil, nil
	var origins []int
	moved := map[int]int{}
	for i, row := range r.Rows {
		if keep(row) {
			moved[i], origins, part.Rows = len(part.Rows), append(origins, i), append(part.Rows, row)
		}
	}
	for _, g := range r.Summary.Groups {
		rows := g.Rows
		g.Rows = []int{}
		for _, row := range rows {
			if to, found := moved[row]; found {
				g.Rows = append(g.Rows, to)
			}
		}
		if len(g.Rows) > 0 || len(rows) == 0 && len(moved) > 1 && part.Rows[0].Claimed != part.Rows[len(moved)-1].Claimed {
			part.Summary.Groups = append(part.Summary.Groups, g)
		}
	}
	part.Evidence = func(row int) Evidence { return r.Evidence(origins[row]) }
	return &part
}

// Unread parts a row's reason from its last sentence, if that names code which was skipped.
func (row Row) Unread() (reason, unread string) {
	at := strings.Index(row.Reason+" Not read: ", " Not read: ")
	return row.Reason[:at], row.Reason[at:]
}

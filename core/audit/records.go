package audit

import (
	"cmp"
	"strconv"
)

// Records lays the rows out as a table under a header. Whoever writes it as CSV
// must still keep spreadsheets from running the names in it as formulas.
func (r *Result) Records() [][]string {
	number := func(x float64) string { return strconv.FormatFloat(x, 'f', 4, 64) }
	records := [][]string{{
		"file", "claimed", "name", "assignment", "status", "fit", "flagged", "percentile", "rank", "better", "candidate", "candidate_fit", "reason",
		"layout", "substance", "reformatted", "outside", "copied", "shares_with", "similarity", "student_flagged", "case", "decision",
	}}
	cases := map[string]string{}
	for i, c := range r.Summary.Cases {
		cases[c.Student] = strconv.Itoa(i + 1)
	}
	for _, student := range r.Summary.Students {
		for _, i := range student.Rows {
			row := r.Rows[i]
			var fit, rank, candidate, candidateFit, percentile, layout, substance, partner, similarity string
			if row.Status != Unjudged {
				fit, rank, candidate = number(row.Fit), strconv.Itoa(row.Rank), r.Label(row.Candidates[0].Author)
				if row.Candidates[0].Fit != 0 {
					candidateFit = number(row.Candidates[0].Fit)
				}
				percentile, layout, substance = number(row.Percentile), number(row.Layout), number(row.Substance)
			}
			if row.Copied {
				partner, similarity = cmp.Or(r.Label(row.Similar[0].Author), row.Similar[0].File), number(row.Similar[0].Score)
			}
			records = append(records, []string{
				row.File, row.Claimed, row.Name, row.Assignment, string(row.Status), fit, strconv.FormatBool(row.Flagged),
				percentile, rank, r.Label(row.Better), candidate, candidateFit, row.Reason,
				layout, substance, strconv.FormatBool(row.Reformatted), row.Outside,
				strconv.FormatBool(row.Copied), partner, similarity, strconv.FormatBool(student.Flagged), cases[row.Claimed], string(row.Decision),
			})
		}
	}
	return records
}

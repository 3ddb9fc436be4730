package report

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"whowrote/core/audit"
)

// gauge shows a submission's fit against that of honest work.
func gauge(row audit.Row) g.Node {
	usual := row.Usual
	low, high := min(row.Fit, usual.Threshold, usual.Low), max(row.Fit, usual.High, usual.Threshold)
	margin := max(high-low, 1) / 4
	at := func(fit float64) float64 { return 100 * (fit - low + margin) / (high - low + 2*margin) }
	percent := func(name string, x float64) g.Node { return g.Attr(name, decimal(x, 1)+"%") }
	band := func(class string, from, to float64) g.Node {
		return g.El("rect", h.Class(class), percent("x", from), percent("width", to-from), g.Attr("y", "24"), g.Attr("height", "12"))
	}
	label := func(x float64, y, text string) g.Node {
		return g.El("text", percent("x", x), g.Attr("y", y), g.Text(text))
	}
	byPart := ""
	if len(row.Parts) > 0 {
		byPart = ", or for one part that fits badly"
	}
	return h.Figure(h.Class("gauge"),
		h.SVG(h.Aria("hidden", "true"), h.Width("100%"), h.Height("56"),
			band("scale", 0, 100), band("is-flagged", 0, at(usual.Threshold)), band("honest", at(usual.Low), at(usual.High)),
			g.El("circle", percent("cx", at(row.Fit)), g.Attr("cy", "30"), g.Attr("r", "7")),
			label(at(row.Fit), "15", "This work"), label(at(usual.Threshold)/2, "52", "Flagged"), label(at(usual.Median), "52", "Most honest work"),
		),
		h.FigCaption(g.Text("Its fit to the student's other work is "+signed(row.Fit)+". Most honest work like it has between "+signed(usual.Low)+" and "+signed(usual.High)+
			". Given all else about it, it is flagged below "+signed(usual.Threshold)+byPart+".")),
	)
}

// signed shows a fit with one decimal and a true minus.
func signed(fit float64) string {
	text := strconv.FormatFloat(fit, 'f', 1, 64)
	if text == "-0.0" {
		return "0.0"
	}
	return strings.Replace(text, "-", "−", 1)
}

package report

import (
	"fmt"
	"math"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"whowrote/core/audit"
)

// Likeness draws a histogram of how near each of an assignment's submissions is to its nearest other work.
func Likeness(l audit.Likeness) g.Node {
	const width, top, floor = 340.0, 30.0, 100.0
	step, tallest := width/float64(len(l.Counts)), float64(max(1, slices.Max(l.Counts)))
	var bars g.Group
	var all, reported int
	for i, n := range l.Counts {
		if n == 0 {
			continue
		}
		all += n
		class, x := "usual", step*float64(i)
		if (x+step/2)/width > l.Threshold {
			class, reported = "reported", reported+n
		}
		height := math.Max(2, (floor-top)*float64(n)/tallest)
		bars = append(bars, shape("rect", class, "x y width height", x+1, floor-height, step-2, height)(), label("middle", x+step/2, floor-height-3, number(n)))
	}
	at := l.Threshold * width
	caption := fmt.Sprintf("Each submission by how like it is to its nearest other work: %s of %s reported. Those just left of the line are near misses.", number(reported), number(all))
	return h.Figure(h.Class("likeness"),
		h.SVG(g.Attr("viewBox", fmt.Sprint("0 0 ", width, floor+18)), h.Aria("hidden", "true"), bars,
			shape("line", "floor", "x1 y1 x2 y2", 0, floor, width, floor)(), shape("line", "threshold", "x1 y1 x2 y2", at, 2, at, floor)(),
			label("start", at+5, 11, "Reported"), label("start", 0, floor+14, "Little in common"), label("end", width, floor+14, "Strong evidence")),
		h.FigCaption(g.Text(caption)))
}

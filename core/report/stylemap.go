package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"whowrote/core/audit"
	"whowrote/core/course"
)

// spot is a place on a map, in SVG units.
type spot struct{ x, y float64 }

// mapCanvas is a map that is being drawn.
type mapCanvas struct {
	width, height float64
	taken         []spot
	homes         map[string][]spot // each person's own work
}

// place finds a dot's spot. It moves outwards along a sunflower's spiral, until it covers no other.
func (m *mapCanvas) place(d audit.Dot) spot {
	const margin, room, goldenAngle, mostSteps = 0.15, 8, 2.4, 40
	exact := spot{m.width * (0.5 + d.X*(0.5-margin)), m.height * (0.5 + d.Y*(0.5-margin))}
	at := exact
	covers := func(other spot) bool { return math.Abs(other.x-at.x) < room && math.Abs(other.y-at.y) < room }
	for step := 1.0; step < mostSteps && slices.ContainsFunc(m.taken, covers); step++ {
		sin, cos := math.Sincos(step * goldenAngle)
		at = spot{exact.x + room/2*math.Sqrt(step)*cos, exact.y + room/2*math.Sqrt(step)*sin}
	}
	m.taken = append(m.taken, at)
	return at
}

// labels names people above their work, or as near above or below it as the taken spots and other names leave room.
func (m *mapCanvas) labels(people []string, nameOf func(string) string, taken ...spot) (labels g.Group) {
	const lineHeight, width, longest = 14, 76, 18
	for _, person := range people {
		if len(m.homes[person]) == 0 {
			continue
		}
		at := middle(m.homes[person])
		covers := func(s spot) bool { return math.Abs(s.x-at.x) < width && math.Abs(s.y-at.y) < lineHeight }
		homeY, rise := at.y, 1.75*lineHeight
		for at.y -= rise; slices.ContainsFunc(taken, covers); at.y = homeY - rise {
			rise = -rise - math.Copysign(lineHeight/4.0, rise)
		}
		name := []rune(nameOf(person))
		if len(name) > longest {
			name = append(name[:longest-1], '…')
		}
		taken, labels = append(taken, at), append(labels, label("home", at.x, at.y+4, string(name)))
	}
	return labels
}

// thread leads from a spot to the middle of a person's work.
func (m *mapCanvas) thread(from spot, person string) g.Node {
	home := middle(m.homes[person])
	return shape("line", "thread", "x1 y1 x2 y2", from.x, from.y, home.x, home.y)()
}

func (m *mapCanvas) svg(class, description string, marks ...g.Node) g.Node {
	return h.SVG(h.Class(class), g.Attr("viewBox", fmt.Sprint("0 0 ", m.width, m.height)), h.Role("img"), h.Aria("label", description), g.Group(marks))
}

// LineUpMap draws a line-up's files and its mystery. Each person's have their number as data-person, and as --person for a colour.
func LineUpMap(dots []audit.Dot, numbers map[string]int) string {
	m := mapCanvas{width: 360, height: 240, homes: map[string][]spot{}}
	var people []string
	var groups, mystery g.Group
	var taken []spot
	for _, d := range dots {
		at := m.place(d)
		if d.Author == "" {
			mystery = g.Group{shape("circle", "mystery", "cx cy r", at.x, at.y, 8)(), label("mystery", at.x, at.y+4, "?")}
			taken = append(taken, at)
			continue
		}
		people, m.homes[d.Author] = append(people, d.Author), append(m.homes[d.Author], at)
	}
	files, people := len(people), slices.Compact(people)
	for _, person := range people {
		number := strconv.Itoa(numbers[person])
		groups = append(groups, g.El("g", h.Data("person", number), h.Style("--person:"+number), h.TitleEl(g.Text(person)),
			g.Map(m.homes[person], func(at spot) g.Node {
				return g.Group{m.thread(at, person), shape("circle", "file", "cx cy r", at.x, at.y, 4)()}
			})))
	}
	description := fmt.Sprintf("A map of %s by %d people", count(files, "file"), len(people))
	return render(m.svg("line-up-map", description, groups, m.labels(people, func(name string) string { return name }, taken...), mystery))
}

// StyleMap is a section with the map of the class's styles, or nothing if too few show one.
func (v *Views) StyleMap() string { return render(v.styleMap()) }

func (v *Views) styleMap() g.Node {
	dots := v.result.Map()
	if len(dots) < 3 {
		return g.Group{}
	}
	rows := map[audit.Dot]int{}
	for i, row := range v.result.Rows {
		rows[audit.Dot{Author: row.Claimed, Assignment: row.Assignment, File: row.File}] = i
	}
	type stray struct {
		spot
		student string
	}
	var plain, marked, threads g.Group
	var strays []stray
	m := mapCanvas{width: 720, height: 400, homes: map[string][]spot{}}
	for _, d := range dots {
		at := m.place(d)
		index, hasRow := rows[audit.Dot{Author: d.Author, Assignment: d.Assignment, File: d.File}]
		if d.Author == "" {
			marked = append(marked, shape("rect", "reference", "x y width height", at.x-5, at.y-5, 10, 10)(h.TitleEl(g.Text("The reference "+d.File))))
			continue
		}
		row := audit.Row{Assignment: d.Assignment, File: d.File} // earlier work need have none
		if hasRow {
			row = v.result.Rows[index]
		}
		about := g.Group{g.If(v.inPage() && hasRow, h.Data("row", strconv.Itoa(index))), h.TitleEl(g.Text(v.name(d.Author) + " · " + work(row)))}
		if row.Decision == course.Confirmed || row.Flagged && row.Decision == "" {
			strays = append(strays, stray{at, d.Author})
			marked = append(marked, shape("circle", cmp.Or(string(row.Decision), "flagged"), "cx cy r", at.x, at.y, 6)(about))
		} else {
			m.homes[d.Author] = append(m.homes[d.Author], at)
			plain = append(plain, shape("circle", "plain", "cx cy r", at.x, at.y, 4)(about))
		}
	}
	const mostNamed = 16 // students whose names fit
	named := v.result.Students
	if len(named) > mostNamed {
		named = nil
		for _, c := range v.result.Summary.Cases {
			if len(named) < mostNamed/2 && slices.ContainsFunc(strays, func(s stray) bool { return s.student == c.Student }) {
				named = append(named, c.Student)
			}
		}
	}
	for _, s := range strays {
		if len(m.homes[s.student]) > 0 && slices.Contains(named, s.student) {
			threads = append(threads, m.thread(s.spot, s.student))
		}
	}
	key := func(class, text string) g.Node { return h.Li(h.Span(h.Class("spot "+class)), g.Text(text)) }
	return section("A map of the styles", "Each dot is a submission, and those of one style lie together. A line leads from a stray to its student's other work. "+
		"Strays that gather in one place may have one source. A flat map loses much, so it is a hint and no evidence. "+
		"Of a large class or a long course, it has the recent work of the students in most doubt.",
		h.Ul(h.Class("key"), key("plain", "Submission"), key("flagged", "Flagged"), key("confirmed", "Confirmed"), key("reference", "Reference")),
		m.svg("style-map", "A map of "+count(len(dots), "work")+", with "+count(len(strays), "stray")+". The list of cases has those.",
			threads, plain, marked, m.labels(named, v.name)),
	)
}

// middle is the spot nearest to the mean, which itself may lie far from them all.
func middle(spots []spot) spot {
	var mean spot
	for _, s := range spots {
		mean.x, mean.y = mean.x+s.x/float64(len(spots)), mean.y+s.y/float64(len(spots))
	}
	away := func(s spot) float64 { return math.Hypot(s.x-mean.x, s.y-mean.y) }
	return slices.MinFunc(spots, func(a, b spot) int { return cmp.Compare(away(a), away(b)) })
}

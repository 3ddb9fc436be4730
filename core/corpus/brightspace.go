package corpus

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"whowrote/core/internal/tree"
)

// parseBrightspace reads "ID - First Last - date time", as a folder or followed by " - filename".
func parseBrightspace(n *tree.Node) (c claim, date string, ok bool) {
	if !strings.Contains(n.Name, " - ") {
		return c, "", false
	}
	parts := strings.Split(n.Name, " - ")
	// Some versions have no space between the name and the dash.
	if name, date, found := strings.Cut(parts[1], "- "); found {
		parts = slices.Replace(parts, 1, 2, name, date)
	}
	// A name may itself hold " - ", but not a year.
	at := 2 + slices.IndexFunc(parts[2:], func(part string) bool { return len(numbersIn(part)) >= 2 })
	if at < 2 || !isNumber(strings.ReplaceAll(parts[0], "-", "")) {
		return c, "", false
	}
	name := strings.Join(parts[1:at], " - ")
	user, _, _ := strings.Cut(parts[0], "-")
	c = claim{author: name, person: user, ids: []string{user}, attempt: sortableTime(parts[at]), path: tree.Join(n.Parent.Path, strings.Join(parts[:at+1], " - "))}
	c.file, c.team, c.anonymous = strings.Join(parts[at+1:], " - "), isGroup(name), hasDigit(name) && soundsAnonymous(name)
	return c, parts[at], true
}

func soundsAnonymous(name string) bool {
	return slices.ContainsFunc(tokens(name), func(word string) bool {
		return strings.HasPrefix(word, "anon") || strings.HasPrefix(word, "anón") || strings.HasPrefix(word, "anôn")
	})
}

func brightspaceEntry(n *tree.Node) (claim, bool) {
	c, _, ok := parseBrightspace(n)
	return c, ok
}

// settleBrightspace joins the attempts of a student whose dates are unclear.
func settleBrightspace(e *export) bool {
	unclear := map[string]string{}
	for _, c := range e.claims {
		if _, date, _ := parseBrightspace(c.node); c.attempt == "" {
			if unclear[c.author] = cmp.Or(unclear[c.author], date); unclear[c.author] != date {
				e.note(fmt.Sprintf("%s: the dates do not show which of %s's attempts is the last, so they are judged together.", e.root.Path, c.author))
			}
		}
	}
	for i, c := range e.claims {
		if unclear[c.author] != "" {
			e.claims[i].attempt = ""
		}
	}
	return true
}

// sortableTime turns a date such as "Oct 3, 2025 905 PM", "3 October 2025 21_05"
// or "2025-10-03 2105" into digits that sort by time. It returns "" if the date
// is unclear, as 03-10-2025 is.
func sortableTime(date string) string {
	month, half := 0, ""
	for _, word := range strings.FieldsFunc(strings.ToLower(strings.ReplaceAll(date, ".", "")), isNoLetter) {
		if word == "am" || word == "pm" {
			half = word
		} else if month == 0 {
			month = monthOf(word)
		}
	}
	numbers := numbersIn(date)
	if month == 0 && len(numbers) >= 3 && len(numbers[0]) == 4 {
		month, _ = strconv.Atoi(numbers[1])
		numbers = slices.Delete(numbers, 1, 2)
	}
	if month == 0 || len(numbers) < 2 {
		return ""
	}
	day, year, clock := numbers[0], numbers[1], strings.Join(numbers[2:min(len(numbers), 4)], "")
	if len(day) == 4 {
		day, year = year, day
	}
	if len(clock) > 4 {
		clock = clock[:len(clock)-2] // seconds
	}
	time, _ := strconv.Atoi(clock)
	if half != "" {
		time %= 1200
	}
	if half == "pm" {
		time += 1200
	}
	return fmt.Sprintf("%04s%02d%02s%04d", year, month, day, time)
}

// monthOf knows the months in English, French, Spanish, Dutch and German.
func monthOf(word string) int {
	for i, starts := range [...]string{
		"jan ene", "feb fév", "mar mär mrt maa", "apr avr abr", "may mai mei", "jun juin",
		"jul juil", "aug aoû ago", "sep", "oct okt", "nov", "dec déc dic dez",
	} {
		for start := range strings.FieldsSeq(starts) {
			if strings.HasPrefix(word, start) {
				return i + 1
			}
		}
	}
	return 0
}

package corpus

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// settleBrightspace orders the attempts by their dates, and joins those of a student whose dates are unclear.
func settleBrightspace(e *export) bool {
	unclear := map[string]string{}
	for _, c := range e.claims {
		if sortableTime(c.tag) == "" {
			unclear[c.author] = c.tag
		}
	}
	for _, c := range e.claims {
		c.anonymous = hasDigit(c.author) && anonymousUser.MatchString(c.author)
		if unclear[c.author] == "" {
			c.attempt = sortableTime(c.tag)
		} else if unclear[c.author] != c.tag {
			e.note(fmt.Sprintf("%s: the dates do not show which of %s's attempts is the last, so they are judged together.", e.root.Path, c.author))
		}
	}
	return true
}

var anonymousUser = regexp.MustCompile(`(?i)\ban[oóô]n`)

// sortableTime turns a date such as "Oct 3, 2025 905 PM", "3 October 2025 21_05"
// or "2025-10-03 2105" into digits that sort by time. It returns "" if the date
// is unclear, as 03-10-2025 is.
func sortableTime(date string) string {
	words := tokens(strings.ReplaceAll(strings.ToLower(date), ".m", "m"))
	month := 1 + slices.IndexFunc(months, func(starts string) bool {
		return slices.ContainsFunc(words, func(word string) bool {
			return slices.ContainsFunc(strings.Fields(starts), func(start string) bool { return strings.HasPrefix(word, start) })
		})
	})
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
	if pm := slices.Contains(words, "pm"); pm || slices.Contains(words, "am") {
		time = time%1200 + 1200*rank(pm)
	}
	return fmt.Sprintf("%04s%02d%02s%04d", year, month, day, time)
}

// months has how their names start in English, French, Spanish, Dutch and German.
var months = []string{"jan ene", "feb fév", "mar mär mrt maa", "apr avr abr", "may mai mei", "jun juin", "jul juil", "aug aoû ago", "sep", "oct okt", "nov", "dec déc dic dez"}

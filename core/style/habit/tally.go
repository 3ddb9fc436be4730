package habit

import "whowrote/core/source"

// Tally counts how often each option of each habit was taken.
type Tally [Count][MostOptions]int32

// Observe adds what one file shows.
func (t *Tally) Observe(text *source.Text) {
	Observe(text, func(h Habit, option int, _ source.Span) { t[h][option]++ })
}

// Add adds another tally.
func (t *Tally) Add(other *Tally) {
	for h := range other {
		for option, times := range other[h] {
			t[h][option] += times
		}
	}
}

// Times is one cell of a tally.
type Times struct{ Habit, Option, Count int32 }

// List gives the options that were taken, which is a fraction of the tally's size.
func (t *Tally) List() (taken []Times) {
	for h := range t {
		for option, times := range t[h] {
			if times > 0 {
				taken = append(taken, Times{int32(h), int32(option), times})
			}
		}
	}
	return taken
}

// Total is how often a habit showed, whichever option was taken.
func (t *Tally) Total(h Habit) (total int) {
	for _, times := range t[h] {
		total += int(times)
	}
	return total
}

// Favourite is the option that was taken most.
func (t *Tally) Favourite(h Habit) (favourite int) {
	for option, times := range t[h] {
		if times > t[h][favourite] {
			favourite = option
		}
	}
	return favourite
}

// Settled returns the favourite option, and whether it was taken often and steadily enough to be called a habit.
func (t *Tally) Settled(h Habit) (option int, is bool) {
	option = t.Favourite(h)
	times := int(t[h][option])
	isEnough := times >= 2 || times == 1 && h.isOnce()
	return option, isEnough && 3*times >= 2*t.Total(h)
}

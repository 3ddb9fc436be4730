package main

import (
	"strings"
	"sync"

	"whowrote/core/style"
	"whowrote/web/models"
)

func openStyleModel() (*style.Model, error) { return style.Load(models.Style()) }

// loadLineUp reads a corpus as the people among whom to identify.
func loadLineUp(paths []string, reading readingFlags) (*style.LineUp, error) {
	model := inBackground(openStyleModel)
	c, err := readCorpus(paths, reading)
	if err != nil {
		return nil, err
	}
	m, err := model()
	if err != nil {
		return nil, err
	}
	lineUp, err := m.LineUp(style.People(c))
	if err == nil && len(lineUp.LeftOut) > 0 {
		note("left out, for they have no code: %s", strings.Join(lineUp.LeftOut, ", "))
	}
	return lineUp, err
}

// inBackground starts work, and returns the function that waits for it.
func inBackground[T any](work func() (T, error)) func() (T, error) {
	wait := sync.OnceValues(work)
	go wait() //nolint:errcheck // whoever waits gets it
	return wait
}

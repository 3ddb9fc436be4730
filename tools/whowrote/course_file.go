package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"whowrote/core/audit"
	"whowrote/core/course"
	"whowrote/core/hint"
	"whowrote/tools/whowrote/internal/outfile"
	"whowrote/tools/whowrote/internal/output"
	"whowrote/tools/whowrote/internal/site"
)

var courseFile = outfile.Kind{Name: "a course", Private: true, Edited: true, Is: outfile.Packed(course.Magic)}

// isCourse knows a course by its content, and a damaged or missing one by its name.
func isCourse(path string) bool {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return false
	}
	return strings.EqualFold(filepath.Ext(path), ".course") || outfile.File{Path: path, Kind: courseFile}.Holds()
}

func openCourse(path string) (*course.Course, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, hint.With(err, "start a course with 'whowrote course add FILE.course EXPORT...'")
	case !info.Mode().IsRegular():
		return nil, hint.With(fmt.Errorf("%s is not a course's file", path), "name the course first, such as term.course")
	case info.Size() > course.MaxSize:
		return nil, fmt.Errorf("%s is larger than a course may be: %d MiB", path, course.MaxSize>>20)
	}
	packed, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	c, err := course.Open(packed)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return c, nil
}

// judgeCourse loads the style model only if there is work for it.
func judgeCourse(c *course.Course) error {
	if c.IsJudged() {
		return nil
	}
	model, err := openStyleModel()
	if err != nil {
		return err
	}
	c.Judge(audit.Options{Model: model, Progress: output.Progress()}, versionText())
	return nil
}

func openOrStart(path string, mayStart bool) (*course.Course, error) {
	c, err := openCourse(path)
	if mayStart && errors.Is(err, fs.ErrNotExist) {
		return course.New(), nil
	}
	return c, err
}

// changeCourse is the one way to write a course: under a lock, whole or not at all, and judged.
// It prints what the change says that it did, once that is saved.
func changeCourse(path string, mayCreate bool, change func(*course.Course) (string, error)) error {
	if path == "" {
		return usageError("the course needs a file name, such as term.course")
	}
	file := outfile.File{Path: path, Kind: courseFile}
	unlock, err := file.Lock(func() { note("waiting for another command that is changing %s", path) })
	if err != nil {
		return err
	}
	defer unlock()
	c, err := openOrStart(path, mayCreate)
	if err != nil {
		return err
	}
	if err := errors.Join(outfile.Check(nil, file), checkNotInSite(path)); err != nil {
		return err
	}
	done, err := change(c)
	if err != nil {
		return err
	}
	if err := judgeCourse(c); err != nil {
		return err
	}
	packed, err := c.Pack()
	if err != nil {
		return err
	}
	if err := file.Write(packed); err != nil {
		return err
	}
	_, err = fmt.Println(output.SafeExcept(done, "\n"))
	return err
}

// checkNotInSite refuses to put a course where it would be published.
func checkNotInSite(path string) error {
	for dir := outfile.Folder(path); ; dir = filepath.Dir(dir) {
		if site.IsAt(dir) {
			return publishedCourse(path, dir)
		}
		if dir == filepath.Dir(dir) {
			return nil
		}
	}
}

// checkNoCourseIn refuses to make a site around a course.
func checkNoCourseIn(dir string) error {
	// What cannot be listed is left for the site's own checks.
	return fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if path := filepath.Join(dir, name); err == nil && !entry.IsDir() && isCourse(path) {
			return publishedCourse(path, dir)
		}
		return nil
	})
}

func publishedCourse(path, dir string) error {
	return hint.With(fmt.Errorf("%s holds students' names and code, and would be published with the site", path), "keep the course outside "+dir)
}

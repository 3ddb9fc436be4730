package tree

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"whowrote/core/hint"
	"whowrote/core/source"
)

// Limits on what is read. A file or an inner zip past its limit is skipped and
// named; past any other limit the whole read is refused.
const (
	MaxFileSize     = 2 << 20   // bytes in a source file
	MaxDocumentSize = 64 << 20  // bytes in a manifest, or in a notebook with its outputs
	MaxTotalSize    = 1 << 30   // bytes of code in one read
	MaxArchiveSize  = 2 << 30   // bytes in a zip
	MaxEntries      = 1_000_000 // files and folders in one read

	maxInnerZipSize = 256 << 20 // a zip within a zip, which is unpacked in memory
	maxPathBytes    = 256 << 20 // in all entries' paths together
	maxZipNesting   = 4
	maxFolderDepth  = 64
)

// Why something was skipped.
const (
	ReasonSystem        = "hidden or system file"
	ReasonLibrary       = "installed libraries"
	ReasonBuild         = "build output"
	ReasonProject       = "project or build settings"
	ReasonBinary        = "binary file"
	ReasonDocument      = "document"
	ReasonText          = "plain text"
	ReasonData          = "data file"
	ReasonArchive       = "archive other than a whole zip or tar.gz; unpack it first"
	ReasonEmpty         = "empty file"
	ReasonGenerated     = "marked as generated"
	ReasonMinified      = "minified"
	ReasonManual        = "generated documentation"
	ReasonTooLarge      = "larger than the limit of 2 MB"
	ReasonLargeDocument = "larger than the limit of 64 MB"
	ReasonNotebook      = "damaged notebook"
	ReasonSpecial       = "not a regular file"
	ReasonLink          = "link that is not followed"
	ReasonTooDeep       = "nested past the limit of 64 folders or 4 zips"
	ReasonInnerZip      = "inner zip larger than the limit of 256 MB"
	ReasonBadZip        = "damaged archive"
	ReasonEncrypted     = "protected by a password"
	ReasonEscapes       = "its name leads outside the zip"
	ReasonNameClash     = "another entry has the same name"
	ReasonExportFile    = "part of the export, not a student's code"
	ReasonAttempt       = "replaced by another attempt"
	ReasonRepeated      = "given more than once"
)

// Skip is a file or a whole folder that was left out, and why. It is also the
// error for a file that holds no code.
type Skip struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

// IsCode tells whether what was skipped may be, or hold, a student's own code.
func (s Skip) IsCode() bool {
	switch s.Reason {
	case ReasonEmpty, ReasonExportFile, ReasonAttempt, ReasonRepeated, ReasonManual:
		return false
	case ReasonSystem, ReasonBuild, ReasonProject, ReasonBinary, ReasonDocument, ReasonText, ReasonData:
		return source.Named(OriginalName(s.Path)) != nil && !strings.HasPrefix(path.Base(s.Path), "._")
	}
	return true
}

func (s Skip) Error() string { return s.Path + ": " + s.Reason }

// Failure is an error with the next step to take.
func Failure(next, format string, args ...any) error {
	return hint.With(fmt.Errorf(format, args...), next)
}

const hintSmaller = "leave out what is not the authors' code, or read the corpus in parts"

// TooManyEntries is the error for passing [MaxEntries].
func TooManyEntries(path string) error {
	return Failure(hintSmaller, "%.200s: more than the limit of 1,000,000 files and folders, or 256 MB of their names", path)
}

// TooMuchCode is the error for passing [MaxTotalSize].
func TooMuchCode(path string) error {
	return Failure(hintSmaller, "%s: more than the limit of 1 GB of code", path)
}

func zipBomb(path string) error {
	return Failure("if it is genuine, unpack it and give the folder", "%s: unpacks to more than %d times its size, as a zip bomb does", path, maxExpansion)
}

// TooLarge is the skip of a file past its limit.
func TooLarge(path string) Skip {
	if IsNotebook(path) {
		return Skip{path, ReasonLargeDocument}
	}
	return Skip{path, ReasonTooLarge}
}

// ReasonFor words a failure to read, without the path, which a Skip has already.
func ReasonFor(err error) string {
	if skip, ok := errors.AsType[Skip](err); ok {
		return skip.Reason
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return "cannot be read: " + err.Error()
}

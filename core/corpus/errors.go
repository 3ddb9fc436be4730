package corpus

import (
	"errors"
	"fmt"
	"io/fs"

	"whowrote/core/hint"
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
	reasonSystem        = "hidden or system file"
	reasonLibrary       = "installed libraries"
	reasonBuild         = "build output"
	reasonProject       = "project or build settings"
	reasonBinary        = "binary file"
	reasonDocument      = "document"
	reasonText          = "plain text"
	reasonData          = "data file"
	reasonArchive       = "archive other than zip or tar.gz; unpack it first"
	reasonEmpty         = "empty file"
	reasonGenerated     = "generated or minified"
	reasonTooLarge      = "larger than the limit of 2 MB"
	reasonLargeDocument = "larger than the limit of 64 MB"
	reasonLanguage      = "not in the assignment's language"
	reasonUnmatched     = "its path does not fit the pattern"
	reasonNoMetadata    = "no submission_metadata.yml names its author"
	reasonNew           = "also given as new work"
	reasonNotebook      = "damaged notebook"
	reasonSpecial       = "not a regular file"
	reasonLink          = "link that is not followed"
	reasonTooDeep       = "nested past the limit of 64 folders or 4 zips"
	reasonInnerZip      = "inner zip larger than the limit of 256 MB"
	reasonBadZip        = "damaged archive"
	reasonEncrypted     = "protected by a password"
	reasonEscapes       = "its name leads outside the zip"
	reasonNameClash     = "another entry has the same name"
	reasonExportFile    = "part of the export, not a student's code"
	reasonNoAuthor      = "its path names no author"
	reasonUnlisted      = "not listed in the manifest"
	reasonMissing       = "listed in the manifest but not found"
	reasonNoManifest    = "looks like a manifest, but none of its paths exists"
	reasonIncomplete    = "row without an author or a path"
	reasonRepeated      = "given more than once"
	reasonAttempt       = "replaced by a later attempt"
	reasonBlind         = "blind marking hides the author"
	reasonNamesake      = "several students have this name"
	reasonExcluded      = "excluded by a pattern"
	reasonGroup         = "group work has no single author"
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
	case reasonSystem, reasonProject, reasonBinary, reasonDocument, reasonText, reasonData, reasonEmpty, reasonExportFile, reasonAttempt, reasonRepeated:
		return false
	}
	return true
}

func (s Skip) Error() string { return s.Path + ": " + s.Reason }

func failure(next, format string, args ...any) error {
	return hint.With(fmt.Errorf(format, args...), next)
}

const hintSmaller = "leave out what is not the authors' code, or read the corpus in parts"

func tooManyEntries(path string) error {
	return failure(hintSmaller, "%.200s: more than the limit of 1,000,000 files and folders, or 256 MB of their names", path)
}

func tooMuchCode(path string) error {
	return failure(hintSmaller, "%s: more than the limit of 1 GB of code", path)
}

func zipBomb(path string) error {
	return failure("if it is genuine, unpack it and give the folder", "%s: unpacks to more than %d times its size, as a zip bomb does", path, maxExpansion)
}

func tooLarge(path string) Skip {
	if isNotebook(path) {
		return Skip{path, reasonLargeDocument}
	}
	return Skip{path, reasonTooLarge}
}

// reasonFor words a failure to read, without the path, which a Skip has already.
func reasonFor(err error) string {
	if skip, ok := errors.AsType[Skip](err); ok {
		return skip.Reason
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return "cannot be read: " + err.Error()
}

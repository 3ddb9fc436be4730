package output

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"whowrote/core/report"
)

// JSON writes a value as one line.
func JSON(w io.Writer, value any) error {
	line, err := json.Marshal(value)
	if err != nil {
		return err
	}
	// JSON escapes only the lowest control characters.
	if slices.Max(line) > '~' {
		var escaped []byte
		for _, r := range string(line) {
			if report.IsControl(r) {
				escaped = fmt.Appendf(escaped, `\u%04x`, r)
			} else {
				escaped = append(escaped, string(r)...)
			}
		}
		line = escaped
	}
	_, err = w.Write(append(line, '\n'))
	return err
}

package course

import (
	"cmp"
	"fmt"

	"whowrote/core/internal/lists"
)

// Partners are two students who may work together, so what they share is no finding.
type Partners struct {
	Student string `json:"student"`
	Partner string `json:"partner"`
}

func (p Partners) are(x, y string) bool { return p == Partners{x, y} || p == Partners{y, x} }

// Allow says whether two students may work together.
func (c *Course) Allow(student, partner string, allowed bool) (string, error) {
	return c.decide(func() (string, error) {
		x, xErr := c.Student(student)
		y, yErr := c.Student(partner)
		if err := cmp.Or(xErr, yErr); err != nil {
			return "", err
		}
		if x == y {
			return "", fmt.Errorf("both are %s", c.Label(x))
		}
		c.Partners = lists.Without(c.Partners, func(p Partners) bool { return p.are(x, y) })
		if !allowed {
			return fmt.Sprintf("%s and %s may not work together.", c.Label(x), c.Label(y)), nil
		}
		c.Partners = lists.With(c.Partners, Partners{x, y})
		return fmt.Sprintf("%s and %s may work together.", c.Label(x), c.Label(y)), nil
	})
}

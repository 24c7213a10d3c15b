// Package testdocs looks at documents as their reader would.
package testdocs

import (
	"strings"
	"testing"

	"kucha/internal/base/msg"
	"kucha/output"
	"kucha/output/doc"
	"kucha/output/typeset"
)

// Plain is a document as text. It fails the test if a message is missing.
func Plain(t *testing.T, d doc.Document) string {
	t.Helper()
	var text strings.Builder
	if err := output.Text(&text, d); err != nil {
		t.Fatal(err)
	}
	if strings.ContainsAny(text.String(), "‹") || strings.Contains(text.String(), "{0") {
		t.Errorf("a message is missing or lacks an argument:\n%s", text.String())
	}
	return text.String()
}

// Text is Plain for a part of a document.
func Text(t *testing.T, blocks []doc.Block) string {
	t.Helper()
	return Plain(t, doc.Single("", msg.Russian, 0, doc.Section{Blocks: blocks}))
}

// inspector is a canvas that fails the test if text leaves the page or lies on other text.
type inspector struct {
	t     *testing.T
	name  string
	pages int
	boxes []doc.Shape
}

func (c *inspector) NewPage()                      { c.pages, c.boxes = c.pages+1, nil }
func (c *inspector) Bookmark(string, int, float64) {}

func (c *inspector) Draw(s doc.Shape) {
	if s.Kind == doc.TextShape {
		s.W, s.H = max(s.W, typeset.Width(s.Text, s.Size, s.Font)), 0.66*s.Size*doc.PointMM
		s.X, s.Y = s.X-s.W*float64(s.Anchor)/2, s.Y-s.H
		for _, o := range c.boxes {
			if s.X+0.05 < o.X+o.W && o.X+0.05 < s.X+s.W && s.Y < o.Y+o.H && o.Y < s.Y+s.H {
				c.t.Errorf("%s: %q lies on %q", c.name, s.Text, o.Text)
			}
		}
		c.boxes = append(c.boxes, s)
		if strings.ContainsRune(s.Text, typeset.Missing) {
			c.t.Errorf("%s: the font lacks a sign of %q", c.name, s.Text)
		}
	}
	if s.X < 8 || s.Y < 8 || s.X+s.W > typeset.PageWidth-8 || s.Y+s.H > typeset.PageHeight-8 {
		c.t.Errorf("%s: %+v is off the page", c.name, s)
	}
}

// Inspect lays a document out, and fails the test if anything is misplaced.
func Inspect(t *testing.T, name string, d doc.Document) (pages int) {
	c := &inspector{t: t, name: name}
	if err := typeset.Paginate(t.Context(), d, c); err != nil {
		t.Fatal(err)
	}
	return c.pages
}

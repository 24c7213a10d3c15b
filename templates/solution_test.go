package templates_test

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/msg"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/output/doc"
	"kucha/output/typeset"
	"kucha/solver"
	"kucha/solver/rules"
	"kucha/templates"
)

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
		if c.boxes = append(c.boxes, s); strings.ContainsRune(s.Text, typeset.Missing) {
			c.t.Errorf("%s: the font lacks a sign of %q", c.name, s.Text)
		}
	}
	if s.X < 8 || s.Y < 8 || s.X+s.W > typeset.PageWidth-8 || s.Y+s.H > typeset.PageHeight-8 {
		c.t.Errorf("%s: %+v is off the page", c.name, s)
	}
}

func inspect(t *testing.T, name string, d doc.Document) (pages int) {
	c := &inspector{t: t, name: name}
	if err := typeset.Paginate(context.Background(), d, c); err != nil {
		t.Fatal(err)
	}
	return c.pages
}

func TestEverySolutionIsWholeAndLaidOutCleanly(t *testing.T) {
	for i, task := range testsets.EveryKind(t, 2) {
		s := solver.New(kit.Must(rules.Compile(task.Task))(t), solver.Full)
		lang := languages[i%2]
		d := templates.Explanation(s, kit.Must(s.Key())(t), lang)
		if text := plain(t, d); strings.Contains(text, lang.T("solution.too_large")) {
			t.Errorf("%s lacks a part:\n%s", task.Name, text)
		}
		inspect(t, task.Name, d)
	}
}

func TestPagesPerVariant(t *testing.T) {
	for _, level := range []string{"easy", "exam", "hard"} {
		set := kit.Must(generator.Generate(context.Background(), generator.Request{Count: 40, Seed: 2, Difficulty: level}))(t)
		if pages := inspect(t, level, templates.Worksheets(set, 2)); pages != 20 && level != "hard" {
			t.Errorf("%s: 40 worksheets take %d pages at two a page", level, pages)
		}
	}
	set := testsets.Generated(t, "all,lesson", 34, 2)
	one, two := inspect(t, "one", templates.Worksheets(set, 1)), inspect(t, "two", templates.Worksheets(set, 2))
	if one != 34 || two > 24 {
		t.Errorf("34 worksheets take %d pages, or %d at two a page", one, two)
	}
}

func TestGoldenSolutions(t *testing.T) {
	for _, lang := range []msg.Lang{msg.Russian, msg.English} {
		var text string
		for _, name := range []string{"polyakov-136", "fipi-demo-2026", "polyakov-111"} {
			s := solver.New(kit.Must(rules.Compile(kit.Published(t, name)[0].Task))(t), solver.Full)
			text += plain(t, templates.Explanation(s, kit.Must(s.Key())(t), lang)) + "\n"
		}
		kit.Golden(t, "solutions."+string(lang)+".txt", text)
	}
}

func TestAnyTaskCanBeWordedAndExplained(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 7))
	for i := range 400 {
		task := kit.RandomTask(r, []int{8, 40}[i%2])
		s := solver.New(kit.Must(rules.Compile(task))(t), solver.Light)
		findings, err := s.Audit()
		if err != nil {
			continue
		}
		v, lang := game.Variant{Task: task, Answers: kit.Must(s.Key())(t)}, languages[i/2%2]
		statement(t, v, lang)
		plain(t, templates.Summary(s, "", findings, nil, 3, lang))
		d := templates.Explanation(s, v.Answers, lang)
		plain(t, d)
		inspect(t, string(kit.Must(task.MarshalJSON())(t)), d)
	}
}

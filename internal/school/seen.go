package school

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/photo"
)

// cellOf ends a doubtful reading with a question mark, so that it is never the same text as an answer:
// in the grid, in a sheet or on the review, to take the mark away is to accept the reading.
func cellOf(a photo.Answer) game.Cell {
	switch {
	case a.Sure():
	case a.Doubt == photo.Missing:
		a.Text = game.NoPage
	case strings.Contains(a.Text, game.Unsure):
		a.Text = game.Unsure
	default:
		a.Text = cmp.Or(a.Text, "—") + game.Unsure
	}
	return game.Cell{Text: a.Text, Doubt: string(a.Doubt)}
}

func answerOf(cell game.Cell) photo.Answer {
	text := cmp.Or(strings.TrimSuffix(cell.Text, game.Unsure), cell.Text)
	return photo.Answer{Text: strings.TrimPrefix(text, "—"), Doubt: photo.Doubt(cell.Doubt)}
}

// IsMissing reports whether an answer's page is in no photograph.
func IsMissing(cell game.Cell) bool { return cell.Doubt == string(photo.Missing) }

// see lays a photograph beside the others of its paper, and makes them the work. It reports whether that is news.
func (t *tally) see(a *Attempt) bool {
	was, seen := t.seen, t.seen
	if was.Variant != a.Variant {
		was, seen = Standing{}, Standing{Variant: a.Variant}
	}
	for label, cell := range a.Answers {
		old, known := was.Answers[label]
		if known {
			cell = cellOf(answerOf(old).With(answerOf(cell)))
		}
		if !known || cell != old {
			seen.put(label, Answer{cell, a})
		}
	}
	written := func(cell game.Cell) bool { return cell.Text != "" && !IsMissing(cell) }
	blank, before := !slices.ContainsFunc(slices.Collect(maps.Values(seen.Answers)), written), t.standing()
	onPaper := t.Work != nil && t.Work.Source == FromPhoto
	// A pile has the blank papers of those who were away, or did the work some other way.
	if maps.Equal(was.Answers, seen.Answers) || blank && (before.Absent || before.Answered() && !onPaper) {
		return false
	}
	earlier, paper := t.Standing, *a
	paper.Answers = seen.Answers
	if onPaper || !earlier.Answered() {
		t.word = t.outlivingPhotograph(a, was.Answers == nil)
	} else {
		t.word = t.outliving(&paper)
	}
	t.seen, t.Work, t.Variant, t.Answers, t.sources, t.Absent = seen, a, a.Variant, seen.Answers, seen.sources, false
	for label, cell := range seen.Answers {
		if _, had := earlier.Answers[label]; IsMissing(cell) && had && earlier.Variant == a.Variant {
			t.put(label, earlier.Answer(label))
		} else if blank && !IsMissing(cell) {
			t.put(label, Answer{cellOf(photo.Answer{Doubt: photo.Empty}), a})
		}
	}
	return true
}

// outlivingPhotograph keeps what the teacher has read, since a person reads better. Only an absence gives way to a
// paper's first photograph, and a dash for a page that was missing gives way to that page.
func (t *tally) outlivingPhotograph(a *Attempt, first bool) []word {
	left := lists.Filter(t.word, func(w word) bool { return w.Source != Absence || !first })
	for i, w := range left {
		for label, cell := range w.Answers {
			if IsMissing(w.Over.Answers[label]) && plaintext.IsDash(cell.Text) && a.shows(label) {
				left[i].lapsed = append(slices.Clip(left[i].lapsed), label)
			}
		}
	}
	return left
}

// outdates reports whether a paper has been replaced, and another one's answers count already.
func (s Standing) outdates(set *game.Set, variant int) bool {
	return s.Answered() && s.Variant != variant && set.Variant(variant).ReplacedBy != 0
}

// OnPaper reports whether the work that counts was photographed.
func (s Standing) OnPaper() bool { return s.Handed() && s.Work != nil && s.Work.Source == FromPhoto }

// Shots lists the photographs behind the work that counts.
func (p *Person) Shots() []*Attempt {
	return lists.Filter(p.Attempts, func(a *Attempt) bool {
		return p.Standing.OnPaper() && a.Shot != nil && a.live() && !a.waits() && a.Variant == p.Standing.Work.Variant
	})
}

// Crops names the pictures of an answer that counts: the one that was read or, where the teacher decides, all.
func (p *Person) Crops(label string) (ids []CropID) {
	answer := p.Standing.Answer(label)
	if answer.From != nil && answer.From.Shot != nil && answer.Doubt == "" && answer.From.Shot.Crops[label] != "" {
		return []CropID{answer.From.Shot.Crops[label]}
	}
	for _, a := range p.Shots() {
		if id := a.Shot.Crops[label]; id != "" {
			ids = append(ids, id)
		}
	}
	return ids
}

// Unnamed reports whether the teacher has yet to say whose a photographed paper is.
func (p *Person) Unnamed() bool { return p.Standing.OnPaper() && p.Name == "" }

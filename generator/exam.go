package generator

import (
	"slices"
	"strings"

	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/piles"
)

// Exam is the form of a real exam.
type Exam = piles.Exam

// Exams lists those that a request may name.
var Exams = piles.Exams

// NextExam stands for the newest of the exams that the class has met least.
const NextExam = "next"

// layOutExam gives every paper the game of one exam: the named one or else the newest. Further games are those of
// the other exams.
func (p *plan) layOutExam() (err error) {
	named, err := p.namedExam()
	if err != nil {
		return err
	}
	if p.families, err = chooseFamilies("exam", p.bounds); err != nil {
		return err
	}
	if err = p.narrowFamilies(); err != nil {
		return err
	}
	newestFirst := piles.Exams
	if named != nil {
		newestFirst = append([]*piles.Exam{named}, newestFirst...)
	}
	for i, f := range p.families {
		if age := slices.Index(newestFirst, piles.ExamOf(f.item.Name)); age >= 0 {
			p.families[i].weight += len(newestFirst) - age
		}
	}
	slices.SortStableFunc(p.families, func(a, b share[*kind.Family]) int { return b.weight - a.weight })
	exam := piles.ExamOf(p.families[0].item.Name)
	if named != nil && exam != named {
		return msg.New("generate.moves_misfit", named.Name)
	}
	p.exam = exam.Name
	return p.layOutAlike(p.families[0].item)
}

// namedExam is nil if the choice is left to the plan.
func (p *plan) namedExam() (*piles.Exam, error) {
	name := strings.ToLower(strings.TrimSpace(p.Exam))
	if name == NextExam {
		next := slices.MinFunc(Exams, func(a, b *Exam) int { return p.metByClass(a.Family) - p.metByClass(b.Family) })
		p.notes.Note(msg.New("generate.exam_next", next.Name, next.Title))
		return next, nil
	}
	p.Met = nil // the games change from work to work only if the teacher asks for that
	if name == "" {
		return nil, nil
	}
	var known []string
	for _, e := range piles.Exams {
		if e.Name == name {
			return e, nil
		}
		known = append(known, e.Name)
	}
	known = append(known, NextExam)
	return nil, msg.At(msg.New("option.exam"), msg.New("task.bad_value", msg.Clip(p.Exam), msg.Suggest(name, known)))
}

// examOf is the exam whose form a family's games have in this set, if any.
func (p *plan) examOf(f *kind.Family) *piles.Exam {
	if p.exam == "" {
		return nil
	}
	return piles.ExamOf(f.Name)
}

// sized gives a family the numbers of its exam, unless they have run short.
func (p *plan) sized(f *kind.Family, l kind.Level) *kind.Family {
	e := p.examOf(f)
	if e == nil || p.stretch {
		return f
	}
	sized := e.Sized(*f)
	if l != kind.Exam || p.Threshold != "" { // the exam's first pile suits only its own threshold
		sized.Extras = f.Extras
	}
	return sized
}

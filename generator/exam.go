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

// layOutExam gives every paper the game of one exam: the named one or else, of those that the class has met least,
// the newest. Further games are those of the other exams.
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
	newest := piles.ExamOf(p.families[0].item.Name)
	if named != nil && newest != named {
		return msg.New("generate.moves_misfit", named.Name)
	}
	first := p.families[0]
	for _, f := range p.families {
		if named == nil && piles.ExamOf(f.item.Name) != nil && p.metByClass(f.item) < p.metByClass(first.item) {
			first = f
		}
	}
	exam := piles.ExamOf(first.item.Name)
	if p.exam = exam.Name; exam != newest {
		p.notes.Note(msg.New("generate.exam_rotated", exam.Name, exam.Title, newest.Name))
	}
	return p.layOutAlike(first.item)
}

// namedExam is nil if the choice is left to the plan.
func (r *Request) namedExam() (*piles.Exam, error) {
	name := strings.ToLower(strings.TrimSpace(r.Exam))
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
	return nil, msg.At(msg.New("option.exam"), msg.New("task.bad_value", msg.Clip(r.Exam), msg.Suggest(name, known)))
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

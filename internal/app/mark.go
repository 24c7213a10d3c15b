package app

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/intake/answersheet"
	"kucha/internal/intake/chat"
	"kucha/internal/intake/sheet"
	"kucha/internal/school"
	"kucha/internal/store/setdir"
	"kucha/templates/report"
)

// ErrOtherSet is the class of a sheet whose answers have nothing to do with the set's keys.
var ErrOtherSet = errors.New("the answers seem to be another set's")

// SheetOptions are what the teacher says about a sheet.
type SheetOptions struct {
	answersheet.Options
	// SameSet vouches for a sheet that would give ErrOtherSet.
	SameSet bool
}

// Marking is what the teacher says about a sheet that is marked and not stored.
type Marking struct {
	SheetOptions
	Checker checker.Options
	Attempt school.Preference
	// Accept says yes to each question whose yes displaces no answer.
	Accept bool
}

// answerTable is a table of answers, or else the corrected review of photographs.
type answerTable struct {
	*answersheet.Sheet
	reviews []game.Reviewed
}

// readSheet finds the rows in a table of answers to a work.
func readSheet(set *game.Set, work *school.Work, file Upload, opts SheetOptions) (answerTable, error) {
	tables, err := sheet.Read(file.Name, file.Data, file.Encoding)
	if err != nil {
		return answerTable{}, err
	}
	if reviews := answersheet.ReadReview(file.Name, tables, set); reviews != nil {
		return answerTable{&answersheet.Sheet{}, reviews}, nil
	}
	found, err := answersheet.Read(tables, set, work.Variants(), opts.Options)
	return answerTable{Sheet: found}, msg.At(file.Name, err)
}

func refuseOtherSet(ctx context.Context, set *game.Set, c *checker.Checker, papers []checker.Paper, file string) error {
	results, err := c.MarkAll(ctx, papers[:min(checker.Sampled, len(papers))])
	if err == nil && c.OfAnotherSet(results) {
		return msg.At(file, msg.Classed(ErrOtherSet, "check.not_these_keys", set.Code))
	}
	return err
}

// MarkFiles marks tables, chats and photographs against a set from a file, as a work that lives in memory.
func MarkFiles(ctx context.Context, set *game.Set, m Marking, files ...Upload) (*school.Report, error) {
	in := &intake{set: set, work: &school.Work{}, checker: checker.New(set, m.Checker), named: len(files) > 1}
	in.work.ListNames(set)
	for _, batch := range batches(files) {
		err := in.add(ctx, batch, m.SheetOptions)
		if err != nil && (!batch[0].Incidental || ctx.Err() != nil) {
			return nil, err
		} else if err != nil {
			in.problems = append(in.problems, school.Problem{Message: leftOut(batch[0], err)})
		}
	}
	work, c := in.work, in.checker
	if m.Accept {
		if err := work.AcceptSafe(set); err != nil {
			return nil, err
		}
	}
	var papers []checker.Paper
	for _, sheet := range work.Sheets {
		papers = append(papers, work.PapersIn(sheet.ID)...)
	}
	if err := cmp.Or(confirmKeysUsed(ctx, set, papers), in.otherSet); err != nil {
		return nil, err
	}
	marked, err := markInMemory(ctx, set, c, work, m.Attempt)
	if err != nil {
		return nil, err
	}
	marked.Columns, marked.Warnings = in.columns, slices.Concat(in.warnings, marked.Remarks, marked.Warnings)
	marked.Problems = append(marked.Problems, in.problems...)
	switch {
	case len(marked.Results) > report.MaxFeedback:
		marked.Warnings = append(marked.Warnings, msg.New("check.slips_cut", report.MaxFeedback, len(marked.Results)))
	case len(marked.Results)+len(marked.Problems) == 0:
		marked.Warnings = append(marked.Warnings, msg.New("check.nothing"))
	}
	if slices.ContainsFunc(marked.Questions, school.Question.Safe) {
		marked.Warnings = append(marked.Warnings, msg.New("ask.accept_flag"))
	}
	return marked, nil
}

// intake is a work in memory, with what reading its files has had to say.
type intake struct {
	set     *game.Set
	work    *school.Work
	checker *checker.Checker
	// named says that there are several files, so that a row's place needs its file's name.
	named             bool
	columns, warnings []*msg.Text
	problems          []school.Problem
	// otherSet is told only once the keys are confirmed: a spoilt key looks just like it.
	otherSet error
}

func (in *intake) add(ctx context.Context, batch []Upload, opts SheetOptions) error {
	file := batch[0]
	if file.Picture != nil {
		pile, err := readPile(ctx, in.set, in.work, batch)
		in.work.AddPile(in.set, pile)
		return err
	}
	var upload school.Sheet
	if in.named {
		upload.Name = file.Name
	}
	lines, err := chatOrTable(in.set, file, in.warn, func() error { return in.addTable(ctx, upload, file, opts) })
	if lines == nil {
		return err
	}
	read, err := readLines(chat.NewReader(in.set), lines, in.warn)
	warnOfOutdated(in.work.AddChat(in.set, school.Chat{Sheet: upload, Lines: read}), in.warn)
	return err
}

func (in *intake) addTable(ctx context.Context, upload school.Sheet, file Upload, opts SheetOptions) error {
	found, err := readSheet(in.set, in.work, file, opts)
	if err != nil {
		return err
	}
	if found.reviews != nil {
		_, err := in.work.AddReviews(in.set, upload, found.reviews)
		return err
	}
	id := in.work.AddSheet(in.set, upload, found.Rows)
	in.columns, in.warnings = append(in.columns, found.Columns...), append(in.warnings, found.Warnings...)
	if !opts.SameSet && in.otherSet == nil {
		in.otherSet = refuseOtherSet(ctx, in.set, in.checker, in.work.PapersIn(id), file.Name)
	}
	return nil
}

func (in *intake) warn(warning error) {
	in.warnings = append(in.warnings, msg.New("check.verbatim", warning))
}

// markInMemory lists the results in the order in which the works came.
func markInMemory(
	ctx context.Context, set *game.Set, c *checker.Checker, work *school.Work, preferred school.Preference,
) (*school.Report, error) {
	if err := cmp.Or(c.Scale().Check(set.MostPoints()), work.Prefer(preferred, c)); err != nil {
		return nil, err
	}
	people := work.People(set)
	arrival := func(p *school.Person) school.AttemptID {
		if !p.Marked() {
			return 0
		}
		return p.Attempts[0].ID
	}
	slices.SortStableFunc(people, func(a, b *school.Person) int { return cmp.Compare(arrival(a), arrival(b)) })
	marked, err := work.Report(ctx, set, c, people)
	if err != nil {
		return nil, err
	}
	marked.Warnings = append(Misprints(set), marked.Warnings...)
	return marked, nil
}

// MarkAnswers marks one pupil's answers to a variant of a set from a file, in the order of its questions.
func MarkAnswers(
	ctx context.Context, set *game.Set, opts checker.Options, variant int, answers []string,
) (*school.Report, error) {
	v := set.Variant(variant)
	if v == nil {
		return nil, set.UnknownVariant(variant)
	}
	if len(answers) != len(v.Key()) {
		labels := (&game.Set{Variants: []game.Variant{*v}}).Labels()
		return nil, msg.New("check.answer_count", variant, labels, len(answers))
	}
	typed := game.Submission{Student: v.Student, Variant: variant, Answers: map[string]game.Cell{}}
	for i, key := range v.Key() {
		typed.Answers[key.Label] = game.Cell{Text: answers[i]}
	}
	if err := confirmKeysUsed(ctx, set, []checker.Paper{{Variant: variant}}); err != nil {
		return nil, err
	}
	work := &school.Work{} // with no list, since the rest of the class was not asked about
	work.HandIn(school.Seat{Variant: variant}, typed)
	return markInMemory(ctx, set, checker.New(set, opts), work, school.Last)
}

// SaveReport writes the report and the slips into a folder, never over a file that was
// marked, and returns their names. A report on nobody is not written: it might replace a real one.
func SaveReport(ctx context.Context, marked *school.Report, dir string, inputs ...string) (names []string, err error) {
	files := reportFiles(marked)
	for _, file := range files {
		path := filepath.Join(dir, file.Name)
		if slices.ContainsFunc(inputs, func(input string) bool { return sameFile(path, input) }) {
			return nil, msg.New("check.would_overwrite", path)
		}
		names = append(names, file.Name)
	}
	if len(marked.Results) == 0 {
		return nil, nil
	}
	marked.Warnings = append(marked.Warnings, MissingOnSlips(marked)...)
	warn := func(warning *msg.Text) { marked.Warnings = append(marked.Warnings, warning) }
	return names, setdir.SaveFiles(ctx, dir, files, warn)
}

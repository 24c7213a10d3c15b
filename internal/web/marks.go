package web

import (
	"fmt"
	"html/template"
	"math"
	"slices"
	"strconv"

	"kucha/checker"
	"kucha/internal/app"
	"kucha/internal/base/lists"
	"kucha/internal/school"
	"kucha/templates/report"
)

type marksView struct {
	setView
	Rows, Pending []markedRow
	Tasks         []bar
	Slips         []report.Group
	Paging        paging
	Marked        int
	Warnings      []string
	// Removed are the guests whose every attempt is out of the count.
	Missing, Removed []*school.Person
	Drafts           []app.Place
	// Asked counts the questions, and Unshown those that are not yet among the Questions.
	Questions      []questionList
	Asked, Unshown int
	// Fresh is the sheet that has just been uploaded, and Sheets are the others, the latest first.
	Fresh  *sheetCard
	Sheets []sheetCard
	Scale  string
	Retake retakeOffer
	Paper  paperWork
	// Advanced opens the fields that help to read a sheet.
	Advanced bool
}

type markedRow struct {
	*school.Result
	// Unlisted marks a work that is nobody's on the list, and Lookalike is whose it may be.
	Unlisted  bool
	Lookalike *school.Person
	Cells     []countedCell
	Origins   []string
	Remarks   []string
}

// countedCell is an answer that counts, with the attempt that it came from.
type countedCell struct {
	verdict
	Attempt school.AttemptID
	Origin  string
	// Crops are set on a person's own page.
	Crops []template.URL
}

type bar struct {
	Label          string
	Count, Percent int
}

// Unexplained reports whether some of those without a work are not yet marked absent.
func (v marksView) Unexplained() bool {
	return slices.ContainsFunc(v.Missing, func(p *school.Person) bool { return !p.Standing.Absent })
}

func marksPage(r setRequest) error { return r.showMarks(nil) }

func (r setRequest) showMarks(problem error) error {
	marks, err := r.Marks(r.ctx, r.Lang)
	if err != nil {
		return err
	}
	// The review asks about these, beside the name's picture.
	questions := lists.Filter(marks.Questions, func(q school.Question) bool { return !q.Person.Unnamed() })
	v := marksView{
		setView: r.tab("tabs.marks"), Paging: r.paging(len(marks.Results)),
		Marked: len(marks.Results), Missing: marks.Missing, Scale: marks.Scale.String(),
		Drafts: marks.Drafts, Advanced: problem != nil && r.http.MultipartForm != nil,
		Questions: r.questionLists(marks.Work, questions), Asked: len(questions),
		Unshown: max(0, len(questions)-pageSize),
	}
	for _, p := range marks.People {
		if p.Unlisted() && p.Known() && !p.Standing.Handed() && !p.Missing() && len(p.Standing.Held) == 0 {
			v.Removed = append(v.Removed, p)
		}
	}
	if err := r.addRows(&v, marks); err != nil {
		return err
	}
	for _, t := range marks.Tasks {
		v.Tasks = append(v.Tasks, bar{t.Name(), t.Right, int(math.Round(100 * t.Success()))})
	}
	v.Slips = report.Groups(marks.Report)
	if v.Retake, err = r.retakeOffer(marks); err != nil {
		return err
	}
	if v.Paper, err = r.paperWork(marks); err != nil {
		return err
	}
	v.Fresh, v.Sheets = r.sheetCards(marks)
	for _, warning := range slices.Concat(app.Misprints(r.Set), marks.Warnings, app.MissingOnSlips(marks.Report)) {
		v.Warnings = append(v.Warnings, r.banner(warning))
	}
	return r.page("marks", v, problem)
}

// addRows words the results of this page, and those from any page that wait for the teacher.
func (r setRequest) addRows(v *marksView, marks app.Marks) error {
	hasList := marks.Work.HasList()
	for i := range marks.Results {
		result := &marks.Results[i]
		unreadable := slices.ContainsFunc(result.Marks, func(m checker.Mark) bool { return m.Pending && !isUnsure(m) })
		onPage, waits := i >= v.Paging.From && i < v.Paging.To, unreadable && len(v.Pending) < pageSize
		if !onPage && !waits {
			continue
		}
		row, err := r.markedRow(marks.Work, result)
		if err != nil {
			return err
		}
		row.Unlisted, row.Lookalike = hasList && result.Author.Unlisted(), result.Author.Lookalike(marks.People)
		if onPage {
			v.Rows = append(v.Rows, row)
		}
		if waits {
			v.Pending = append(v.Pending, row)
		}
	}
	return nil
}

func (r setRequest) markedRow(work *school.Work, result *school.Result) (markedRow, error) {
	row, author, standing := markedRow{Result: result}, result.Author, result.Author.Standing
	marked, err := verdicts(r.Set, &result.Result, r.Lang)
	for _, v := range marked {
		cell, answer := countedCell{verdict: v}, standing.Answer(v.Label)
		if answer.From != nil {
			cell.Attempt, cell.Origin = answer.From.ID, r.origin(work, answer.From)
			if answer.ByHand(v.Label) {
				cell.Origin = r.T("origin.grid")
			}
			if !slices.Contains(row.Origins, cell.Origin) {
				row.Origins = append(row.Origins, cell.Origin)
			}
		}
		if old, replaced := standing.Replaced[v.Label]; replaced {
			row.Remarks = append(row.Remarks, r.replacement(v.Label, old, answer, r.origin(work, standing.Work)))
		}
		row.Cells = append(row.Cells, cell)
	}
	if standing.EarlierVariant != 0 {
		row.Remarks = append(row.Remarks, r.T("work.earlier_variant", standing.EarlierVariant))
	}
	if author.Listed && author.Variant != 0 && author.Variant != standing.Variant {
		row.Remarks = append(row.Remarks, r.T("work.other_variant", author.Variant, standing.Variant))
	}
	return row, err
}

func settleCell(r setRequest) error {
	var points *int
	if n, err := strconv.Atoi(r.value("points")); err == nil && (n == 0 || n == 1) {
		points = &n
	}
	shown := school.AttemptID(r.number("submission"))
	if err := r.Change(func(w *school.Work) error { return w.Settle(shown, r.value("label"), points) }); err != nil {
		return r.showMarks(err)
	}
	if pupil := r.number("pupil"); pupil != 0 {
		return r.after(nil, fmt.Sprint("/pupils/", pupil, "?done=saved"))
	}
	return r.after(nil, fmt.Sprint("/marks?done=saved&page=", r.number("page")))
}

func saveScale(r setRequest) error {
	if err := r.SetMarking(r.ctx, r.value("scale"), r.value("any_order") != ""); err != nil {
		return r.showMarks(err)
	}
	return r.after(nil, "/marks?done=saved")
}

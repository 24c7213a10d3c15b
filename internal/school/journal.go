package school

import (
	"slices"
	"strings"
	"time"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/kind"
)

// Journal is a class's pupils by its works, the earliest work first.
type Journal struct {
	Class   Class
	Columns []Column
}

// Column is one work in a journal.
type Column struct {
	SetID  int64
	Set    *game.Set
	Title  string
	Date   time.Time
	Scores map[PupilID]Score
	// Unmatched counts the works that are nobody's in the class, and so are not in the column.
	// Questions counts all that waits for the teacher on the marks page.
	Unmatched, Questions int
	// Original is the set that this one is a retake of, or 0.
	Original int64
	// Final has the scores that count, in a work that has retakes.
	Final map[PupilID]Score
}

// Score is one cell of a journal. The zero value is a work that was not given to the pupil.
type Score struct {
	Expected, Absent bool
	// Result is nil unless there is a work. Asked says that a question to the teacher may bring one, or change it.
	Result *checker.Result
	Asked  bool
	// Chosen is the pupil's Entrant.Counted, and SetAside says that another work of the Group counts instead.
	Chosen   string
	SetAside bool
	// Unearned marks a retake that credits a game which the pupil turns out not to have solved.
	Unearned bool
}

// Waits reports whether the mark is yet to be decided.
func (s Score) Waits() bool { return s.Asked || s.Result != nil && s.Result.Grade == 0 }

// Grade is from 2 to 5, or 0 if there is no mark yet.
func (s Score) Grade() int {
	if s.Result == nil {
		return 0
	}
	return s.Result.Grade
}

// Fill gives a column the scores of a work's class or, if one pupil is named, theirs alone.
func (c *Column) Fill(w *Work, marker *checker.Checker, only PupilID) error {
	people := w.People(c.Set)
	c.Scores, c.Questions = map[PupilID]Score{}, len(Questions(people))
	for _, p := range people {
		if p.Guest && p.Marked() {
			c.Unmatched++
		}
		if p.Guest || only != 0 && p.ID != only {
			continue
		}
		result, err := p.Mark(marker)
		if err != nil {
			return err
		}
		if result != nil {
			c.Questions += result.Pending
		}
		c.Scores[p.ID] = Score{
			Expected: p.Listed && !p.Left, Absent: p.Standing.Absent && !p.Waits(),
			Result: result, Asked: p.Waits(), Chosen: p.Counted,
		}
	}
	return nil
}

// ExamTasks are the questions whose success a journal follows.
var ExamTasks = []string{"19", "20", "21"}

// Rows lists the pupils in list order, and then those who have left with something in the journal.
func (j *Journal) Rows() []Pupil {
	rows := j.Class.Present()
	for _, pupil := range j.Class.Pupils {
		hasScore := func(c Column) bool { return c.Scores[pupil.ID].rank() > 0 || c.Scores[pupil.ID].Absent }
		if pupil.Left && slices.ContainsFunc(j.Columns, hasScore) {
			rows = append(rows, pupil)
		}
	}
	return rows
}

// Share is a part of a whole. With no whole, there is nothing to say.
type Share struct{ Part, Whole int }

// Percent is the share, rounded.
func (s Share) Percent() int { return (200*s.Part + s.Whole) / max(1, 2*s.Whole) }

// Summary is a work's marks counted. Those who were absent, or wait for the teacher, are in no share.
type Summary struct {
	// Grades counts the pupils by mark, from 2 to 5; Grades[0] are those who wait.
	Grades [6]int
	Absent int
}

// Summary counts the column.
func (c Column) Summary() (s Summary) {
	for _, score := range c.Scores {
		if score.rank() > 0 {
			s.Grades[score.Grade()]++
		} else if score.Absent {
			s.Absent++
		}
	}
	return s
}

// AllFailed reports whether several pupils have a mark and each is a 2, as when a sheet is another set's.
func (s Summary) AllFailed() bool { return s.Grades[2] >= 3 && s.Passing().Part == 0 }

// Passing is «успеваемость»: the share of 3 and above.
func (s Summary) Passing() Share { return Share{s.Grades[3] + s.Quality().Part, s.Quality().Whole} }

// Quality is «качество»: the share of 4 and 5.
func (s Summary) Quality() Share {
	return Share{s.Grades[4] + s.Grades[5], s.Grades[2] + s.Grades[3] + s.Grades[4] + s.Grades[5]}
}

// Marks lists the score's verdicts on some tasks, game by game.
func (s Score) Marks(tasks ...string) (marks []checker.Mark) {
	if s.Result == nil {
		return nil
	}
	for _, mark := range s.Result.Marks {
		answers := func(task string) bool { return mark.Label == task || strings.HasSuffix(mark.Label, "."+task) }
		if slices.ContainsFunc(tasks, answers) {
			marks = append(marks, mark)
		}
	}
	return marks
}

// Success is how often a pupil has got a question right, of the times that it was marked.
func (j *Journal) Success(pupil PupilID, label string) (s Share) {
	for _, column := range j.Columns {
		for _, mark := range column.Scores[pupil].Marks(label) {
			if !mark.Pending && !column.Scores[pupil].Asked {
				s.Part, s.Whole = s.Part+mark.Points, s.Whole+1
			}
		}
	}
	return s
}

// Average is the mean of a pupil's marks that count. It is 0 if they have none, or if one of them waits.
func (j *Journal) Average(pupil PupilID) (mean float64, waits bool) {
	var sum, count int
	for _, column := range j.Columns {
		switch score := column.Scores[pupil]; {
		case score.SetAside:
		case score.Waits():
			return 0, true
		case score.Result != nil:
			sum, count = sum+score.Grade(), count+1
		}
	}
	return float64(sum) / float64(max(1, count)), false
}

// Slip is a kind of mistake, with the number of a pupil's works that show it.
type Slip struct {
	Kind  string
	Works int
}

// Slips lists a pupil's mistakes, the most frequent first. Their scores must have been diagnosed.
func (j *Journal) Slips(pupil PupilID) (slips []Slip) {
	for _, column := range j.Columns {
		for _, kind := range slipKinds(column.Scores[pupil].Result) {
			at := slices.IndexFunc(slips, func(s Slip) bool { return s.Kind == kind })
			if at < 0 {
				at, slips = len(slips), append(slips, Slip{Kind: kind})
			}
			slips[at].Works++
		}
	}
	slices.SortStableFunc(slips, func(a, b Slip) int { return b.Works - a.Works })
	return slips
}

// slipKinds leaves out the catch-alls, and so the matches that may be chance.
func slipKinds(result *checker.Result) (kinds []string) {
	if result == nil {
		return nil
	}
	for _, mark := range result.Marks {
		for _, cause := range mark.Findings() {
			if cause != kind.WrongLayer && cause != kind.OneOf && !slices.Contains(kinds, cause) {
				kinds = append(kinds, cause)
			}
		}
	}
	return kinds
}

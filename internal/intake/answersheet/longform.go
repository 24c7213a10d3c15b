package answersheet

import (
	"cmp"
	"maps"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
)

// A sheet may have a row for each answer, with the task's label in one column and the answer in another.

func (c *reader) labelIn(text string) string {
	if len(text) > longestQuestion {
		return ""
	}
	return readHeading(text, c.labels).label
}

const longestQuestion = 2000

// findTaskColumn reports whether the sheet is of that kind.
func (c *reader) findTaskColumn(l *layout) bool {
	_, announced := c.announced(l, len(c.labels))
	if l.roles[roleTask] == nil && len(l.answers) == 0 && l.turnedFrom == nil && !announced {
		if at := slices.IndexFunc(l.free(), func(column int) bool { return c.holdsTasks(l, column) }); at >= 0 {
			l.roles[roleTask] = l.free()[at : at+1]
		}
	}
	if len(l.roles[roleTask]) == 0 {
		return false
	}
	if l.roles[roleAnswer] == nil {
		c.findAnswerColumn(l)
	}
	if len(l.roles[roleAnswer]) > 0 {
		l.answers = c.allIn(l.roles[roleAnswer][0])
	}
	return true
}

// holdsTasks reports whether a column has labels, and most pupils several, as a column of variants has not.
func (c *reader) holdsTasks(l *layout, column int) bool {
	names, asked := map[string]bool{}, map[[2]string]bool{}
	var name string
	for _, row := range sample(l.body) {
		name = cmp.Or(row.Join(l.roles[roleName]), name)
		names[name], asked[[2]string{name, c.labelIn(row.At(column).Text)}] = true, true
	}
	isLabel := func(text string) bool { return c.labelIn(text) != "" }
	return len(l.roles[roleName]) > 0 && 2*len(asked) > 3*len(names) && mostly(l.body, column, isLabel)
}

// findAnswerColumn takes the column that is right for its rows' tasks. If several are, one may be the key.
func (c *reader) findAnswerColumn(l *layout) {
	c.findVariants(l)
	variants := c.variantsBy(l, l.roles[roleVariant])
	var fitting, headed []int
	for _, column := range l.free() {
		right := 0
		for i, row := range sample(l.body) {
			text, label := plaintext.Fold(row.At(column).Text), c.labelIn(row.Join(l.roles[roleTask]))
			fits := func(q question) bool { return q.label == label && q.fits(text, digitsOf(text)) }
			if slices.ContainsFunc(c.questionsOf(variants[i]), fits) {
				right++
			}
		}
		if right > len(sample(l.body))/5 {
			fitting = append(fitting, column)
		}
		if slices.ContainsFunc(plaintext.Words(l.headers[column]), answersWord.MatchString) {
			headed = append(headed, column)
		}
	}
	if len(headed) == 1 {
		fitting = headed
	}
	if len(fitting) > 0 {
		l.roles[roleAnswer], l.unsure = fitting[:1], len(fitting) > 1
	}
}

// keepOwnTask leaves a row only the cell of the task that it names.
func (r *rowReader) keepOwnTask(row sheet.Row, cells map[string]game.Cell) *msg.Text {
	task := row.Join(r.roles[roleTask])
	own := r.labelIn(task)
	maps.DeleteFunc(cells, func(label string, _ game.Cell) bool { return label != own })
	if own == "" {
		return msg.New("check.unknown_task", msg.Clip(task), r.labels)
	}
	return nil
}

// signed is how the rows of one work are known.
type signed struct {
	name, group string
	variant     int
}

// addToEarlier puts a row's one answer into its pupil's work, unless that has one already: then it begins another.
// A row with neither name nor variant goes on with the work above.
func (r *rowReader) addToEarlier(work game.Reading, cells map[string]game.Cell) bool {
	if len(r.roles[roleTask]) == 0 {
		return false
	}
	who := signed{work.Student, work.Group, work.Variant}
	if who == (signed{}) && len(r.found.Rows) > 0 {
		above := r.found.Rows[len(r.found.Rows)-1]
		who = signed{above.Student, above.Group, above.Variant}
	}
	if at, begun := r.latest[who]; begun {
		earlier := r.found.Rows[at].Answers
		twice := func(label string) bool { return cells[label].Text != "" && earlier[label].Text != "" }
		if !slices.ContainsFunc(r.labels, twice) {
			maps.Copy(earlier, cells)
			return true
		}
	}
	r.latest[signed{work.Student, work.Group, work.Variant}] = len(r.found.Rows)
	return false
}

package answersheet

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
)

// Proposal is the error of a table whose columns cannot be told for sure. It shows the table, for the teacher to say.
type Proposal struct {
	Reason error
	// Letters name the columns that have a header or anything under it.
	// Headers, and each of the first Rows, have an item for each.
	Letters, Headers []string
	Rows             [][]string
	// Options are the likeliest reading. Works says that the table can be read by them as they are.
	Options Options
	Works   bool
	// Key is as a Sheet's.
	Key string
}

func (p *Proposal) Error() string { return p.Reason.Error() }

// Unwrap gives the reason.
func (p *Proposal) Unwrap() error { return p.Reason }

// Use is what a column is proposed for: a role or a label, or nothing.
func (p *Proposal) Use(letter string) string {
	for what, letters := range p.Options.Columns {
		if slices.Contains(strings.Split(letters, "+"), letter) {
			return what
		}
	}
	return ""
}

// doubt is why a layout cannot be read as it is, or nil.
func (c *reader) doubt(l *layout) error {
	switch {
	case l.flaw != nil:
		return l.flaw
	case l.rivals[roleName] != nil:
		return msg.New("check.two_names", l.describe(l.rivals[roleName][:1]), l.describe(l.rivals[roleName][1:2]))
	case len(l.rivals) > 0:
		columns := l.rivals[slices.Min(slices.Collect(maps.Keys(l.rivals)))]
		return msg.New("check.two_columns", l.describe(columns[:1]), l.describe(columns[1:2]))
	case c.opts.Show:
		return msg.New("check.as_asked")
	case !c.findsVariants(l) && l.fromMoodle():
		return msg.New("check.no_question_text")
	case !c.findsVariants(l):
		return msg.New("check.no_variant_column")
	case l.unsure:
		return msg.New("check.unsure")
	case l.outshone:
		return msg.New("check.outshone")
	case !c.namesATask() && c.holdsOnlyPoints(l):
		return msg.New("check.only_points")
	}
	return nil
}

// holdsOnlyPoints reports whether the answers are zeros and ones, and not because those are right.
func (c *reader) holdsOnlyPoints(l *layout) bool {
	written := slices.ContainsFunc(allColumns(l.answers), func(column int) bool { return isFilled(l.body, column) })
	return written && l.onlyPoints() && !l.hasTicks() && 2*c.rightAnswers(l) < len(sample(l.body))
}

// propose completes a layout as best it can, and tries it out, so that no flags are offered that do not help.
func (c *reader) propose(l *layout, tables []sheet.Table, reason error) error {
	if c.trying {
		return reason
	}
	p := &Proposal{Reason: reason, Key: c.keyOf(l)}
	p.Options = Options{Columns: c.proposedColumns(l), Worksheet: c.opts.Worksheet, Pupils: c.opts.Pupils}
	if len(tables) > 1 {
		p.Options.Worksheet = l.Name
	}
	if l.turnedFrom != nil {
		p.Options.Pupils = "columns"
	}
	trial := *c
	trial.opts, trial.trying = p.Options, true
	_, err := trial.read(tables)
	// To leave a task out raises marks, and to take points for answers gives twos: neither is ever offered.
	leavesOut := slices.Contains(slices.Collect(maps.Values(p.Options.Columns)), noColumn)
	p.Works = err == nil && !leavesOut && !errors.Is(reason, msg.New("check.only_points"))
	p.show(l)
	return p
}

func (c *reader) keyOf(l *layout) string {
	header := strings.TrimRight(plaintext.Fold(strings.Join(l.headers, "|")), "|")
	if header == "" {
		return ""
	}
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q%q%q", header, c.labels, c.proposedColumns(l))))
}

// proposedColumns names what the layout has. Tasks without a column get the free ones if as many hold numbers,
// or else the one after the task before.
func (c *reader) proposedColumns(l *layout) map[string]string {
	proposed := map[string][]int{}
	for _, role := range []string{roleName, roleVariant, roleTask, roleAnswer} {
		proposed[role] = l.roles[role]
	}
	columns := map[string]string{}
	if len(l.roles[roleTask]) == 0 {
		maps.Copy(proposed, l.answers)
		missing := c.missingLabels(l, c.variantsBy(l, l.roles[roleVariant]))
		left := lists.Filter(l.free(), func(column int) bool { return mostly(l.body, column, numbers.MatchString) })
		for i, label := range missing {
			columns[label] = noColumn
			if len(left) == len(missing) {
				proposed[label] = left[i : i+1]
			} else if at := slices.Index(c.labels, label); at > 0 {
				proposed[label] = l.unclaimedAfter(proposed[c.labels[at-1]], allColumns(proposed))
			}
		}
	}
	for what, own := range proposed {
		if len(own) > 0 {
			columns[what] = strings.Join(lists.Map(own, l.reference), "+")
		}
	}
	return columns
}

// unclaimedAfter is the column that follows some others, if it has a header that claims it for nothing else.
func (l *layout) unclaimedAfter(columns, taken []int) []int {
	if len(columns) == 0 {
		return nil
	}
	next := slices.Max(columns) + 1
	if next >= len(l.headers) || l.headers[next] == "" || l.headings[next] != (heading{}) || slices.Contains(taken, next) {
		return nil
	}
	return []int{next}
}

func (p *Proposal) show(l *layout) {
	const mostRows, mostColumns = 5, 100
	rows := l.body[:min(mostRows, len(l.body))]
	p.Rows = make([][]string, len(rows))
	for column, header := range l.headers {
		letter := l.reference(column)
		if header == "" && !isFilled(l.body, column) && p.Use(letter) == "" || len(p.Letters) == mostColumns {
			continue
		}
		p.Letters, p.Headers = append(p.Letters, letter), append(p.Headers, msg.Clip(plaintext.Tidy(header)))
		for i, row := range rows {
			p.Rows[i] = append(p.Rows[i], msg.Clip(plaintext.Tidy(row.At(column).Text)))
		}
	}
}

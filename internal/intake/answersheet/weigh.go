package answersheet

import (
	"regexp"
	"slices"

	"kucha/internal/base/lists"
	"kucha/internal/intake/sheet"
)

// weigh settles by the columns' content whatever the header has left open. The names are the columns that fit the
// class list, and a task is the column that fits its keys. A task's own number in a header is never overruled
// without asking, since a class that swaps two answers must lose those points.
func (c *reader) weigh(l *layout) {
	if len(l.body) == 0 {
		return
	}
	c.findNames(l)
	if !c.findQuiz(l) && !c.findTaskColumn(l) {
		c.findVariants(l)
		c.findAnswers(l)
	}
}

// free lists the filled columns that nothing has claimed.
func (l *layout) free() (columns []int) {
	taken := slices.Clone(l.questions)
	for _, b := range l.blocks() {
		taken = slices.Concat(taken, allColumns(b.roles), allColumns(b.answers))
	}
	for column, h := range l.headings {
		if !h.score && h.label == "" && !slices.Contains(taken, column) && isFilled(l.body, column) {
			columns = append(columns, column)
		}
	}
	return columns
}

var wordy = regexp.MustCompile(`^[^\d@]*\pL{2}[^\d@]*$`)

func (c *reader) findNames(l *layout) {
	const mostParts = 3
	if _, named := c.opts.Columns[roleName]; named {
		return
	}
	best := l.roles[roleName]
	if l.rivals[roleName] != nil {
		best = nil
	}
	// The header's choice stands unless other columns fit the list better, and in half the rows.
	bestFit := max(c.listFit(l.body, best), len(sample(l.body))/2)
	var words []int
	for column := range l.headings {
		if mostly(l.body, column, wordy.MatchString) || slices.Contains(best, column) {
			words = append(words, column)
		}
	}
	for width := 1; width <= mostParts && !c.list.Empty(); width++ {
		for i := 0; i+width <= len(words); i++ {
			if fit := c.listFit(l.body, words[i:i+width]); fit > bestFit {
				best, bestFit = words[i:i+width], fit
			}
		}
	}
	byHeader := slices.Equal(best, l.roles[roleName]) && l.rivals[roleName] == nil
	if best == nil && l.rivals[roleName] == nil {
		best = l.likeliestNames()
		l.guessedName, byHeader = true, false
	}
	if best == nil {
		return
	}
	delete(l.rivals, roleName)
	for _, b := range l.blocks() {
		b.roles[roleName] = best
	}
	// A checker, a parent or a teacher has a name like a pupil's.
	for _, column := range words {
		if byHeader || slices.Contains(best, column) || sheet.IsSomebodyElse(l.headers[column]) {
			continue
		}
		asGood := !l.guessedName && 4*c.listFit(l.body, []int{column}) > 3*bestFit
		if asGood || l.guessedName && mostly(l.body, column, sheet.LooksLikeName) {
			l.rivals[roleName] = []int{best[0], column}
		}
	}
}

// likeliestNames is, with no list and no header to go by, the first column of full names, or else of words.
func (l *layout) likeliestNames() []int {
	free := l.free()
	own := lists.Filter(free, func(column int) bool { return !sheet.IsSomebodyElse(l.headers[column]) })
	for _, isName := range []func(string) bool{sheet.LooksLikeName, wordy.MatchString} {
		for _, column := range slices.Concat(own, free) {
			if mostly(l.body, column, isName) {
				return []int{column}
			}
		}
	}
	return nil
}

// findVariants looks for a column of numbers under which the answers are right more often than under the class list.
func (c *reader) findVariants(l *layout) {
	const mostTried = 8
	if l.roles[roleVariant] != nil || l.questions != nil || l.worksheetVariant() != "" || c.set.OnlyVariant() != 0 {
		return
	}
	isVariant := func(text string) bool {
		number, _ := variantNumber(text)
		return c.set.Variant(number) != nil
	}
	tried := slices.DeleteFunc(l.free(), func(column int) bool { return !mostly(l.body, column, isVariant) })
	if len(tried) == 0 {
		return
	}
	right := func(columns []int) (count int) {
		variants, most := c.variantsBy(l, columns), map[string]int{}
		for _, column := range slices.Concat(l.free(), allColumns(l.answers)) {
			for label, hits := range c.hits(l, variants, []int{column}) {
				most[label] = max(most[label], hits)
			}
		}
		for _, hits := range most {
			count += hits
		}
		return count
	}
	const fewest = 2
	best := max(right(nil), fewest, len(sample(l.body))/2) - 1
	for _, column := range tried[:min(mostTried, len(tried))] {
		count := right([]int{column})
		if !c.list.Empty() && countsRows(l.body, column) {
			count-- // the rows' numbers may agree with the list by its order alone
		}
		if count > best {
			l.roles[roleVariant], best = []int{column}, count
		}
	}
}

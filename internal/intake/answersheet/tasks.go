package answersheet

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
)

// findAnswers gives columns to the tasks that no header names.
func (c *reader) findAnswers(l *layout) {
	variants := c.variantsBy(l, l.roles[roleVariant])
	missing := c.missingLabels(l, variants)
	if len(l.later) > 0 {
		return
	}
	if len(missing) == 0 {
		c.doubtHeaders(l, variants)
		return
	}
	candidates, announced := c.announced(l, len(missing))
	if len(l.answers) == 0 && !announced && c.findShared(l, variants) {
		return
	}
	byContent, rivalled := c.byContent(l, variants, missing, candidates)
	inOrder, hitsInOrder, hitsByContent := map[string][]int{}, 0, 0
	for i, label := range missing {
		if len(candidates) == len(missing) {
			inOrder[label] = candidates[i : i+1]
			hitsInOrder += c.hits(l, variants, inOrder[label])[label]
		}
		hitsByContent += c.hits(l, variants, byContent[label])[label]
	}
	// One pupil may have swapped two answers, or hit a key by chance.
	convincing := hitsByContent >= max(len(missing), len(sample(l.body))*len(missing)/5) && hitsByContent > 1
	switch {
	case len(inOrder) > 0 && hitsInOrder >= hitsByContent:
		maps.Copy(l.answers, inOrder)
		if hitsInOrder == 0 && announced {
			l.warnings = append(l.warnings, msg.New("check.in_order", missing))
		}
		l.unsure = !announced && !convincing
	default:
		maps.Copy(l.answers, byContent)
		l.unsure = rivalled || !convincing || len(inOrder) > 0 && len(sample(l.body)) == 1
	}
	l.unsure = l.unsure && len(byContent)+len(inOrder) > 0
}

// doubtHeaders proposes other columns if they fit the keys and those under the tasks' numbers do not:
// such numbers may be a quiz's own, or a journal's dates.
func (c *reader) doubtHeaders(l *layout, variants []int) {
	cells, right := len(sample(l.body))*len(l.answers), c.rightAnswers(l)
	if c.namesATask() || 5*right >= cells || l.hasTicks() {
		return
	}
	others, _ := c.byContent(l, variants, c.labels, l.free())
	hits := 0
	for label, columns := range others {
		hits += c.hits(l, variants, columns)[label]
	}
	if 3*hits < cells || hits <= 2*right+1 {
		return
	}
	l.outshone = true
	if hits < cells { // or else they are likelier the key
		maps.Copy(l.answers, others)
	}
}

// missingLabels lists the tasks without a column, of those that the rows' variants ask.
func (c *reader) missingLabels(l *layout, variants []int) []string {
	asked := map[string]bool{}
	for _, number := range variants {
		if v := c.set.Variant(number); v != nil {
			for _, answer := range v.Key() {
				asked[answer.Label] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(c.labels), func(label string) bool {
		return l.answers[label] != nil || len(asked) > 0 && !asked[label]
	})
}

// announced lists the columns that may be answers. If just as many as are wanted are headed «Ответ 1», «Ответ 2»,
// or by whole sentences, those are all; no column of keys or points can then be taken for one of them.
func (c *reader) announced(l *layout, wanted int) (columns []int, announced bool) {
	ordinals := make([]string, wanted+1)
	for i := range ordinals {
		ordinals[i] = strconv.Itoa(i + 1)
	}
	numbered, free := map[int]int{}, l.free()
	var sentences []int
	for column, header := range l.headers {
		words := plaintext.Words(header)
		isFree := slices.Contains(free, column) || l.headings[column] == (heading{}) && !isFilled(l.body, column)
		if h, ok := labelled(words, ordinals); ok && isFree {
			numbered[atoi(h.label)] = column // of Moodle's «Вопрос 1» and «Ответ 1», the later
		} else if len(words) > shortHeader && isFree {
			sentences = append(sentences, column)
		}
	}
	for _, n := range slices.Sorted(maps.Keys(numbered)) {
		columns = append(columns, numbered[n])
	}
	for _, some := range [][]int{columns, sentences} {
		if len(some) == wanted {
			return some, true
		}
	}
	isShort := func(text string) bool { return len(text) <= longestEvidence && readTime(text, false).IsZero() }
	return slices.DeleteFunc(free, func(column int) bool {
		return !mostly(l.body, column, isShort) || column == 0 && countsRows(l.body, column)
	}), false
}

// byContent gives each task the column, or the two neighbours, that fit its keys best, and those that nobody has got
// right the columns that are left, if as many are. Rivalled says that another choice fits too.
func (c *reader) byContent(
	l *layout, variants []int, missing []string, candidates []int,
) (chosen map[string][]int, rivalled bool) {
	type match struct {
		label   string
		columns []int
		hits    int
	}
	var matches []match
	for i := range candidates {
		for width := 1; width <= 2 && i+width <= len(candidates); width++ {
			columns := candidates[i : i+width]
			if width == 2 && (columns[1] != columns[0]+1 || !l.holdsOneNumber(columns[0]) || !l.holdsOneNumber(columns[1])) {
				continue
			}
			hits := c.hits(l, variants, columns)
			for _, label := range missing {
				if hits[label] > 0 && (width == 1 || c.hasSeveralValues(label)) {
					matches = append(matches, match{label, columns, hits[label]})
				}
			}
		}
	}
	// A column that is always right, beside one that often is, is likelier the key.
	rows := len(sample(l.body))
	weight := func(m match) int {
		if m.hits == rows {
			return rows
		}
		return 4*m.hits + 1
	}
	slices.SortStableFunc(matches, func(a, b match) int { return weight(b) - weight(a) })
	chosen, best := map[string][]int{}, map[string]int{}
	isLeft := func(column int) bool { return !slices.Contains(allColumns(chosen), column) }
	allLeft := func(m match) bool { return !slices.ContainsFunc(m.columns, func(c int) bool { return !isLeft(c) }) }
	for _, m := range matches {
		if chosen[m.label] == nil && allLeft(m) {
			chosen[m.label], best[m.label] = m.columns, m.hits
		}
	}
	rivalled = slices.ContainsFunc(matches, func(m match) bool { return allLeft(m) && 4*m.hits >= best[m.label] })
	others := slices.DeleteFunc(slices.Clone(candidates), func(column int) bool {
		return !isLeft(column) || !mostly(l.body, column, number.MatchString)
	})
	left := slices.DeleteFunc(slices.Clone(others), func(column int) bool { return holdsPoints(l.body, column) })
	unmatched := slices.DeleteFunc(slices.Clone(missing), func(label string) bool { return chosen[label] != nil })
	for i, label := range unmatched {
		if len(left) == len(unmatched) {
			chosen[label] = left[i : i+1]
		}
	}
	// Columns that are always right, beside as many that are not, may be the teacher's key.
	flawless := !slices.ContainsFunc(missing, func(label string) bool { return best[label] < len(sample(l.body)) })
	return chosen, rivalled || flawless && c.looksLikeAnswers(l, others, chosen)
}

// looksLikeAnswers reports whether some columns have as many numbers in a cell as the chosen ones, in the same order.
func (c *reader) looksLikeAnswers(l *layout, columns []int, chosen map[string][]int) bool {
	var shape, wanted string
	count := func(columns []int) string {
		return strconv.Itoa(len(number.FindAllString(l.body[0].Join(columns), -1)))
	}
	for _, column := range columns {
		shape += count([]int{column})
	}
	for _, label := range c.labels {
		if chosen[label] != nil {
			wanted += count(chosen[label])
		}
	}
	return strings.Contains(shape, wanted)
}

// findShared finds the one column that holds all the answers: by that, or by a header such as «Ответы 19–21».
func (c *reader) findShared(l *layout, variants []int) bool {
	var headed, fitting []int
	free := l.free()
	for column, header := range l.headers {
		if l.headings[column] != (heading{}) {
			continue
		}
		words := plaintext.Words(header)
		saysAnswers := slices.ContainsFunc(words, answersWord.MatchString) && len(words) <= 2*shortHeader
		if saysAnswers || listsLabels(words, c.labels) {
			headed = append(headed, column)
		}
		if c.holdsWholeKeys(l, variants, column) {
			fitting = append(fitting, column)
		}
	}
	// «Ответы» may also stand over the first of several columns.
	alone := len(headed) == 1 &&
		(len(c.labels) == 1 || !slices.Contains(free, headed[0]+1) || l.headers[headed[0]+1] != "")
	if alone {
		fitting = headed
	}
	if len(fitting) != 1 {
		return false
	}
	l.answers, l.shared = c.allIn(fitting[0]), true
	return true
}

func (c *reader) allIn(column int) map[string][]int {
	answers := map[string][]int{}
	for _, label := range c.labels {
		answers[label] = []int{column}
	}
	return answers
}

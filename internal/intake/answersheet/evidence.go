package answersheet

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
)

// question tells a right answer from other content. It is stricter than the checker, which it need not match:
// a column is judged by many cells.
type question struct {
	label, ownLabel string
	key             []int64
	digits          string
	form            kind.Form
}

var (
	number  = regexp.MustCompile(`-?\d+`)
	numbers = regexp.MustCompile(`^-?\d{1,9}([ ,;.]+-?\d{1,9})*$`)
)

func digitsOf(text string) string { return strings.Join(number.FindAllString(text, -1), " ") }

func (q question) fits(text, digits string) bool {
	if q.form.Size > 0 {
		return slices.ContainsFunc(q.form.Rights(q.key), func(right []int64) bool { return msg.Join(right, " ") == digits })
	}
	if q.form.Notation == nil {
		return digits == q.digits && digits != ""
	}
	values, unreadable := q.form.Notation.Read(text, q.ownLabel, q.key)
	return unreadable == "" && q.form.Accepts(q.form.Required(values), q.key)
}

// questionsOf is nil for a variant that the set lacks.
func (c *reader) questionsOf(variant int) (all []question) {
	v := c.set.Variant(variant)
	if known, ok := c.keys[variant]; ok || v == nil {
		return known
	}
	for n, one := range v.Games {
		opened, err := kinds.OfVariant(v, n)
		if err != nil {
			break // marking will say why
		}
		for i, answer := range one.Answers {
			digits := msg.Join(answer.Values, " ")
			all = append(all, question{v.Label(n, answer.Label), answer.Label, answer.Values, digits, opened.Form(i)})
		}
	}
	c.keys[variant] = all
	return all
}

// variantsBy gives each sampled row the variant that some columns hold or, failing that, that anything else tells.
func (c *reader) variantsBy(l *layout, columns []int) (variants []int) {
	for _, row := range sample(l.body) {
		variant, ok := variantNumber(cmp.Or(row.Join(columns), l.worksheetVariant()))
		for _, column := range l.questions {
			if stamped := readStamp(row.At(column).Text); stamped.variant != 0 {
				variant, ok = stamped.variant, true
			}
		}
		if !ok {
			variant = c.listedVariant(row.Join(l.roles[roleName]))
		}
		variants = append(variants, variant)
	}
	return variants
}

// hits counts, by label, the sampled rows in which some columns hold the right answer.
func (c *reader) hits(l *layout, variants, columns []int) map[string]int {
	hits := map[string]int{}
	for i, row := range sample(l.body) {
		text := plaintext.Fold(row.Join(columns))
		if plaintext.IsDash(text) || len(text) > longestEvidence {
			continue
		}
		digits := digitsOf(text)
		for _, q := range c.questionsOf(variants[i]) {
			if q.fits(text, digits) {
				hits[q.label]++
			}
		}
	}
	return hits
}

const longestEvidence = 200

// rightAnswers counts the sampled answers that are right, if a layout is.
func (c *reader) rightAnswers(l *layout) (count int) {
	variants := c.variantsBy(l, l.roles[roleVariant])
	for label, columns := range l.answers {
		count += c.hits(l, variants, columns)[label]
	}
	return count
}

// holdsWholeKeys reports whether most of a column's cells are all of a paper's answers, and some are right.
func (c *reader) holdsWholeKeys(l *layout, variants []int, column int) bool {
	balance, right := 0, 0
	for i, row := range sample(l.body) {
		v, text := c.set.Variant(variants[i]), row.At(column).Text
		if v == nil || plaintext.IsDash(text) || len(text) > longestEvidence*len(c.labels) {
			continue
		}
		parts := splitAnswers(text, kinds.Written(v))
		if len(parts) < 2 {
			balance--
			continue
		}
		balance++
		for n, q := range c.questionsOf(v.Number) {
			if folded := plaintext.Fold(parts[n]); q.fits(folded, digitsOf(folded)) {
				right++
			}
		}
	}
	return balance > 0 && right > 1
}

// listFit says how well some columns fit the class list: 2 for each name as it is listed, and 1 for a shortened one.
func (c *reader) listFit(rows []sheet.Row, columns []int) (fit int) {
	for _, row := range sample(rows) {
		name := row.Join(columns)
		if len(name) > longestEvidence {
			continue
		}
		if listed, exact := c.list.Find(name); exact {
			fit += 2
		} else if len(listed) > 0 {
			fit++
		}
	}
	return fit
}

// hasPupil reports whether a row has a listed name.
func (c *reader) hasPupil(row sheet.Row) bool {
	return slices.ContainsFunc(row.Cells[:min(widest, len(row.Cells))], func(cell sheet.Cell) bool {
		if len(cell.Text) > longestEvidence {
			return false
		}
		_, listed := c.list.Find(cell.Text)
		return listed
	})
}

// isPupilsRow reports whether a row begins the table's body: it has a listed name, or answers in numbers.
func (c *reader) isPupilsRow(row sheet.Row) bool {
	answers := lists.Filter(row.Cells[:min(widest, len(row.Cells))], func(cell sheet.Cell) bool {
		return len(cell.Text) <= longestEvidence && numbers.MatchString(plaintext.Fold(cell.Text))
	})
	return len(answers) >= min(2, len(c.labels)) || c.hasPupil(row)
}

var pointsCell = regexp.MustCompile(`^([01]([.,]0+)?|[+-]|[01]([.,]0+)? ?/ ?1)$`)

func holdsPoints(rows []sheet.Row, column int) bool {
	return mostly(rows, column, func(text string) bool { return pointsCell.MatchString(plaintext.Fold(text)) })
}

func isFilled(rows []sheet.Row, column int) bool {
	return slices.ContainsFunc(sample(rows), func(row sheet.Row) bool { return !plaintext.IsDash(row.At(column).Text) })
}

// countsRows reports whether a column only numbers the rows.
func countsRows(rows []sheet.Row, column int) bool {
	first := atoi(rows[0].At(column).Text)
	for i, row := range sample(rows) {
		if text := plaintext.Tidy(row.At(column).Text); text != "" && text != strconv.Itoa(first+i) {
			return false
		}
	}
	return first == 1 || len(rows) > 2
}

// neverTogether reports whether no row fills two of the columns, as in a form with a section for each variant.
func neverTogether(rows []sheet.Row, columns []int) bool {
	return !slices.ContainsFunc(rows, func(row sheet.Row) bool {
		return len(slices.DeleteFunc(slices.Clone(columns), func(column int) bool { return row.At(column).Blank() })) > 1
	})
}

// hasSeveralValues reports whether an answer may be spread over two columns.
func (c *reader) hasSeveralValues(label string) bool {
	const sampled = 100
	return slices.ContainsFunc(c.set.Variants[:min(sampled, len(c.set.Variants))], func(v game.Variant) bool {
		values, _ := v.Key().Of(label)
		return len(values) > 1
	})
}

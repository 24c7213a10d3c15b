package checker

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/kind"
)

// reading is what a cell says.
type reading struct {
	values []int64
	blank  bool
	// unreadable is why the teacher must look, if so.
	unreadable kind.Reason
	// restored marks values recovered from the number that a spreadsheet made of them.
	restored bool
}

const longestAnswer = 20_000

var (
	dateLike = regexp.MustCompile(`^\d\d?[./-]\d\d?[./-](19|20)\d\d\b|^(19|20)\d\d[./-]\d\d?[./-]\d\d?\b|` +
		`^\d\d?:\d\d:\d\d|^(\d+[ ./-]*(` + plaintext.Months + `)|(` + plaintext.Months + `)\pL*[ ./-]*\d+$)`)
	shortDate  = regexp.MustCompile(`^[0-3]\d\.[01]\d\.\d\d$`)
	noneExists = regexp.MustCompile(`^(нет|таких нет|нет таких|не существует|none|no|∅)$`)
	decimal    = regexp.MustCompile(`^(-?\d+)([.,])(\d+)$`)
	zeroTail   = regexp.MustCompile(`(^|[ ;])(-?\d+)[.,]00?\b`)
	signedMove = regexp.MustCompile(`^\s*[-+:/]\s*\d`)
	thousands  = regexp.MustCompile(`^-?\d{1,3}([ ,.']\d{3})+$`)
)

// readAnswer reads a cell, and leaves out the values that it may have or lack.
func readAnswer(cell game.Cell, label string, key []int64, form kind.Form) reading {
	if cell.Source == game.Tick {
		return reading{values: form.Rights(key)[0]}
	}
	if form.Size > 0 {
		return readOneOf(cell, label, key, form)
	}
	r := readAs(cell, label, key, form)
	for _, fuller := range form.Fuller(key) {
		if slices.Equal(form.Required(r.values), key) {
			break
		}
		if other := readAs(cell, label, fuller, form); slices.Equal(other.values, fuller) {
			r = other
		}
	}
	if form.Recast != nil && len(r.values) > 0 && !form.Accepts(form.Required(r.values), key) {
		r.values, r.unreadable = form.Recast(r.values, key)
	}
	r.values = form.Required(r.values)
	return r
}

// readOneOf reads a cell against each right answer in turn, until one fits.
func readOneOf(cell game.Cell, label string, key []int64, form kind.Form) reading {
	rights := form.Rights(key)
	first := readAs(cell, label, rights[0], form)
	hasSigns := slices.ContainsFunc(key, func(n int64) bool { return n < 0 })
	if form.Positions && !hasSigns && signedMove.MatchString(plaintext.PlainDashes(cell.Text)) {
		return reading{unreadable: kind.Unclear} // the move itself, where its result is asked for
	}
	if first.blank || form.Accepts(first.values, key) {
		return first
	}
	for _, right := range rights[1:] {
		if r := readAs(cell, label, right, form); form.Accepts(r.values, right) {
			return r
		}
	}
	return first
}

// readAs reads a cell. The key only chooses between readings that the text allows.
func readAs(cell game.Cell, label string, key []int64, form kind.Form) reading {
	text := strings.ReplaceAll(plaintext.PlainDashes(plaintext.Fold(cell.Text)), "、", ",")
	if form.Runs {
		text = strings.ReplaceAll(text, "..", "…") // which, unlike a full stop, means something at the end
	}
	text = strings.TrimRight(strings.Trim(text, " '‘’`\"«»“”"), ". !")
	switch {
	case cell.Doubt != "":
		return reading{unreadable: kind.Unclear}
	case cell.Source == game.FromDate:
		return reading{unreadable: kind.TurnedIntoDate}
	case cell.Source == game.FromFormula:
		return reading{unreadable: kind.NoStoredValue}
	case cell.Source == game.StruckOut:
		return reading{unreadable: kind.StruckOut}
	case cell.Source == game.Broken:
		return reading{unreadable: kind.BrokenUp}
	case form.Runs && len(key) == 0 && text != "" && strings.Trim(text, "- ") == "":
		return reading{unreadable: kind.Unclear} // the dash may mean "none" or "no answer"
	case strings.Trim(text, "-; ") == "":
		return reading{blank: true}
	case len(text) > longestAnswer:
		return reading{unreadable: kind.Unclear}
	case len(key) == 0 && noneExists.MatchString(text):
		return reading{}
	case dateLike.MatchString(text):
		return reading{unreadable: kind.TurnedIntoDate}
	case form.Notation != nil:
		values, unreadable := form.Notation.Read(text, label, key)
		return reading{values: slices.Compact(sorted(values)), unreadable: unreadable}
	}
	values, loose, unreadable := kind.ReadNumbers(text, label)
	if unreadable != "" {
		return reading{unreadable: unreadable}
	}
	r := fitToKey(text, values, key, cell.Source)
	if shortDate.MatchString(text) && !slices.Equal(r.values, key) {
		return reading{unreadable: kind.TurnedIntoDate}
	}
	if loose && !slices.Equal(r.values, key) && (len(key) != 2 || len(values) != 2 || form.List) {
		return reading{unreadable: kind.Unclear} // a range, a sum or a fraction
	}
	return r
}

// fitToKey undoes what spreadsheets and task sites do to a list of numbers.
func fitToKey(text string, values, key []int64, source game.CellSource) reading {
	if parts := decimal.FindStringSubmatch(text); parts != nil && len(key) == 2 && len(values) == 2 && source != "" {
		return readDecimal(values, parts[3], key, source == game.FromNumber || parts[2] == ".")
	}
	if slices.Equal(values, key) {
		return reading{values: values}
	}
	if thousands.MatchString(text) {
		whole, err := strconv.ParseInt(strings.NewReplacer(" ", "", ",", "", ".", "", "'", "").Replace(text), 10, 64)
		if err == nil && msg.Join(key, "") == strconv.FormatInt(whole, 10) {
			values = []int64{whole}
		}
	}
	if len(values) > len(key) || len(values) == 2 && values[1] == 0 && !slices.Contains(key, 0) {
		whole, _, unreadable := kind.ReadNumbers(zeroTail.ReplaceAllString(text, "$1$2"), "")
		if unreadable == "" && len(whole) < len(values) {
			values = whole
		}
	}
	switch {
	case len(values) != 1 || len(key) < 2:
		return reading{values: values}
	case source != "" && slices.Equal(key, []int64{values[0], 0}):
		return reading{unreadable: kind.Unclear} // "10,0" and "10" are one number to a spreadsheet
	}
	return readRunTogether(values[0], text, key, source)
}

// readDecimal reads two values that became one fraction, which loses its final zeros.
func readDecimal(values []int64, fraction string, key []int64, surelyNumber bool) reading {
	if values[1] == 0 && !slices.Contains(key, 0) {
		return reading{values: values[:1]}
	}
	candidates := []int64{key[1], key[0]}
	if values[0] == key[1] {
		slices.Reverse(candidates)
	}
	for _, candidate := range candidates {
		digits := strconv.FormatInt(candidate, 10)
		if strings.TrimRight(digits, "0") == strings.TrimRight(fraction, "0") && len(fraction) <= len(digits) {
			return reading{values: []int64{values[0], candidate}, restored: surelyNumber || digits != fraction}
		}
	}
	// The answer is wrong either way, and 12.3 is likelier to have been 12,30 than 12,3.
	for n := len(fraction); values[1] < values[0] && n < len(strconv.FormatInt(key[1], 10)); n++ {
		values[1] *= 10
	}
	return reading{values: values}
}

// readRunTogether reads one number where several were asked for.
func readRunTogether(value int64, text string, key []int64, source game.CellSource) reading {
	digits := strconv.FormatInt(value, 10)
	reversed := slices.Clone(key)
	slices.Reverse(reversed)
	switch whole := msg.Join(key, ""); {
	case digits == whole, text == whole:
		// "10 119" is one number, with a separator of thousands, to a Russian spreadsheet.
		return reading{values: key, restored: source != "" && thousands.MatchString(msg.Join(key, " "))}
	case digits == msg.Join(reversed, ""):
		return reading{values: reversed}
	case len(key) == 2 && len(digits) == len(whole) && len(digits) >= 4 && value > 0:
		cut := len(strconv.FormatInt(key[0], 10))
		first, _ := strconv.ParseInt(digits[:cut], 10, 64)
		second, _ := strconv.ParseInt(digits[cut:], 10, 64)
		if digits[cut] != '0' {
			return reading{values: []int64{first, second}}
		}
	}
	return reading{values: []int64{value}}
}

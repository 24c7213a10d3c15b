package answersheet

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
)

var (
	variantCell = regexp.MustCompile(`^'?(?:(?:вариант|вар|в|variant|var|задача|problem|no|n)[ .-]*|v[ .-]*(\d))?` +
		`[№#]? ?(\d{0,9}|[ivxlcхіⅰ-ⅻ]+)(?:[.,]0+)?(?:-?[оы]?й)?(?:[ -]?(?:вариант|вар|в|variant))?\.?$`)
	setCode = regexp.MustCompile(`^[a-z]{2}\d[a-z]{2}\d$`)
)

// variantNumber reads «3», «Вариант № 3» or «III вариант».
func variantNumber(text string) (number int, ok bool) {
	found := variantCell.FindStringSubmatch(plaintext.Fold(text))
	if found == nil {
		return 0, false
	}
	typed := found[1] + found[2]
	if number, err := strconv.Atoi(typed); err == nil {
		return number, true
	}
	number = sheet.Roman(typed)
	return number, number > 0
}

// worksheetVariant is the worksheet's name if that is a variant's, as "Вариант 3" is.
func (g *grid) worksheetVariant() string {
	name := plaintext.Fold(g.Name)
	if !strings.Contains(name, "вар") && !strings.Contains(name, "var") {
		return ""
	}
	if _, ok := variantNumber(name); !ok {
		return ""
	}
	return name
}

// findsVariants reports whether the sheet has anything to tell a row's variant by.
func (c *reader) findsVariants(l *layout) bool {
	byName := !c.list.Empty() && len(l.roles[roleName]) > 0
	byColumn := len(l.roles[roleVariant])+len(l.questions) > 0
	return byName || byColumn || l.worksheetVariant() != "" || c.set.OnlyVariant() != 0
}

// foreignCode is the problem of a row that bears another set's code.
func (r *rowReader) foreignCode(code string) *msg.Text {
	plain := func(code string) string { return strings.Join(plaintext.Words(code), "") }
	if code == "" || code == r.set.Code || plain(code) == plain(r.set.Code) || !setCode.MatchString(plain(code)) {
		return nil
	}
	r.otherSet = code
	return msg.New("check.other_set", code, r.set.Code)
}

// readVariant takes the variant whose questions the row quotes, or else the one that it gives, if any.
func (r *rowReader) readVariant(row sheet.Row, work *game.Reading) *msg.Text {
	asked, problem := r.askedVariants(row)
	typed := cmp.Or(row.Join(r.roles[roleVariant]), r.worksheetVariant())
	number, isNumber := variantNumber(typed)
	switch {
	case problem != nil:
		return problem
	case asked != nil:
		number, work.Drawn = asked[0], true
		if own := r.listedVariant(work.Student); slices.Contains(asked, own) {
			number = own
		}
	case typed == "":
		return nil
	case !isNumber:
		return msg.New("check.bad_variant", msg.Clip(typed))
	}
	if r.set.Variant(number) == nil {
		return r.set.UnknownVariant(number)
	}
	work.Variant = number
	return nil
}

// listedVariant is 0 unless the list has one variant under a name. It tells what to expect of a row, not whose it is.
func (c *reader) listedVariant(name string) int {
	if variants, _ := c.list.Find(name); len(variants) == 1 {
		return variants[0]
	}
	return c.set.OnlyVariant()
}

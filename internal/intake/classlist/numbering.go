package classlist

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
)

// listStyle is what the list as a whole says of how to read a line.
type listStyle struct {
	// roman tells the numbers «I.» and «V.» from initials.
	roman   bool
	oneLine bool
}

var (
	arabic = regexp.MustCompile(`^(?:[№#] ?|No?\.? ?)?[(\[]?(?:\d{1,2}\.)?(\d{1,6})` +
		`(?: ?[.):\]/]+ ?(?:` + plaintext.Dash + ` )?| ?` + plaintext.Dash + ` ?| |$|(\p{Lu}\p{Ll}))`)
	romanNumber = regexp.MustCompile(`^[IVXL]+(?:[.)] ?| |$)`)
	romanTwo    = regexp.MustCompile(`^\s*II[.)\s,;]`)
	bullet      = regexp.MustCompile(`^(?:[` + plaintext.Dashes + `*+] |[•·●○▪■◦‣✓✔①-⑳\x{F0B7}] ?|\(?\pL\) ?)`)
)

func hasRomanTwo(l line) bool { return romanTwo.MatchString(l.text) }

// cutNumber takes a list's number or bullet off the front of tidy text.
func cutNumber(text string, style listStyle) (p pupil, rest string) {
	text = strings.TrimPrefix(text, bullet.FindString(text))
	if found := arabic.FindStringSubmatch(text); found != nil {
		p.number, _ = strconv.Atoi(found[1])
		p.numbered = true
		return p, found[2] + text[len(found[0]):]
	}
	if found := romanNumber.FindString(text); found != "" && style.roman {
		p.number, p.numbered = sheet.Roman(strings.Trim(found, ".) ")), true
		return p, text[len(found):]
	}
	return p, text
}

// applyNumbering decides on the lines without a number in a list that is numbered.
// The first line often loses its number when a list is copied, and a newcomer is added without one.
func applyNumbering(lines []line) {
	numbered, plain := 0, 0
	for _, l := range lines {
		if l.numbered() {
			numbered++
		} else if len(l.pupils) > 0 {
			plain++
		}
	}
	const longestPreamble = 6
	if numbered < 2 || plain > max(numbered, longestPreamble) {
		return
	}
	first := slices.IndexFunc(lines, func(l line) bool { return l.numbered() })
	lost := lines[first].pupils[0].number - 1
	fullNames := sheet.LooksLikeName(lines[first].pupils[0].name)
	for i := first - 1; i >= 0; i-- {
		switch l := &lines[i]; {
		case len(l.pupils) == 0:
		case lost > 0:
			l.pupils[0].number, l.pupils[0].numbered = lost, true
			lost--
		default:
			l.skip("students.above_list")
		}
	}
	closed := false
	for i := first; i < len(lines); i++ {
		switch l := &lines[i]; {
		case l.numbered():
			closed = false
		case len(l.pupils) == 0:
			closed = closed || l.closing
		case closed:
			l.skip("students.below_list")
		case fullNames && !sheet.LooksLikeName(l.pupils[0].name) && !fillsGap(lines, i):
			l.skip("students.unnumbered")
		}
	}
}

// fillsGap reports whether a line stands where the numbering misses one.
func fillsGap(lines []line, i int) bool {
	if i+1 == len(lines) || !lines[i-1].numbered() || !lines[i+1].numbered() {
		return false
	}
	return lines[i+1].pupils[0].number-lines[i-1].pupils[0].number == 2
}

// inOrder lists the names. Where lines hold several, their numbers give the order. Without numbers the list is
// read down the columns if that makes it alphabetical, and otherwise along the lines.
func inOrder(lines []line) []string {
	var along []pupil
	var columns [][]pupil
	for _, l := range lines {
		along = append(along, l.pupils...)
		for i, p := range l.pupils {
			if i == len(columns) {
				columns = append(columns, nil)
			}
			columns[i] = append(columns[i], p)
		}
	}
	byNumber := func(a, b pupil) int { return a.number - b.number }
	byName := func(a, b pupil) int { return strings.Compare(plaintext.Fold(a.name), plaintext.Fold(b.name)) }
	order, down := along, slices.Concat(columns...)
	switch {
	case len(columns) < 2:
	case !slices.ContainsFunc(along, func(p pupil) bool { return !p.numbered }):
		if !slices.IsSortedFunc(along, byNumber) || along[0].number == along[1].number {
			order = down
		}
	case slices.IsSortedFunc(down, byName):
		order = down
	}
	var names []string
	for _, p := range order {
		names = append(names, p.name)
	}
	return names
}

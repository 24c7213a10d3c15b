package form

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

// Page is what a QR code says.
type Page struct {
	// Code is the paper's.
	Code   string
	Format Format
	// Number counts the paper's pages from 1.
	Number int
	// First is the question of the first row, counted from 0 through the whole paper. The others follow it.
	First int
	Rows  []Row
}

// rowKinds is how many values a row's Numbers may have in the text, one of them spare.
const rowKinds = 4

// Text is short and has only a QR code's cheap characters, so that the modules are large. After the paper's
// code and a colon come the format's letter and, in base 36, the digits of a number, the page, its first
// question, and each row's height with its count of numbers: JV8-RD3-23QF-D7L:A301007T9YCP.
func (p Page) Text() string {
	pair := func(n int) string { return strconv.FormatInt(int64(36*36+n), 36)[1:] }
	digits, rows := 0, ""
	for _, row := range p.Rows {
		digits = max(digits, row.Digits)
		rows += pair(int(math.Round(row.Y))*rowKinds + row.Numbers)
	}
	layout := string(p.Format.letter) + strconv.Itoa(digits) + pair(p.Number) + pair(p.First) + rows
	return p.Code + ":" + strings.ToUpper(layout)
}

var pageText = regexp.MustCompile(`^([A-Z0-9-]{1,20}):([AB])([0-7])((?:[0-9A-Z]{2}){2,})$`)

// Parse reads a Text. The rows' heights come back to the nearest millimetre.
func Parse(text string) (p Page, ok bool) {
	parts := pageText.FindStringSubmatch(text)
	if parts == nil {
		return Page{}, false
	}
	var pairs []int
	for rest := parts[4]; rest != ""; rest = rest[2:] {
		n, _ := strconv.ParseInt(rest[:2], 36, 0) // the pattern has checked it
		pairs = append(pairs, int(n))
	}
	p = Page{Code: parts[1], Format: Half, Number: pairs[0], First: pairs[1]}
	if parts[2][0] == Whole.letter {
		p.Format = Whole
	}
	for _, n := range pairs[2:] {
		row := Row{Y: float64(n / rowKinds), Numbers: n % rowKinds, Digits: int(parts[3][0] - '0')}
		if row.Numbers > 2 || row.Numbers > 0 && row.Digits == 0 || row.Y > p.Format.Height {
			return Page{}, false
		}
		p.Rows = append(p.Rows, row)
	}
	return p, true
}

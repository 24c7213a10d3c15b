package sheet

import (
	"slices"
	"strings"

	"kucha/internal/intake/ooxml"
)

// run is a stretch of a cell's text. One with no font of its own has the cell's.
type run struct {
	text            string
	ownFont, struck bool
}

// runsOf reads the runs of a shared or an inline string. Plain text has none.
func runsOf(text *ooxml.Element) (runs []run) {
	for _, r := range text.All("r") {
		value, _ := textOf(r)
		runs = append(runs, run{unescape(value), r.At("rPr") != nil, r.At("rPr", "strike").IsOn()})
	}
	return runs
}

// withoutStruck leaves out of a cell what is struck out. If nothing stands, it keeps the text and says so.
func withoutStruck(cell Cell, runs []run, struckFont bool) Cell {
	if runs == nil && struckFont {
		runs = []run{{text: cell.Text}}
	}
	isStruck := func(r run) bool { return (r.struck || !r.ownFont && struckFont) && !(Cell{Text: r.text}).Blank() }
	if !slices.ContainsFunc(runs, isStruck) {
		return cell
	}
	var standing strings.Builder
	for _, r := range runs {
		if !isStruck(r) {
			standing.WriteString(r.text)
		}
	}
	if (Cell{Text: strings.Trim(standing.String(), ",;. ")}).Blank() {
		return Cell{Text: cell.Text, Kind: StruckOut}
	}
	return Cell{Text: standing.String(), Kind: Text, Corrected: true}
}

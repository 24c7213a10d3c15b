package sheet

import (
	"cmp"
	"errors"
	"path"
	"regexp"
	"strconv"
	"strings"

	"kucha/internal/base/msg"
	"kucha/internal/intake/ooxml"
)

// Limits on a workbook's parts. A million empty rows unpack to as much as
// 250 MB, and to about 50 times their packed size.
const (
	maxUnpacked = 400 << 20
	maxParsed   = 150 << 20
	maxRatio    = 200
	// A workbook that unpacks to no more than this may be packed however tightly.
	smallWorkbook = 20 << 20
)

// workbook reads XLSX parts as streams. excelize cannot: it gives a cell's type,
// format and formula only after loading the whole worksheet.
type workbook struct {
	*ooxml.Archive
	strings  []string
	runs     map[int][]run // of the strings that have them
	styles   []style
	date1904 bool
	budget
}

// style is what a cell's looks say of its value.
type style struct{ date, struck bool }

func readWorkbook(data []byte, most Limits) (tables []Table, err error) {
	archive, err := ooxml.Open(data)
	if err == nil {
		book := workbook{Archive: archive, runs: map[int][]run{}, budget: budget{most: most}}
		tables, err = book.read(uint64(len(data)))
	}
	switch _, worded := errors.AsType[*msg.Text](err); {
	case err == nil, worded:
		return tables, err
	case errors.Is(err, ooxml.ErrTooMuch):
		return nil, msg.New("table.bomb")
	}
	return nil, msg.New("table.broken")
}

func (b *workbook) read(packed uint64) (tables []Table, err error) {
	main := b.Main("xl/workbook.xml")
	switch {
	case b.Unpacked > min(maxUnpacked, max(smallWorkbook, maxRatio*packed)):
		return nil, ooxml.ErrTooMuch
	case b.Has("content.xml"):
		return nil, msg.New("table.format", ".ods")
	case path.Ext(main) == ".bin":
		return nil, msg.New("table.format", ".xlsb")
	case !b.Has(main):
		return nil, msg.New("table.not_a_table")
	}
	index, err := b.Root(main)
	if err != nil {
		return nil, err
	}
	if index.Name != "workbook" { // a Word document is such an archive too
		return nil, msg.New("table.not_a_table")
	}
	b.date1904, _ = strconv.ParseBool(index.At("workbookPr").Attr("date1904"))
	links, err := b.Links(main)
	if err := cmp.Or(err, b.readStrings(links.To("sharedStrings", "")), b.readStyles(links.To("styles", ""))); err != nil {
		return nil, err
	}
	worksheets := map[string]string{}
	for _, link := range links {
		if link.Type == "worksheet" {
			worksheets[link.ID] = link.Target
		}
	}
	for _, s := range index.At("sheets").All("sheet") {
		if part, ok := worksheets[s.Attr("id")]; ok && !strings.HasSuffix(strings.ToLower(s.Attr("state")), "hidden") {
			table := Table{Name: s.Attr("name")}
			if err := b.readWorksheet(part, &table); err != nil {
				return nil, err
			}
			tables = append(tables, table)
		}
	}
	return tables, nil
}

// each streams the elements of a part that have one of the names.
func (b *workbook) each(name string, visit func(*ooxml.Element) error, names ...string) error {
	part, err := b.Part(name)
	if err != nil {
		return err
	}
	return ooxml.Each(&withoutEmptyRows{source: part, room: b.most.Parsed}, visit, names...)
}

// textOf is the value of a cell or a shared string, and whether it has one. Phonetic hints only repeat the text.
func textOf(e *ooxml.Element) (text string, stored bool) {
	var all []byte
	for _, piece := range e.Search("v", "t", "rPh") {
		if piece.Name != "rPh" {
			all, stored = append(all, piece.Text...), true
		}
	}
	return string(all), stored
}

var escapedCharacter = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)

// unescape restores the characters that XML cannot hold, such as _x000D_.
func unescape(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return escapedCharacter.ReplaceAllStringFunc(text, func(escape string) string {
		code, _ := strconv.ParseUint(escape[2:6], 16, 16)
		return string(rune(code))
	})
}

func (b *workbook) readStrings(name string) error {
	if !b.Has(name) {
		return nil // some programs list the part and write their strings inline
	}
	return b.each(name, func(item *ooxml.Element) error {
		if len(b.strings) == b.most.Cells {
			return errTooManyCells
		}
		if runs := runsOf(item); runs != nil {
			b.runs[len(b.strings)] = runs
		}
		text, _ := textOf(item)
		b.strings = append(b.strings, unescape(text))
		return nil
	}, "si")
}

var formatLiterals = regexp.MustCompile(`"[^"]*"|[\\_*].|\[[^\]]*\]`)

// readStyles finds the styles that show a number as a date or a time, and those that strike text out.
func (b *workbook) readStyles(name string) error {
	if name == "" {
		return nil
	}
	styles, err := b.Root(name)
	custom := styles.At("numFmts").Keyed("numFmt", "numFmtId")
	fonts := styles.At("fonts").All("font")
	for _, xf := range styles.At("cellXfs").All("xf") {
		id, _ := strconv.Atoi(xf.Attr("numFmtId"))
		isDate := 14 <= id && id <= 22 || 27 <= id && id <= 36 || 45 <= id && id <= 47 || 50 <= id && id <= 58
		if format := custom[strconv.Itoa(id)]; format != nil {
			code := strings.ToLower(formatLiterals.ReplaceAllString(format.Attr("formatCode"), ""))
			isDate = !strings.Contains(code, "standard") && strings.ContainsAny(code, "dmyhs")
		}
		font, _ := strconv.Atoi(xf.Attr("fontId"))
		b.styles = append(b.styles, style{isDate, font >= 0 && font < len(fonts) && fonts[font].At("strike").IsOn()})
	}
	return err
}

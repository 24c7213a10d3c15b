package output

import (
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"kucha/output/doc"
)

// Text writes a document as plain text, a paragraph a line.
func Text(w io.Writer, d doc.Document) error {
	for i := range d.Sections {
		section, err := d.Section(i)
		if err != nil {
			return err
		}
		text := plainText(section.Blocks)
		if i > 0 {
			text = "\n" + text
		}
		if _, err := io.WriteString(w, printable(text)); err != nil {
			return err
		}
	}
	return nil
}

// printable keeps a user's text from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return ' '
		}
		return r
	}, text)
}

func plainText(blocks []doc.Block) string {
	var lines []string
	add := func(parts ...string) { lines = append(lines, strings.TrimSpace(strings.Join(parts, " "))) }
	for _, block := range blocks {
		switch b := block.(type) {
		case doc.Title:
			if b.Text != "" {
				add(b.Text)
			}
			add(b.Left, " ", b.Right)
		case doc.Heading:
			lines = append(lines, "", b.Text)
		case doc.Paragraph:
			add(b.Lead, b.Text)
		case doc.List:
			for _, item := range b {
				lines = append(lines, "  – "+item)
			}
		case doc.Task:
			lines = append(lines, "", b.Label+". "+strings.TrimSuffix(plainText(b.Blocks), "\n"))
		case doc.Cells:
			add(b.Label, strings.Repeat("[   ]", b.Count))
		case doc.Code:
			lines = append(lines, "", strings.TrimRight(string(b), "\n"))
		case doc.Table:
			lines = append(lines, alignColumns(b.Rows)...)
		case doc.Figures:
			for _, figure := range b {
				lines = append(append(lines, ""), figure.Alt...)
			}
			lines = append(lines, "")
		}
	}
	return strings.ReplaceAll(strings.Trim(strings.Join(lines, "\n"), "\n"), "\n\n\n", "\n\n") + "\n"
}

// alignColumns pads cells to their column; one overlong cell does not widen every line.
func alignColumns(rows [][]string) []string {
	const widest = 60
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], min(widest, utf8.RuneCountInString(cell)))
		}
	}
	lines := make([]string, len(rows))
	for n, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			fmt.Fprintf(&line, "%-*s  ", widths[i], strings.ReplaceAll(cell, "\n", " "))
		}
		lines[n] = strings.TrimRight(line.String(), " ")
	}
	return lines
}

package output

import (
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/base/lists"
	"kucha/output/doc"
)

// HTML renders blocks as a fragment of a page. Without pictures, figures are set as text.
func HTML(blocks []doc.Block, pictures bool) string {
	var out strings.Builder
	for _, block := range blocks {
		switch b := block.(type) {
		case doc.Title:
			out.WriteString(tagged("h2", b.Left))
		case doc.Heading:
			out.WriteString(tagged("h3", b.Text))
		case doc.Paragraph:
			out.WriteString(choose.If(b.Small, `<p class="small">`, "<p>"))
			if b.Lead != "" {
				out.WriteString(tagged("b", b.Lead) + " ")
			}
			out.WriteString(prose(b.Text) + "</p>")
		case doc.List:
			out.WriteString("<ul>")
			for _, item := range b {
				out.WriteString("<li>" + prose(item) + "</li>")
			}
			out.WriteString("</ul>")
		case doc.Task:
			out.WriteString(taskHTML(b.Label, HTML(b.Blocks, pictures)))
		case doc.Code:
			out.WriteString(tagged("pre", strings.TrimRight(string(b), "\n")))
		case doc.Table:
			out.WriteString(tableHTML(b))
		case doc.Figures:
			for _, figure := range b {
				out.WriteString(figureHTML(figure, pictures))
			}
		}
	}
	return out.String()
}

// tagged is plain text in an element.
func tagged(tag, text string) string { return "<" + tag + ">" + escape(text) + "</" + tag + ">" }

func prose(text string) string {
	var out strings.Builder
	for run, italic := range doc.Runs(text) {
		if italic {
			out.WriteString(tagged("i", run))
		} else {
			out.WriteString(escape(run))
		}
	}
	return out.String()
}

func taskHTML(label, html string) string {
	return `<section class="task"><b class="label">` + escape(label) + "</b><div>" + html + "</div></section>"
}

func tableHTML(t doc.Table) string {
	var out strings.Builder
	for i, row := range t.Rows {
		opening, tag, closing := "<tr>", "td", "</tr>"
		if i == 0 { // a browser prints a thead on every page
			opening, tag, closing = "<thead><tr>", "th", "</tr></thead>"
		}
		out.WriteString(opening)
		for _, cell := range row {
			out.WriteString(tagged(tag, cell))
		}
		out.WriteString(closing)
	}
	const mostStacked = 3 // on a phone, so few cells of a row go one under another
	wide := len(t.Rows) > 0 && len(t.Rows[0]) > mostStacked
	return "<table" + choose.If(wide, ` class="wide"`, "") + ">" + out.String() + "</table>"
}

func figureHTML(f doc.Figure, picture bool) string {
	if !picture {
		return tagged("pre", strings.Join(f.Alt, "\n"))
	}
	// A narrow figure, such as a board, shrinks to fit a phone. A wider one would be illegible, and scrolls.
	const widestShrunk = 100 // in millimetres
	attributes := choose.If(f.Width <= widestShrunk, ` class="fitted"`, "")
	if f.Palette != nil {
		brushes := lists.Map(f.Palette.Brushes, func(b doc.Brush) string {
			return b.Text + " #" + b.Fill.Hex() + " #" + b.Ink.Hex()
		})
		attributes += ` data-brushes="` + escape(strings.Join(brushes, ",")) +
			`" data-how-to="` + escape(f.Palette.HowTo) + `"`
	}
	return `<figure tabindex="0"` + attributes + ">" + svg(f, 1.15) + "</figure>"
}

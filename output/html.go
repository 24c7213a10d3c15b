package output

import (
	"strings"

	"kucha/internal/base/choose"
	"kucha/output/doc"
)

// HTML renders blocks as a fragment of a page. Without pictures, figures are set as text.
func HTML(blocks []doc.Block, pictures bool) string {
	h := &fragment{pictures: pictures}
	h.blocks(blocks)
	return h.String()
}

type fragment struct {
	strings.Builder
	pictures bool
}

func (h *fragment) write(parts ...string) {
	for _, part := range parts {
		h.WriteString(part)
	}
}

func prose(text string) string {
	var out strings.Builder
	for run, italic := range doc.Runs(text) {
		if italic {
			out.WriteString("<i>" + run + "</i>")
		} else {
			out.WriteString(escape(run))
		}
	}
	return out.String()
}

func (h *fragment) blocks(blocks []doc.Block) {
	for _, block := range blocks {
		switch b := block.(type) {
		case doc.Title:
			h.write("<h2>", escape(b.Left), "</h2>")
		case doc.Heading:
			h.write("<h3>", escape(b.Text), "</h3>")
		case doc.Paragraph:
			h.write(choose.If(b.Small, `<p class="small">`, "<p>"))
			if b.Lead != "" {
				h.write("<b>", escape(b.Lead), "</b> ")
			}
			h.write(prose(b.Text), "</p>")
		case doc.List:
			h.write("<ul>")
			for _, item := range b {
				h.write("<li>", prose(item), "</li>")
			}
			h.write("</ul>")
		case doc.Task:
			h.write(`<section class="task"><b class="label">`, escape(b.Label), "</b><div>")
			h.blocks(b.Blocks)
			h.write("</div></section>")
		case doc.Code:
			h.write("<pre>", escape(strings.TrimRight(string(b), "\n")), "</pre>")
		case doc.Table:
			h.table(b)
		case doc.Figures:
			h.figures(b)
		}
	}
}

func (h *fragment) table(t doc.Table) {
	h.write("<table>")
	for i, row := range t.Rows {
		tag := choose.If(i == 0, "th", "td")
		h.write(choose.If(i == 0, "<thead><tr>", "<tr>")) // a browser prints a thead on every page
		for _, cell := range row {
			h.write("<", tag, ">", escape(cell), "</", tag, ">")
		}
		h.write(choose.If(i == 0, "</tr></thead>", "</tr>"))
	}
	h.write("</table>")
}

func (h *fragment) figures(figures doc.Figures) {
	// A narrow figure, such as a board, shrinks to fit a phone. A wider one would be illegible, and scrolls.
	const widestShrunk = 100 // in millimetres
	for _, f := range figures {
		if h.pictures {
			class := choose.If(f.Width <= widestShrunk, ` class="fitted"`, "")
			h.write(`<figure tabindex="0"`, class, ">", svg(f, 1.15), "</figure>")
		} else {
			h.write("<pre>", escape(strings.Join(f.Alt, "\n")), "</pre>")
		}
	}
}

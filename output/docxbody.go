package output

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"strings"

	"kucha/internal/base/choose"
	"kucha/output/doc"
)

// wordBody turns blocks into Word's paragraphs.
type wordBody struct {
	bytes.Buffer
	figures  []doc.Figure
	pictures map[[sha256.Size]byte]int // a figure's index by its drawing: blank boards repeat
	drawings int
	label    string // of a task, waiting for its first paragraph
}

const wordTab = "<w:r><w:tab/></w:r>"

func wordRun(style, text string) string {
	if style != "" {
		style = `<w:rPr><w:rStyle w:val="` + style + `"/></w:rPr>`
	}
	return "<w:r>" + style + `<w:t xml:space="preserve">` + escape(text) + "</w:t></w:r>"
}

func wordProse(text string) (runs string) {
	for run, italic := range doc.Runs(text) {
		runs += wordRun(choose.If(italic, "Emphasis", ""), run)
	}
	return runs
}

func (b *wordBody) paragraph(style, runs string) {
	if b.label != "" {
		style, runs, b.label = "Task", wordRun("TaskNumber", "\u00a0"+b.label+"\u00a0")+wordTab+runs, ""
	}
	b.WriteString(`<w:p><w:pPr><w:pStyle w:val="` + style + `"/></w:pPr>` + runs + "</w:p>")
}

func (b *wordBody) blocks(blocks []doc.Block, inTask bool) {
	text, list := "BodyText", "ListBullet"
	if inTask {
		text, list = "TaskText", "TaskList"
	}
	for _, block := range blocks {
		switch block := block.(type) {
		case doc.Title:
			b.paragraph("Title", wordRun("", block.Text))
			b.paragraph("Heading1", wordRun("", block.Left)+wordTab+wordRun("SetCode", block.Right))
		case doc.Fields:
			b.fields(block)
		case doc.Heading:
			b.paragraph("Heading2", wordRun("", block.Text))
		case doc.Paragraph:
			lead := ""
			if block.Lead != "" {
				lead = wordRun("Strong", block.Lead+" ")
			}
			b.paragraph(text, lead+wordProse(block.Text))
		case doc.List:
			for _, item := range block {
				b.paragraph(list, wordProse(item))
			}
		case doc.Task:
			b.label = block.Label
			b.blocks(block.Blocks, true)
		case doc.Cells:
			b.cells(block)
		case doc.Figures:
			for _, figure := range block {
				b.picture(figure)
			}
		}
	}
}

func (b *wordBody) fields(fields doc.Fields) {
	var runs string
	for i, f := range fields {
		runs += wordRun("", strings.Repeat(" ", min(i, 1))+f.Label+" ") + wordRun("Strong", f.Value) + wordTab
	}
	b.paragraph("NameLine", runs)
}

// endSection puts a section's settings where Word wants them: in its last paragraph, or after the document's.
func (b *wordBody) endSection(settings string, last bool) {
	inside, after := settings, ""
	if last {
		inside, after = "", settings
	}
	b.WriteString(`<w:p><w:pPr><w:pStyle w:val="PaperEnd"/>` + inside + "</w:pPr></w:p>" + after)
}

// wordHeader is a part that holds a section's Continued.
func wordHeader(blocks []doc.Block) string {
	var b wordBody
	for _, block := range blocks {
		switch block := block.(type) {
		case doc.Title:
			b.paragraph("Header", wordRun("Strong", block.Left)+wordTab+wordRun("SetCode", block.Right))
		case doc.Fields:
			b.fields(block)
		}
	}
	b.paragraph("PaperEnd", "") // a header may not be empty
	return xmlHead + "<w:hdr " + wordSpace + ">" + b.String() + "</w:hdr>"
}

func (b *wordBody) cells(c doc.Cells) {
	widths := []int{1000} // in twentieths of a point
	for range c.Count {
		widths = append(widths, choose.If(c.Wide, 7900, 1300))
	}
	b.WriteString(`<w:tbl><w:tblPr><w:tblW w:w="0" w:type="auto"/><w:tblInd w:w="1000" w:type="dxa"/>` +
		`<w:tblLayout w:type="fixed"/></w:tblPr><w:tblGrid>`)
	for _, width := range widths {
		_, _ = fmt.Fprintf(b, `<w:gridCol w:w="%d"/>`, width)
	}
	b.WriteString("</w:tblGrid><w:tr>")
	for i, width := range widths {
		borders, runs := "", wordRun("", c.Label)
		if i > 0 {
			for _, side := range []string{"top", "left", "bottom", "right"} {
				borders += "<w:" + side + ` w:val="single" w:sz="6" w:space="0" w:color="000000"/>`
			}
			borders, runs = "<w:tcBorders>"+borders+"</w:tcBorders>", ""
		}
		_, _ = fmt.Fprintf(b, `<w:tc><w:tcPr><w:tcW w:w="%d" w:type="dxa"/>%s</w:tcPr>`, width, borders)
		b.paragraph("Answer", runs)
		b.WriteString("</w:tc>")
	}
	b.WriteString("</w:tr></w:tbl>")
}

func (b *wordBody) picture(f doc.Figure) {
	const unitsPerMM = 36000
	drawing := sha256.Sum256(fmt.Append(nil, f))
	index, known := b.pictures[drawing]
	if !known {
		index = len(b.figures)
		b.pictures[drawing], b.figures = index, append(b.figures, f)
	}
	b.drawings++
	const tallest = 115 // millimetres; a game's tree then shares a page with its rules
	scale := unitsPerMM * min(1, tallest/f.Height)
	size := fmt.Sprintf(`cx="%.0f" cy="%.0f"`, f.Width*scale, f.Height*scale)
	b.paragraph("Picture", fmt.Sprintf(wordDrawing, size, b.drawings, index))
}

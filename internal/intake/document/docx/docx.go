// Package docx gives the text of a Word document as Word shows it, with tracked changes accepted.
// Headers and footers are left out.
package docx

import (
	"cmp"
	"errors"
	"io"
	"path"
	"strings"

	"kucha/internal/base/msg"
	"kucha/internal/intake/ooxml"
)

// maxText stops a document that repeats one long note, or list label, without end.
const maxText = 16 << 20

type element = ooxml.Element

// Text gives a line for each paragraph, and for each row of a table. A file that the document holds whole, as the
// sites that export HTML to Word make it, is left to embedded.
func Text(data []byte, embedded func([]byte) (string, bool)) (string, error) {
	d := &document{embedded: embedded}
	body, parts, err := d.open(data)
	switch {
	case errors.Is(err, ooxml.ErrTooMuch):
		return "", msg.New("document.too_much")
	case err != nil:
		return "", msg.New("document.damaged")
	case body == nil:
		return "", msg.New("document.other_archive")
	}
	d.styles, d.lists = parts["styles"].Keyed("style", "styleId"), newLists(parts["numbering"])
	d.notes = map[string]map[string]*element{
		"footnoteReference": parts["footnotes"].Keyed("footnote", "id"),
		"endnoteReference":  parts["endnotes"].Keyed("endnote", "id"),
		"commentReference":  parts["comments"].Keyed("comment", "id"),
	}
	text := d.blocks(body)
	switch {
	case d.written > maxText:
		return "", msg.New("document.too_much")
	case d.inInstruction(): // which has taken the rest of the text
		return "", msg.New("document.damaged")
	}
	return text, d.err
}

// open gives the body, if the archive has one, and the roots of the parts that bear on it, by their types.
func (d *document) open(data []byte) (body *element, parts map[string]*element, err error) {
	archive, err := ooxml.Open(data)
	if err != nil {
		return nil, nil, err
	}
	main := archive.Main("word/document.xml")
	if !archive.Has(main) || path.Ext(main) == ".bin" {
		return nil, nil, nil
	}
	root, err := archive.Root(main)
	links, _ := archive.Links(main) // without them the parts are looked for in their usual places
	d.archive, d.links, parts = archive, links, map[string]*element{}
	for _, partType := range []string{"styles", "numbering", "footnotes", "endnotes", "comments"} {
		if name := links.To(partType, "word/"+partType+".xml"); err == nil && archive.Has(name) {
			parts[partType], err = archive.Root(name)
		}
	}
	return root.At("body"), parts, err
}

type document struct {
	archive  *ooxml.Archive
	links    ooxml.Links
	embedded func([]byte) (string, bool)
	err      error

	styles map[string]*element
	lists  *lists
	// notes are found by the name of the reference and then by its id.
	notes   map[string]map[string]*element
	written int
	// fields are those that have begun and not ended, the outermost first.
	fields []field
	// cell is the innermost table cell or text box that is being read.
	cell *element
}

// chunk is the text of an embedded file.
func (d *document) chunk(id string) string {
	for _, link := range d.links {
		if link.ID != id {
			continue
		}
		if part, err := d.archive.Part(link.Target); err == nil {
			data, err := io.ReadAll(io.LimitReader(part, int64(maxText-d.written+1)))
			d.written += len(data)
			if text, ok := d.embedded(data); ok && err == nil {
				return text + "\n"
			}
		}
	}
	d.err = msg.New("document.embedded")
	return ""
}

// inside is the text of a cell or a text box.
func (d *document) inside(cell *element) string {
	outer := d.cell
	defer func() { d.cell = outer }()
	d.cell = cell
	return d.blocks(cell)
}

// blocks is the text of a body, a cell, a text box or a note.
func (d *document) blocks(parent *element) string {
	var text strings.Builder
	for _, block := range parent.Children {
		if d.written > maxText {
			break
		}
		switch block.Name {
		case "p":
			text.WriteString(d.paragraph(block))
		case "tr":
			text.WriteString(d.row(block))
		case "altChunk":
			text.WriteString(d.chunk(block.Attr("id")))
		case "del", "moveFrom", "Fallback":
		default:
			text.WriteString(d.blocks(block))
		}
	}
	return text.String()
}

// row puts cells side by side, as an exam paper has a task's number beside its text.
func (d *document) row(row *element) string {
	if row.At("trPr", "del") != nil {
		return ""
	}
	var cells []string
	for _, cell := range row.Search("tc") {
		cells = append(cells, strings.TrimSpace(d.inside(cell)))
	}
	return strings.Join(cells, "\t") + "\n"
}

func (d *document) paragraph(p *element) string {
	l := &line{document: d, style: p.At("pPr", "pStyle").Value(), shading: p.At("pPr", "shd")}
	l.read(p)
	text := l.text.Finish()
	if mark := p.At("pPr", "rPr"); mark.At("del") != nil || mark.At("moveFrom") != nil {
		return text // it runs on into the next paragraph
	}
	numbering := func(name string) *element {
		return cmp.Or(p.At("pPr", "numPr", name), d.inherited(l.style, "pPr", "numPr", name))
	}
	label := d.lists.next(numbering("numId").Value(), numbering("ilvl").Number())
	d.written += len(label)
	return l.before.String() + label + text + "\n" + l.after.String()
}

// inherited finds a property in a style, or in those on which it is based.
func (d *document) inherited(style string, path ...string) *element {
	const longestChain = 20 // a damaged file may have a loop
	for range longestChain {
		found := d.styles[style]
		if property := found.At(path...); property != nil || found == nil {
			return property
		}
		style = found.At("basedOn").Value()
	}
	return nil
}

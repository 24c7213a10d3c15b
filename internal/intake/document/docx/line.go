package docx

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"kucha/internal/intake/document/sign"
)

// line gathers the text of one paragraph.
type line struct {
	*document
	style   string
	shading *element
	text    sign.Line
	// before and after hold what floats beside the paragraph: text boxes, and pictures.
	before, after strings.Builder
}

func (l *line) write(text string, script sign.Script) {
	if l.written += len(text); !l.inInstruction() {
		l.text.Write(text, script)
	}
}

func (l *line) read(parent *element) {
	for _, child := range parent.Children {
		switch child.Name {
		case "r":
			l.run(child)
		case "oMath":
			l.write(l.equation(child), sign.OnLine)
		case "fldSimple":
			l.drawField(child.Attr("instr"))
			l.read(child)
		case "pPr", "del", "moveFrom", "Fallback":
		default:
			l.read(child)
		}
	}
}

func (l *line) run(r *element) {
	for _, child := range r.Children { // a hidden run may begin or end a field too
		l.followFields(child)
	}
	if script, seen := l.look(r); seen {
		fonts := l.property(r, "rFonts")
		l.content(r, cmp.Or(fonts.Attr("hAnsi"), fonts.Attr("ascii")), script)
	}
}

// characters are the elements that stand for one character.
var characters = map[string]string{
	"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "softHyphen": "\u00ad",
}

func (l *line) content(parent *element, font string, script sign.Script) {
	for _, child := range parent.Children {
		switch child.Name {
		case "t":
			l.write(inFont(string(child.Text), font), script)
		case "sym":
			l.write(symbol(child), script)
		case "object", "contentPart", "ruby":
			l.write(sign.Formula, sign.OnLine)
		case "drawing", "pict":
			l.drawing(child)
		case "footnoteReference", "endnoteReference", "commentReference":
			l.note(child)
		case "AlternateContent":
			l.content(cmp.Or(child.At("Choice"), child), font, script)
		default:
			if character, known := characters[child.Name]; known {
				l.write(character, script)
			}
		}
	}
}

var pictorialFont = regexp.MustCompile(`(?i)^(wingdings|webdings|mt extra)`)

// inFont gives the characters that a font shows for a text.
func inFont(text, font string) string {
	switch {
	case strings.EqualFold(font, "Symbol"):
		return strings.Map(sign.InSymbolFont, text)
	case pictorialFont.MatchString(font):
		return strings.Map(func(r rune) rune {
			if r > ' ' && r <= 0xFF || sign.IsPrivate(r) {
				return sign.Unknown
			}
			return r
		}, text)
	}
	return text
}

func symbol(sym *element) string {
	code, err := strconv.ParseUint(sym.Attr("char"), 16, 16)
	if font := sym.Attr("font"); err == nil && (strings.EqualFold(font, "Symbol") || !sign.IsPrivate(rune(code))) {
		return inFont(string(rune(code)), font)
	}
	return string(sign.Unknown)
}

// drawing keeps a text box's text. Of the rest it passes over only floating lines and frames.
func (l *line) drawing(drawing *element) {
	floats := drawing.At("anchor") != nil
	for _, shape := range drawing.Children {
		floats = floats || strings.Contains(shape.Attr("style"), "position:absolute")
	}
	boxes := drawing.Search("txbxContent")
	for _, box := range boxes {
		if floats {
			l.before.WriteString(l.inside(box))
		} else {
			l.write(" "+l.inside(box), sign.OnLine)
		}
	}
	switch hasImage := len(drawing.Search("blip", "imagedata")) > 0; {
	case !floats && (hasImage || len(boxes) == 0):
		l.write(sign.Picture, sign.OnLine)
	case hasImage:
		l.after.WriteString(sign.Picture + "\n")
	case mayCover(drawing) && !taskNumber.MatchString(l.before.String()):
		l.after.WriteString(sign.Patch + "\n")
	}
}

// taskNumber matches the box that stands in the margin of an exam paper.
var taskNumber = regexp.MustCompile(`^\D*(19|20|21)\D*$`)

// note puts a note or a comment in its place, since it may hold a rule.
func (l *line) note(reference *element) {
	notes, id := l.notes[reference.Name], reference.Attr("id")
	note := notes[id]
	delete(notes, id) // it might refer to itself
	switch {
	case note == nil:
	case reference.Name == "commentReference":
		l.write(" "+sign.Note(strings.TrimSpace(l.blocks(note))), sign.OnLine)
	default:
		l.write(" ("+strings.TrimSpace(l.blocks(note))+")", sign.OnLine)
	}
}

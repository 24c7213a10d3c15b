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
	style string
	text  sign.Line
	// before and after hold what floats beside the paragraph: text boxes, and pictures.
	before, after strings.Builder
}

func (l *line) write(text string, script sign.Script) {
	l.written += len(text)
	l.text.Write(text, script)
}

func (l *line) read(parent *element) {
	for _, child := range parent.Children {
		switch child.Name {
		case "r":
			l.run(child)
		case "oMath":
			l.write(equation(child), sign.OnLine)
		case "fldSimple":
			l.field(child.Attr("instr"))
			l.read(child)
		case "pPr", "del", "moveFrom", "Fallback":
		default:
			l.read(child)
		}
	}
}

func (l *line) run(r *element) {
	property := func(name string) *element {
		return cmp.Or(r.At("rPr", name),
			l.inherited(r.At("rPr", "rStyle").Value(), "rPr", name), l.inherited(l.style, "rPr", name))
	}
	if property("vanish").IsOn() {
		return
	}
	script := scripts[property("vertAlign").Value()]
	if property("strike").IsOn() || property("dstrike").IsOn() {
		script = sign.StruckOut
	}
	fonts := property("rFonts")
	l.content(r, cmp.Or(fonts.Attr("hAnsi"), fonts.Attr("ascii")), script)
}

var scripts = map[string]sign.Script{"superscript": sign.Superscript, "subscript": sign.Subscript}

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
		case "instrText":
			l.field(string(child.Text))
		case "object", "contentPart", "ruby":
			l.write(sign.Formula, sign.OnLine)
		case "drawing", "pict":
			l.drawing(child)
		case "footnoteReference", "endnoteReference":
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

// drawnField matches the fields that Word draws itself. Others keep their result as text.
var drawnField = regexp.MustCompile(`(?i)^\s*(EQ|SYMBOL)\b`)

func (l *line) field(instruction string) {
	if drawnField.MatchString(instruction) {
		l.write(sign.Formula, sign.OnLine)
	}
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
			l.before.WriteString(l.blocks(box))
		} else {
			l.write(" "+l.blocks(box), sign.OnLine)
		}
	}
	switch hasImage := len(drawing.Search("blip", "imagedata")) > 0; {
	case !floats && (hasImage || len(boxes) == 0):
		l.write(sign.Picture, sign.OnLine)
	case hasImage:
		l.after.WriteString(sign.Picture + "\n")
	}
}

// note puts a note in its place, in brackets, since it may hold a rule.
func (l *line) note(reference *element) {
	notes, id := l.notes[reference.Name], reference.Attr("id")
	if note := notes[id]; note != nil {
		delete(notes, id) // it might refer to itself
		l.write(" ("+strings.TrimSpace(l.blocks(note))+")", sign.OnLine)
	}
}

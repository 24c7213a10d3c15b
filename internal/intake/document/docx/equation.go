package docx

import (
	"strings"

	"kucha/internal/intake/document/sign"
)

// equation writes a Word equation on one line. A construction that has no such spelling becomes a sign.
func (l *line) equation(parent *element) string {
	if parent == nil {
		return ""
	}
	var text strings.Builder
	for _, e := range parent.Children {
		part := func(name string) string { return l.equation(e.At(name)) }
		if script, seen := l.look(e.At(e.Name+"Pr", "ctrlPr")); !seen || script == sign.StruckOut { // a bracket or a bar
			text.WriteString(sign.Formula)
		}
		switch e.Name {
		case "t":
			text.Write(e.Text)
		case "sym":
			text.WriteString(symbol(e))
		case "r":
			if script, seen := l.look(e); seen {
				var run sign.Line
				run.Write(l.equation(e), script)
				text.WriteString(run.Finish())
			}
		case "e", "ins", "moveTo", "box", "func", "fName", "sdt", "sdtContent":
			text.WriteString(l.equation(e))
		case "sSup":
			text.WriteString(part("e") + "^" + grouped(part("sup")))
		case "sSub":
			text.WriteString(part("e") + sign.Lowered(part("sub")))
		case "f":
			text.WriteString(" " + grouped(part("num")) + "/" + grouped(part("den")) + " ")
		case "d":
			text.WriteString(l.bracketed(e))
		case "del", "moveFrom", "bookmarkStart", "bookmarkEnd", "proofErr", "lastRenderedPageBreak":
		case "br":
			text.WriteString("\n")
		default:
			if !strings.HasSuffix(e.Name, "Pr") { // properties
				text.WriteString(sign.Formula)
			}
		}
	}
	return text.String()
}

func grouped(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return !sign.IsAlphanumeric(r) }) {
		return "(" + text + ")"
	}
	return text
}

func (l *line) bracketed(brackets *element) string {
	character := func(name, usual string) string {
		if given := brackets.At("dPr", name); given != nil {
			return given.Value()
		}
		return usual
	}
	var items []string
	for _, item := range brackets.All("e") {
		items = append(items, l.equation(item))
	}
	return character("begChr", "(") + strings.Join(items, character("sepChr", "|")) + character("endChr", ")")
}

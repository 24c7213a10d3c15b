package docx

import (
	"regexp"
	"slices"

	"kucha/internal/intake/document/sign"
)

// field has an instruction, which is not shown even if it holds text or other fields, and then a result.
type field struct {
	instruction []byte
	inResult    bool
}

func (d *document) inInstruction() bool {
	return slices.ContainsFunc(d.fields, func(f field) bool { return !f.inResult })
}

// followFields is given each child of a run.
func (l *line) followFields(e *element) {
	const deepest = 100
	switch kind, last := e.Attr("fldCharType"), len(l.fields)-1; {
	case kind == "begin" && last < deepest:
		l.fields = append(l.fields, field{})
	case last < 0:
	case e.Name == "instrText":
		l.fields[last].instruction = append(l.fields[last].instruction, e.Text...)
	case kind == "separate":
		l.fields[last].inResult = true
	case kind == "end":
		instruction := l.fields[last].instruction
		l.fields = l.fields[:last]
		l.drawField(string(instruction))
	}
}

// drawnField matches the fields that Word draws itself. Others keep their result as text.
var drawnField = regexp.MustCompile(`(?i)^\s*(EQ|SYMBOL|ADVANCE|MACROBUTTON|GOTOBUTTON|FORMDROPDOWN)\b`)

func (l *line) drawField(instruction string) {
	if drawnField.MatchString(instruction) {
		l.write(sign.Formula, sign.OnLine)
	}
}

package docx

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"kucha/internal/intake/document/sign"
)

// property finds a property of a run, its own or its styles'. In an equation a run has two lists of them.
func (l *line) property(r *element, name string) *element {
	var own, style *element
	for _, list := range r.All("rPr") {
		own, style = cmp.Or(own, list.At(name)), cmp.Or(style, list.At("rStyle"))
	}
	return cmp.Or(own, l.inherited(style.Value(), "rPr", name), l.inherited(l.style, "rPr", name))
}

// look tells how a run is shown, if it is.
func (l *line) look(r *element) (script sign.Script, seen bool) {
	const leastSize, leastShift = 6, 2 // half-points
	property := func(name string) *element { return l.property(r, name) }
	size, shift := halfPoints(property("sz")), halfPoints(property("position"))
	ink := colour(property("color").Value())
	ground := cmp.Or(colour(property("highlight").Value()), fill(property("shd")), fill(l.shading),
		fill(l.inherited(l.style, "pPr", "shd")), fill(l.cell.At("tcPr", "shd")))
	switch align := property("vertAlign").Value(); {
	case property("vanish").IsOn(), size > 0 && size < leastSize:
		return sign.OnLine, false
	case ink == white && ground == "" && l.cell != nil: // a table's style or a box may have a ground of its own
		return sign.White, true
	case ink == white && cmp.Or(ground, white) == white:
		return sign.OnLine, false
	case property("strike").IsOn(), property("dstrike").IsOn(),
		ink != "" && ink == ground, ink == "" && property("highlight").Value() == "black":
		return sign.StruckOut, true
	case align == "superscript", shift >= leastShift:
		return sign.Superscript, true
	case align == "subscript", shift <= -leastShift:
		return sign.Subscript, true
	}
	return sign.OnLine, true
}

func halfPoints(measure *element) float64 {
	number, inPoints := strings.CutSuffix(measure.Value(), "pt")
	value, _ := strconv.ParseFloat(number, 64)
	if inPoints {
		return 2 * value
	}
	return value
}

const white = "ffffff"

var colours = strings.NewReplacer("auto", "", "none", "", "white", white, "black", "000000")

// colour is empty for the automatic one.
func colour(name string) string { return colours.Replace(strings.ToLower(name)) }

func fill(shading *element) string { return colour(shading.Attr("fill")) }

// mayCover reports whether a floating shape is filled and stands in front of the text, which does not flow round it.
func mayCover(drawing *element) bool {
	if anchor := drawing.At("anchor"); anchor != nil {
		isFilled := func(shape *element) bool {
			return shape.At("noFill") == nil && !strings.Contains(strings.ToLower(shape.At("prstGeom").Attr("prst")), "line")
		}
		return anchor.At("wrapNone") != nil && !slices.Contains([]string{"1", "true"}, anchor.Attr("behindDoc")) &&
			slices.ContainsFunc(anchor.Search("spPr"), isFilled)
	}
	return slices.ContainsFunc(drawing.Search("rect", "roundrect", "oval", "shape"), func(shape *element) bool {
		return !strings.HasPrefix(shape.Attr("filled"), "f") && !strings.Contains(shape.Attr("style"), "z-index:-") &&
			shape.At("wrap").Attr("type") == ""
	})
}

package photo

import (
	"slices"
	"strings"

	"kucha/internal/base/lists"
	"kucha/internal/intake/photo/digits"
	"kucha/output/form"
)

// numbers reads a row's boxes. If one may hold no digit it proposes nothing, lest a crossed-out answer be accepted.
func (p patch) numbers(row form.Row) (a Answer) {
	readings := digits.Read(p.Gray, lists.Map(row.Boxes(), p.pixels))
	chars := lists.Map(readings, func(r digits.Reading) rune { return r.Char })
	for _, reading := range readings {
		if reading.Char != digits.Empty {
			a.inks = append(a.inks, reading.Ink)
		}
	}
	if slices.Contains(chars, digits.Other) {
		a.Text, a.Doubt = unknown, Unclear
		return a
	}
	text, whole := spell(chars, row)
	a.Text = text
	switch {
	case !digits.Sure(readings...):
		a.Doubt = Unclear
	case !whole:
		a.Doubt = Gap
	}
	for box, reading := range readings {
		for _, rival := range reading.Rivals {
			other, _ := spell(slices.Replace(slices.Clone(chars), box, box+1, rival), row)
			a.Rivals = append(a.Rivals, other)
		}
	}
	return a
}

// spell is a row as a teacher would type it. It is whole if it is empty, or has each number in its own boxes.
func spell(chars []rune, row form.Row) (text string, whole bool) {
	var numbers, runs []string
	for boxes := range slices.Chunk(chars, row.Digits) {
		if parts := strings.Fields(string(boxes)); len(parts) > 0 {
			numbers, runs = append(numbers, strings.Join(parts, "")), append(runs, parts...)
		}
	}
	if len(runs) == row.Numbers { // two short numbers may share the boxes of the first
		return strings.Join(runs, " "), len(numbers) == len(runs)
	}
	return strings.Join(numbers, " "), len(runs) == 0
}

// doubtPale doubts a digit that is much paler than most on its page: it may be rubbed out, or show through the sheet.
func doubtPale(answers []Answer) {
	const palest = 0.45
	var inks []float64
	for _, a := range answers {
		inks = append(inks, a.inks...)
	}
	slices.Sort(inks)
	for i, a := range answers {
		if a.Sure() && a.inks != nil && slices.Min(a.inks) < palest*inks[len(inks)*2/3] {
			answers[i].Doubt = Unclear
		}
	}
}

package doc

import (
	"slices"
	"strconv"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/base/plaintext"
	"kucha/internal/base/span"
)

// Sentences joins the parts that are not empty.
func Sentences(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), " ")
}

// Prose is a paragraph of these sentences.
func Prose(parts ...string) Paragraph { return Paragraph{Text: Sentences(parts...)} }

// Caption is a paragraph in small type.
func Caption(parts ...string) Paragraph { return Paragraph{Text: Sentences(parts...), Small: true} }

// Paragraphs keeps an author's line breaks, and makes a list of the lines that begin with a dash or a bullet.
func Paragraphs(text string) (blocks []Block) {
	var list List
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		switch mark, item, _ := strings.Cut(line, " "); {
		case line == "":
		case mark == "•", plaintext.PlainDashes(mark) == "-":
			if list != nil {
				blocks = blocks[:len(blocks)-1]
			}
			list = append(list, strings.TrimSpace(item))
			blocks = append(blocks, list)
		default:
			blocks, list = append(blocks, Paragraph{Text: line}), nil
		}
	}
	return blocks
}

// Punctuated is a list that reads as one sentence.
func Punctuated(items []string) List {
	out := make(List, len(items))
	for i, item := range items {
		out[i] = item + choose.If(i == len(items)-1, ".", ";")
	}
	return out
}

// Number prints a true minus sign.
func Number(n int64) string { return strings.Replace(strconv.FormatInt(n, 10), "-", "−", 1) }

// Numbers is Number for each.
func Numbers(values []int64) []string {
	printed := make([]string, len(values))
	for i, n := range values {
		printed[i] = Number(n)
	}
	return printed
}

// Bounds prints the range of an unknown: "1 ≤ S ≤ 60", "S ≥ 2".
func Bounds(name string, r span.Span) string {
	switch {
	case r.Open():
		return name + " ≥ " + Number(r.Lo)
	case r.Lo == r.Hi:
		return name + " = " + Number(r.Lo)
	}
	return Number(r.Lo) + " ≤ " + name + " ≤ " + Number(r.Hi)
}

// RunTogether makes one paragraph of those that follow one another.
func RunTogether(blocks []Block) (joined []Block) {
	for _, block := range blocks {
		if next, ok := block.(Paragraph); ok && len(joined) > 0 && next.Lead == "" {
			if last, ok := joined[len(joined)-1].(Paragraph); ok {
				last.Text, last.Keep = Sentences(last.Text, next.Text), next.Keep
				joined[len(joined)-1] = last
				continue
			}
		}
		joined = append(joined, block)
	}
	return joined
}

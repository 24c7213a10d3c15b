package prose

import (
	_ "embed" // for the numerals
	"slices"
	"strconv"
	"strings"
)

// Case is the grammatical case of a cardinal. A form that several cases share has the first of them.
type Case uint8

// The cases.
const (
	Nominative Case = iota
	Genitive
	Dative
	Accusative
	Instrumental
	Prepositional
)

//go:embed numerals.txt
var numeralsFile string

type numeral struct {
	kind  Kind
	value int64
	in    Case
}

// numerals knows each form, and cardinals has the forms by case of each number that is one word.
var numerals, cardinals = readNumerals()

func readNumerals() (all map[string]numeral, cardinals map[int64][]string) {
	kinds := map[string]Kind{"ordinal": Ordinal, "adverb": Adverb, "verb": Verb}
	all, cardinals = map[string]numeral{}, map[int64][]string{}
	for line := range strings.Lines(numeralsFile) {
		fields := strings.Fields(line)
		if len(fields) == 0 || fields[0] == "#" {
			continue
		}
		value, _ := strconv.ParseInt(fields[0], 10, 64) // the file is embedded, and tested
		for i, form := range fields[2:] {
			if kind, named := kinds[fields[1]]; named {
				for one := range strings.SplitSeq(form, "/") {
					all[one] = numeral{kind: kind, value: value + int64(i)}
				}
			} else if oblique := strings.TrimSuffix(form, "ь") + "и"; fields[1] == "soft" {
				cardinals[value+int64(i)] = []string{form, oblique, oblique, form, form + "ю", oblique}
			} else {
				cardinals[value] = fields[1:]
			}
		}
	}
	for value, cases := range cardinals {
		for in, forms := range slices.Backward(cases) {
			for form := range strings.SplitSeq(forms, "/") {
				all[form] = numeral{Cardinal, value, Case(in)}
			}
		}
	}
	return all, cardinals
}

func numeralOf(word string) (numeral, bool) {
	n, found := numerals[word]
	const longestEnding = len("вший")
	for cut := len(word); !found && strings.HasPrefix(word, "у") && cut >= max(1, len(word)-longestEnding); cut-- {
		n, found = numerals[word[:cut]+"*"]
	}
	return n, found
}

// joinNumerals gives number words their values, and makes one token of «сто двадцать три».
func joinNumerals(tokens []Token) []Token {
	joined := tokens[:0]
	for _, t := range tokens {
		if n, found := numeralOf(t.Text); found && t.Kind == Word {
			t.Kind, t.Value, t.Case = n.kind, n.value, n.in
		}
		if last := len(joined) - 1; last >= 0 && t.Kind == Cardinal && strings.Trim(t.Gap, "\n") == "" {
			if value, ok := continued(&joined[last], t.Value); ok {
				whole := &joined[last]
				whole.Text, whole.Value, whole.Case, whole.To, whole.end = whole.Text+" "+t.Text, value, t.Case, t.To, t.end
				continue
			}
		}
		joined = append(joined, t)
	}
	return joined
}

// continued is the value of a cardinal with one more word, if that word can follow it.
func continued(before *Token, next int64) (value int64, ok bool) {
	switch v := before.Value; {
	case before.Kind != Cardinal || v == 0 || next == 0:
		return 0, false
	case next == 1000:
		return v * next, v < 1000
	default:
		return v + next, v%1000 == 0 || v%100 == 0 && next < 100 || v%10 == 0 && v%100 >= 20 && next < 10
	}
}

package answersheet

import (
	"hash/maphash"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/kind/kinds"
	"kucha/output/doc"
)

// statementIndex finds variants by the words of their rules, in either language. It serves for a question in a
// quiz report that does not begin with its variant's number.
type statementIndex struct {
	seed maphash.Seed
	// byRules is keyed by a hash, so that a bank is not held as text.
	byRules map[uint64][]int
	lengths []int
}

func newStatementIndex(set *game.Set) *statementIndex {
	index := &statementIndex{seed: maphash.MakeSeed(), byRules: map[uint64][]int{}}
	for i := range set.Variants {
		v := &set.Variants[i]
		for _, lang := range msg.Languages {
			told, err := kinds.Statement(v.Games[0], lang, true)
			if err != nil {
				break
			}
			rules := wordsOf(told.Rules)
			hash := maphash.String(index.seed, rules)
			index.byRules[hash] = append(index.byRules[hash], v.Number)
			if at, known := slices.BinarySearch(index.lengths, len(rules)); !known {
				index.lengths = slices.Insert(index.lengths, at, len(rules))
			}
		}
	}
	return index
}

// variantsOf lists the variants with whose rules a text begins.
func (index *statementIndex) variantsOf(question string) []int {
	words := squeezed(question)
	for _, length := range slices.Backward(index.lengths) {
		if length > 0 && length <= len(words) {
			if variants := index.byRules[maphash.String(index.seed, words[:length])]; variants != nil {
				return variants
			}
		}
	}
	return nil
}

// variantsAsked is the variants whose statement a question's text is, if it does not matter which
// of them a pupil had: they may ask different things of one game.
func (c *reader) variantsAsked(question string) []int {
	if c.statements == nil {
		c.statements = newStatementIndex(c.set)
	}
	variants := c.statements.variantsOf(question)
	for _, number := range variants {
		if !c.set.Variant(number).Key().Equal(c.set.Variant(variants[0]).Key()) {
			return nil
		}
	}
	return variants
}

func wordsOf(blocks []doc.Block) string {
	var text []string
	for _, block := range blocks {
		switch b := block.(type) {
		case doc.Paragraph:
			if b.Lead == "" { // a quiz of an earlier release has no notes under its rules
				text = append(text, b.Text)
			}
		case doc.List:
			text = append(text, b...)
		default:
			return squeezed(strings.Join(text, " ")) // a picture, which a report does not keep
		}
	}
	return squeezed(strings.Join(text, " "))
}

// squeezed is only the letters and digits of a text, which survive any conversion from HTML.
func squeezed(text string) string { return strings.Join(plaintext.Words(inAnyWording(text)), "") }

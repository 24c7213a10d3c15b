package game

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"kucha/internal/base/plaintext"
)

// A paper's code, such as DF2-GJ3-25RQ-W4N, is its set's code, its variant's number, a secret and a check symbol.
// Codes are printed and never stored, so nothing that goes into one may ever change.
const (
	// No two of the symbols look alike, and no letter looks Cyrillic. Their count is prime,
	// so the check symbol catches any one wrong symbol, and any two that change places.
	codeSymbols  = "23456789DFJLNQRUW"
	numberLength = 2 // at least
	secretLength = 4
)

// PaperCode names the set and one of its variants.
func (s *Set) PaperCode(v *Variant) string { return s.paperCode(v, v.Number) }

// paperCode takes its secret from the seed, which pupils do not see, and from the rules,
// which tell apart the papers that two copies of a set have printed under one number.
func (s *Set) paperCode(v *Variant, number int) string {
	paper := fmt.Appendln(nil, s.Seed, s.Code, number)
	for _, g := range v.Games {
		paper = fmt.Appendf(paper, "%q %q %q %q %q\n", g.Task.Moves, g.Task.End, g.Task.Start, g.Task.Size, g.Task.Options)
	}
	hash := sha256.Sum256(paper)
	const base = len(codeSymbols)
	var digits []int
	for ; number > 0 || len(digits) < numberLength; number /= base {
		digits = append(digits, number%base)
	}
	for _, b := range hash[:secretLength] {
		digits = append(digits, int(b)%base)
	}
	var own []byte
	check := 0
	for i, digit := range digits {
		own, check = append(own, codeSymbols[digit]), check+(i+1)*digit
	}
	own = append(own, codeSymbols[check%base])
	return fmt.Sprintf("%s-%s-%s", s.Code, own[:4], own[4:])
}

// Papers has the variants under their folded codes. A code that two copies of the set gave to two papers has nil.
func (s *Set) Papers() map[string]*Variant {
	papers := make(map[string]*Variant, len(s.Variants))
	for i := range s.Variants {
		v := &s.Variants[i]
		for _, number := range append([]int{v.Number}, v.PrintedAs...) {
			code := FoldCode(s.paperCode(v, number))
			if _, taken := papers[code]; taken {
				papers[code] = nil
			} else {
				papers[code] = v
			}
		}
	}
	return papers
}

// Paper finds the variant that has a code, however it was typed. It is nil if there is none.
func (s *Set) Paper(code string) *Variant { return s.Papers()[FoldCode(code)] }

var codeTwins = strings.NewReplacer("S", "5", "Z", "2", "G", "6", "V", "U", "З", "3", "Ч", "4", "Б", "6")

// FoldCode is the same for all the ways to type a code: in any case, with any gaps, and with look-alikes.
func FoldCode(code string) string {
	return codeTwins.Replace(strings.ToUpper(strings.Join(plaintext.Words(code), "")))
}

package prose

import "strings"

// Gender is that of the noun which a cardinal counts.
type Gender uint8

// The genders, in the order of numerals.txt.
const (
	Masculine Gender = iota
	Feminine
	Neuter
)

// ones are the forms of «один» by gender and case. The table lists only enough of them to be read.
var ones = [...][6]string{
	Masculine: {"один", "одного", "одному", "один", "одним", "одном"},
	Feminine:  {"одна", "одной", "одной", "одну", "одной", "одной"},
	Neuter:    {"одно", "одного", "одному", "одно", "одним", "одном"},
}

var withYo = strings.NewReplacer("трех", "трёх", "тремя", "тремя", "трем", "трём", "тырех", "тырёх", "тырем", "тырём")

// Spell writes a number from 0 to 999 in words, for a noun that names a thing. It is empty for any other number.
func Spell(n int64, in Case, of Gender) string {
	switch forms := cardinals[n]; {
	case n < 0 || n > 999:
		return ""
	case n == 1:
		return ones[of][in]
	case n == 2 && of == Feminine && (in == Nominative || in == Accusative):
		return "две"
	case forms != nil:
		form, _, _ := strings.Cut(forms[in], "/")
		return withYo.Replace(form)
	case n > 100:
		return Spell(n-n%100, in, of) + " " + Spell(n%100, in, of)
	default:
		return Spell(n-n%10, in, of) + " " + Spell(n%10, in, of)
	}
}

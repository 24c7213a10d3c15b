package reword

import (
	"embed"
	"iter"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"

	"kucha/internal/base/choose"
	"kucha/internal/intake/prose"
)

//go:embed russian
var lexicon embed.FS

// rows yields the words of each line of a file, less its comments.
func rows(name string) iter.Seq[[]string] {
	data, _ := lexicon.ReadFile("russian/" + name) // it is embedded
	return func(yield func([]string) bool) {
		for line := range strings.Lines(string(data)) {
			if fields := strings.Fields(line); len(fields) > 0 && fields[0] != "#" && !yield(fields) {
				return
			}
		}
	}
}

// noun has the forms that a number can ask for.
type noun struct {
	gender prose.Gender
	// isObject is true of what a pile can be made of.
	isObject bool

	nominative, accusative, genitive, dative string
	genitivePlural, dativePlural             string
}

// nouns finds a noun by any of its forms, written without ё.
var nouns = sync.OnceValue(func() map[string]*noun {
	all := map[string]*noun{}
	for f := range rows("nouns.txt") {
		gender := prose.Gender(strings.Index("mfn", f[0][:1]))
		n := &noun{gender, !strings.HasSuffix(f[0], "-"), f[1], f[2], f[3], f[4], f[5], f[6]}
		for _, form := range f[1:] {
			all[strings.ReplaceAll(form, "ё", "е")] = n
		}
	}
	return all
})

// after is the form that follows a number in a case.
func (n *noun) after(number plural.Form, in prose.Case) string {
	switch {
	case in == prose.Genitive:
		return choose.If(number == plural.One, n.genitive, n.genitivePlural)
	case in == prose.Dative:
		return choose.If(number == plural.One, n.dative, n.dativePlural)
	case number == plural.One:
		return choose.If(in == prose.Accusative, n.accusative, n.nominative)
	}
	return choose.If(number == plural.Few, n.genitive, n.genitivePlural)
}

// verb has its singular by gender, and then its plural.
type verb []string

var verbs = sync.OnceValue(func() map[string]verb {
	all := map[string]verb{}
	for forms := range rows("verbs.txt") {
		for _, form := range forms {
			all[form] = forms
		}
	}
	return all
})

// with is the form for a subject: «был 21 камень», «было 22 камня».
func (v verb) with(number plural.Form, of prose.Gender) string {
	return v[choose.If(number == plural.One, of, prose.Neuter)]
}

var classes = sync.OnceValue(func() map[string][]string {
	all := map[string][]string{}
	for f := range rows("classes.txt") {
		all[f[0]] = append(all[f[0]], f[1:]...)
	}
	return all
})

// is reports whether a word is in a class of classes.txt.
func is(class, word string) bool {
	return slices.ContainsFunc(classes()[class], func(listed string) bool {
		stem, open := strings.CutSuffix(listed, "*")
		return word == stem || open && strings.HasPrefix(word, stem)
	})
}

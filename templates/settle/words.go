package settle

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"kucha/game"
)

// Place is where a settled sentence stands among the plain texts of a task.
type Place struct {
	game.Settled
	// part is 0 for the rules, and then counts the questions. after counts the sentences before it there.
	part, after int
}

// textsOf gives a task a list of questions of its own, and points to its texts.
func textsOf(task *game.Task) []*string {
	task.Ask = slices.Clone(task.Ask)
	texts := []*string{&task.Text}
	for i := range task.Ask {
		texts = append(texts, &task.Ask[i].Text)
	}
	return texts
}

var (
	sentenceEnd = regexp.MustCompile(`[.?!:;](\s+|$)`)
	// boundary is what may stand before a sentence.
	boundary = regexp.MustCompile(`[.?!:;]\s+|\n(– )?`)
)

// Plain is a task whose texts have the meanings in the place of the settled sentences, so that they can be read.
// A sentence that has been edited since is no longer settled.
func Plain(task game.Task) (_ game.Task, places []Place) {
	settled := slices.SortedFunc(slices.Values(task.Settled), func(a, b game.Settled) int {
		return len(b.Words) - len(a.Words) // one may begin with another
	})
	if task.Settled = nil; settled == nil {
		return task, nil
	}
	for part, text := range textsOf(&task) {
		var plain string
		for rest := *text; rest != ""; {
			if i := slices.IndexFunc(settled, func(s game.Settled) bool { return opensWith(rest, s.Words) }); i >= 0 {
				places = append(places, Place{settled[i], part, countSentences(plain)})
				plain, rest = plain+settled[i].Means, rest[len(settled[i].Words):]
				if settled[i].Means == "" {
					rest = strings.TrimLeft(rest, " \n")
				}
				continue
			}
			next := len(rest)
			if found := boundary.FindStringIndex(rest); rest[0] == ' ' {
				next = 1
			} else if found != nil {
				next = found[1]
			}
			plain, rest = plain+rest[:next], rest[next:]
		}
		*text = strings.TrimSpace(plain)
	}
	return task, places
}

func opensWith(text, words string) bool {
	rest, found := strings.CutPrefix(text, words)
	return found && words != "" && (rest == "" || rest[0] == ' ' || rest[0] == '\n')
}

func countSentences(text string) int { return len(sentenceEnd.FindAllStringIndex(text, -1)) }

// Restore undoes Plain. It also gives the sentences whose meanings the texts no longer have.
func Restore(task game.Task, places []Place) (_ game.Task, changed []game.Settled) {
	texts := textsOf(&task)
	for _, p := range slices.Backward(places) { // so that the sentences before each are still the plain ones
		text := texts[p.part]
		at := 0
		if ends := sentenceEnd.FindAllStringIndex(*text, p.after); ends != nil {
			at = ends[len(ends)-1][1]
		}
		from, to, found := locate(*text, p.Means, at)
		if !found {
			from, to, found = locate(*text, p.Means, 0)
		}
		if !found {
			from, to = at, at
		}
		if !found && p.Means != "" {
			changed = append(changed, p.Settled)
		}
		*text = joined(joined((*text)[:from], p.Words), (*text)[to:])
		if !slices.Contains(task.Settled, p.Settled) {
			task.Settled = slices.Insert(slices.Clone(task.Settled), 0, p.Settled)
		}
	}
	return task, changed
}

// joined puts two texts together so that the second opens a sentence.
func joined(first, second string) string {
	first, second = strings.TrimRight(first, " "), strings.TrimLeft(second, " ")
	switch {
	case first == "" || second == "" || strings.HasSuffix(first, "\n") || second[0] == '\n':
		return first + second
	case strings.ContainsAny(first[len(first)-1:], ".?!:;"), strings.HasSuffix(first, "\n–"):
		return first + " " + second
	}
	return first + "\n" + second
}

// locate finds words by their letters and digits, from a byte on, and takes in the marks that close them.
func locate(text, words string, start int) (from, to int, found bool) {
	wanted, _ := letters(words)
	have, offsets := letters(text[start:])
	i := strings.Index(have, wanted)
	if i < 0 || wanted == "" {
		return 0, 0, false
	}
	from, to = start+offsets[i], start+offsets[i+len(wanted)-1]
	_, size := utf8.DecodeRuneInString(text[to:])
	rest := strings.TrimLeft(text[to+size:], ".?!:;,)»")
	if next, _ := utf8.DecodeRuneInString(text[to+size:]); unicode.IsDigit(next) { // 12 is not the 1 that was sought
		return 0, 0, false
	}
	return from, len(text) - len(rest), true
}

// letters gives those of a text, with its digits, and for each of their bytes where its letter is in the text.
func letters(text string) (_ string, offsets []int) {
	var kept []byte
	for at, r := range text {
		if r = unicode.ToLower(r); r == 'ё' {
			r = 'е'
		}
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			kept = utf8.AppendRune(kept, r)
			offsets = append(offsets, slices.Repeat([]int{at}, len(kept)-len(offsets))...)
		}
	}
	return string(kept), offsets
}

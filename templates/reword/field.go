package reword

import (
	"cmp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/intake/prose"
	"kucha/solver/rules"
)

// field is one key of a task file, as the file has it and as its text has.
type field struct {
	name, inKeys, inText string
	// adopt gives a task the text's version, which is the reader's default if the text is silent.
	adopt func(*game.Task)
	// said is true if the text's version is no default, and is whole.
	said bool
	// unsaid is what the rest of the text must then tell.
	unsaid string
	// byAnswers lets the versions differ, as long as the answers are the same.
	byAnswers bool
}

// comparison holds a task that takes on the text's version of each key that agrees, so that at the end
// the answers are known to be right for the text as a whole.
type comparison struct {
	task game.Task
	key  game.Answers
}

// compare goes one key at a time, so that a fault can name it. Rest is the text that was not understood.
func (c *comparison) compare(rest string, fields ...field) error {
	for _, f := range fields {
		other := c.task
		other.Ask = slices.Clone(other.Ask)
		f.adopt(&other)
		switch {
		case c.agrees(f, other):
			c.task = other
		case f.said || rest == "":
			return msg.New("reword.other_key", f.name, cmp.Or(f.inText, "—"), cmp.Or(f.inKeys, "—"))
		default:
			if err := requireNumbers(f.unsaid, rest); err != nil {
				return err
			}
		}
	}
	return nil
}

// agrees allows for a rule that is spelt otherwise, as "a >= 9 or b >= 9" is for "max(a, b) >= 9".
func (c *comparison) agrees(f field, other game.Task) bool {
	given, _ := rules.Compile(c.task) // it has been solved
	read, err := rules.Compile(other)
	if err != nil {
		return false
	}
	if samePlay(read, given) && sameQuestions(read, given) {
		return true
	}
	if !f.byAnswers && !playedAlike(read, given) {
		return false
	}
	answers, err := solve(other)
	return err == nil && answers.Equal(c.key)
}

func stringField(name string, of func(*game.Task) *string, keys, text game.Task, saysDefault bool) field {
	inKeys, inText := *of(&keys), *of(&text)
	return field{
		name: name, inKeys: inKeys, inText: inText, unsaid: inKeys, said: inText != "" || saysDefault,
		adopt: func(t *game.Task) { *of(t) = inText },
	}
}

// movesField lets the text have further moves in its rest, unless it has a move that the keys lack.
func movesField(keys, text game.Task) field {
	lacking := func(all, wanted []game.Move) []game.Move {
		keyWith := func(moves ...game.Move) string {
			task := keys
			task.Moves = moves
			if g, err := rules.Compile(task); err == nil {
				return g.RulesKey()
			}
			return ""
		}
		return slices.DeleteFunc(slices.Clone(wanted), func(m game.Move) bool {
			return slices.Contains(all, m) || all != nil && keyWith(append(slices.Clip(all), m)...) == keyWith(all...)
		})
	}
	return field{
		name: "moves", inKeys: spelt(keys.Moves), inText: spelt(text.Moves), unsaid: spelt(lacking(text.Moves, keys.Moves)),
		said: len(lacking(keys.Moves, text.Moves)) > 0, adopt: func(t *game.Task) { t.Moves = text.Moves },
	}
}

func spelt(moves []game.Move) string {
	var all []string
	for _, m := range moves {
		all = append(all, strings.Join(strings.Fields(m.Short+m.To+" "+m.K+" "+m.If), " "))
	}
	return strings.Join(all, "; ")
}

// rangesField goes by the answers, since a text may well give a rounder range, or none.
func rangesField(keys, text game.Task, said bool) field {
	ranges := func(task game.Task) string {
		var all []string
		for _, u := range task.Vary {
			all = append(all, u.Name+" = "+u.Range)
		}
		return strings.Join(all, ", ")
	}
	return field{
		name: "vary", inKeys: ranges(keys), inText: ranges(text), unsaid: ranges(keys), said: said, byAnswers: true,
		adopt: func(t *game.Task) { t.Vary = text.Vary },
	}
}

// questionField lets a question that was not read whole have further conditions in its rest.
func questionField(keys, text game.Question, whole bool) field {
	where := text.Where
	if !whole {
		where = choose.If(where == "", keys.Where, "("+keys.Where+") and ("+where+")")
	}
	asking := func(q game.Question) string {
		return strings.Join(strings.Fields(q.Find+" "+q.Of+" "+q.Where+choose.If(q.Descending, " descending", "")), " ")
	}
	return field{
		name: "ask", inKeys: asking(keys), inText: asking(text), said: true, byAnswers: true,
		adopt: func(t *game.Task) {
			q := &t.Ask[0]
			q.Find, q.Where, q.Of, q.Descending = text.Find, where, text.Of, text.Descending
		},
	}
}

// impliedNumbers are those that a word stands for, by its beginning, though it is no Russian numeral.
var impliedNumbers = map[string][]int64{
	"четн": {2}, "нечетн": {1, 2}, "половин": {2}, "пополам": {2}, "трет": {3}, "четверт": {4}, "двузначн": {10, 99},
	"even": {2}, "odd": {1, 2}, "hal": {2}, "doubl": {2}, "twice": {2}, "tripl": {3}, "one": {1}, "two": {2},
	"three": {3}, "four": {4}, "five": {5}, "six": {6}, "seven": {7}, "eight": {8}, "nine": {9}, "ten": {10},
}

// requireNumbers requires each number of a rule in a text, in digits or in words. Zero is seldom spoken of.
func requireNumbers(rule, text string) error {
	found := map[int64]bool{0: true}
	for _, token := range prose.Cut(text).Tokens {
		found[token.Value] = true
		for stem, numbers := range impliedNumbers {
			for _, n := range numbers {
				found[n] = found[n] || strings.HasPrefix(token.Text, stem)
			}
		}
	}
	for _, n := range literals(rule) {
		if !found[n] {
			return msg.New("reword.no_number", n, rule)
		}
	}
	return nil
}

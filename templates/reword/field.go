package reword

import (
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/output/doc"
	"kucha/solver/rules"
)

// field is one key of a task file, as the file has it and as its text has.
type field struct {
	// differs says how the two differ, if they do.
	differs error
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
	// unsaid are the rules that only the rest of the text can tell.
	unsaid []string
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
			return f.differs
		default:
			c.unsaid = append(c.unsaid, f.unsaid)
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

// inWords has the values of keys that would tell a teacher nothing.
var inWords = map[string]string{
	"reword.last_wins ": "brief.normal", "reword.last_wins true": "brief.normal", "reword.last_wins false": "brief.misere",
	"reword.no_repeat own": "brief.no_repeat_own", "reword.no_repeat opponent": "brief.no_repeat_opponent",
}

// differing sets two versions of a key side by side. Its name is a key of the catalogue.
func differing(name, inText, inKeys string) error {
	shown := func(value string) *msg.Text {
		if key := inWords[name+" "+strings.ToLower(value)]; key != "" {
			return msg.New("reword.value", msg.New(key))
		}
		return msg.New(choose.If(value == "", "reword.no_value", "reword.value"), value)
	}
	return msg.New("reword.other_key", msg.New(name), shown(inText), shown(inKeys))
}

func stringField(name string, of func(*game.Task) *string, keys, text game.Task, saysDefault bool) field {
	inKeys, inText := *of(&keys), *of(&text)
	return field{
		differs: differing(name, inText, inKeys), unsaid: inKeys, said: inText != "" || saysDefault,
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
		differs: differing("reword.moves", spelt(text.Moves), spelt(keys.Moves)),
		unsaid:  spelt(lacking(text.Moves, keys.Moves)),
		said:    len(lacking(keys.Moves, text.Moves)) > 0, adopt: func(t *game.Task) { t.Moves = text.Moves },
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
			within, _ := rules.ParseRange(u.Range) // it has been compiled, or spelt by the reader
			all = append(all, doc.Bounds(u.Name, within))
		}
		return strings.Join(all, ", ")
	}
	return field{
		differs: differing("reword.vary", ranges(text), ranges(keys)), unsaid: ranges(keys), said: said, byAnswers: true,
		adopt: func(t *game.Task) { t.Vary = text.Vary },
	}
}

// questionField lets a question that was not read whole have further conditions in its rest.
func questionField(task game.Task, key game.Answers, text game.Question, whole bool) field {
	keys := task.Ask[0]
	where := text.Where
	if !whole {
		where = choose.If(where == "", keys.Where, "("+keys.Where+") and ("+where+")")
	}
	return field{
		differs: msg.New("reword.other_ask", asking(task, key)), said: true, byAnswers: true,
		adopt: func(t *game.Task) {
			q := &t.Ask[0]
			q.Find, q.Where, q.Of, q.Descending = text.Find, where, text.Of, text.Descending
		},
	}
}

// asking is a task's only question in Kucha's words.
func asking(task game.Task, key game.Answers) msg.Both {
	worded := func(lang msg.Lang) string {
		var p page
		if g, err := kinds.Open(kind.WithoutText(task)); err == nil {
			p.add("", g.Wording(lang).Statement(key, false).Questions[0].Blocks)
		}
		return strings.TrimRight(strings.Join(strings.Fields(p.text), " "), ".")
	}
	return msg.Both{Russian: worded(msg.Russian), English: worded(msg.English)}
}

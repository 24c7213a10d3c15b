package settle

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/intake/prose"
	"kucha/internal/intake/reader"
	"kucha/internal/kind/piles/wording"
	"kucha/solver/rules"
)

// meaning is a guess at a sentence. The reader gets the Russian.
type meaning struct {
	msg.Both
	// likeness is how much of its words and numbers it shares with the sentence.
	likeness float64
	// favoured is true of the moves that the verbs suggest, which would else lose to any shorter list.
	favoured bool
}

func (m meaning) code() string { return hashOf(m.Russian, 4) }

// guesser makes meanings from a sentence's numbers, for the parts of the task that its words hint at.
type guesser struct {
	statement reader.Statement
	tokens    []prose.Token
	// words is the sentence in lower case, and numbers are its different counts and amounts.
	words   string
	numbers []int64
	// first is how the first player's name begins.
	first string
	found []meaning
}

// mostNumbers of a sentence are tried. One with more is an example, or no sentence.
const mostNumbers = 6

// meanings lists the guesses at a doubt, the most like it first.
func meanings(s reader.Statement, d Doubt) []meaning {
	g := &guesser{statement: s, tokens: prose.Cut(d.Text).Tokens, first: beginner(s)}
	for _, t := range g.tokens {
		g.words += t.Text + " "
		if isAmount(t) && !slices.Contains(g.numbers, t.Value) && len(g.numbers) < mostNumbers {
			g.numbers = append(g.numbers, t.Value)
		}
	}
	g.whichValues(d)
	first := len(g.found) // these keep their order, ahead of the guesses
	if !d.asks && !g.has(`^(например|так например|пример)`) {
		g.rules()
	}
	g.questions()
	own := g.features(d.Text)
	for i, m := range g.found {
		g.found[i].likeness = likeness(own, g.features(m.Russian))
		if m.favoured {
			g.found[i].likeness *= 2
		}
	}
	slices.SortStableFunc(g.found[first:], func(a, b meaning) int { return cmp.Compare(b.likeness, a.likeness) })
	return slices.CompactFunc(g.found, func(a, b meaning) bool { return a.Both == b.Both })
}

func isAmount(t prose.Token) bool { return t.Kind >= prose.Digits && t.Kind != prose.Ordinal }

func (g *guesser) has(pattern string) bool { return regexp.MustCompile(pattern).MatchString(g.words) }

func (g *guesser) say(words func(msg.Lang) string) {
	g.found = append(g.found, meaning{Both: msg.Both{Russian: words(msg.Russian), English: words(msg.English)}})
}

// piles lists how many there may be: as the task has it, if it does.
func (g *guesser) piles() []int {
	task := g.statement.Task
	switch {
	case task.Start != "":
		return []int{1 + strings.Count(task.Start, ",")}
	case strings.Contains(task.End, "b"):
		return []int{2 + strings.Count(task.End, "c")}
	case task.End != "":
		return []int{1}
	}
	return []int{1, 2}
}

// tell words some parts of a game that has only those rules.
func (g *guesser) tell(piles int, task game.Task, parts ...wording.Rule) {
	task.Start = cmp.Or(task.Start, strings.Repeat("1, ", piles-1)+"1")
	if task.Moves == nil {
		task.Moves = game.ShortMoves("+1")
	}
	if compiled, err := rules.Compile(task); err == nil {
		g.say(func(lang msg.Lang) string {
			return strings.Join(lists.Map(parts, wording.New(compiled, wording.Voice{}, lang).Part), " ")
		})
	}
}

// rules guesses at the parts that the task lacks, and at those that the words hint at.
func (g *guesser) rules() {
	for _, piles := range g.piles() {
		total := strings.Join(rules.PileNames[:piles], " + ")
		if len(g.statement.Task.Moves) == 0 || g.has(`ход|может|можно|разреш|очереди`) {
			for i, moves := range g.moves() {
				before := len(g.found)
				g.tell(piles, game.Task{Moves: game.ShortMoves(moves)}, wording.MovesRule)
				if i == 0 && len(g.found) > before {
					g.found[before].favoured = true
				}
			}
		}
		g.endings(piles, total)
		g.limits(piles, total)
		g.starts(piles)
	}
	if g.has(`игра[ею]т|очеред|начина|перв\S+ (\S+ )?ход|ход\S* перв`) {
		g.say(func(lang msg.Lang) string { return lang.T("means.players") })
		for _, t := range g.tokens[1:] {
			if name := []rune(t.Text); t.Capital && len(name) > 2 {
				g.say(func(lang msg.Lang) string {
					return lang.T("means.begins", strings.ToUpper(string(name[0]))+string(name[1:]))
				})
			}
		}
	}
}

func (g *guesser) endings(piles int, total string) {
	mayEnd, namesWinner := g.statement.Task.End == "" || g.has(`кон[еч]|канч|заверш`), g.has(`выигр|проигр|побе[дж]`)
	if !mayEnd && !namesWinner && !g.has(`последн`) {
		return
	}
	subjects, ends := []string{total}, []string{""}
	if list := strings.Join(rules.PileNames[:piles], ", "); piles > 1 {
		subjects = append(subjects, "max("+list+")", strings.ReplaceAll(list, ",", " *"))
	}
	for _, n := range g.numbers {
		for _, subject := range subjects {
			for _, sign := range []string{">=", ">", "<=", "<", "=="} {
				ends = append(ends, fmt.Sprint(subject, " ", sign, " ", n))
			}
		}
		for _, sign := range []string{"<=", "<"} {
			g.tell(piles, game.Task{LastWins: fmt.Sprint(total, " ", sign, " ", n)}, wording.WinnerRule)
		}
	}
	for _, lastWins := range []string{"", "False"} {
		g.tell(piles, game.Task{LastWins: lastWins}, wording.WinnerRule)
		for _, end := range ends {
			if !mayEnd {
				break
			}
			if namesWinner {
				g.tell(piles, game.Task{End: end, LastWins: lastWins}, wording.EndRule, wording.WinnerRule)
			} else if lastWins == "" {
				g.tell(piles, game.Task{End: end}, wording.EndRule)
			}
		}
	}
}

func (g *guesser) limits(piles int, total string) {
	if g.has(`повтор|подряд|предыдущ\S+ ход|такой же ход|тот же ход`) {
		for _, ban := range rules.RepeatBans {
			g.tell(piles, game.Task{Moves: game.ShortMoves("+1, +2"), NoRepeat: ban}, wording.LimitsRule)
		}
	}
	var allowed []string
	if g.has(`четн`) {
		allowed = append(allowed, "("+total+") % 2 == 0", "("+total+") % 2 == 1")
	}
	for _, n := range g.numbers {
		if g.has(`запас|припас|включая|всего|нельзя|запрещ|не мо[жг]|не долж|только|помеща|вмеща|превы|не боль?[еш]`) {
			allowed = append(allowed, fmt.Sprint(total, " <= ", n), fmt.Sprint(total, " < ", n),
				fmt.Sprint(total, " >= ", n), fmt.Sprint(total, " != ", n))
		}
		if g.has(`кратн|делит|делящ`) {
			allowed = append(allowed, fmt.Sprintf("(%s) %% %d != 0", total, n), fmt.Sprintf("(%s) %% %d == 0", total, n))
		}
	}
	for _, allow := range allowed {
		g.tell(piles, game.Task{Allow: allow}, wording.LimitsRule)
	}
}

// starts takes the sentence's numbers and letters, in their order, for the piles and then for the range.
func (g *guesser) starts(piles int) {
	var terms, numbers []string
	letter := ""
	for _, t := range g.tokens {
		if isAmount(t) && len(terms) < 2*mostNumbers {
			terms, numbers = append(terms, fmt.Sprint(t.Value)), append(numbers, fmt.Sprint(t.Value))
		} else if t.Capital && t.Letter() != "" && t.Text != "в" && t.Text != "с" && letter == "" {
			letter, terms = t.Letter(), append(terms, t.Letter())
		}
	}
	if g.statement.Task.Start != "" && !g.has(`начал|начин|было|исходн|перв\S+ куч|леж[иа]|имеется|записан`) {
		return
	}
	task := game.Task{End: g.statement.Task.End}
	for i := 0; i+piles <= len(terms); i++ {
		task.Start, task.Vary = strings.Join(terms[i:i+piles], ", "), nil
		if letter != "" && !strings.Contains(task.Start, letter) {
			task.Start = strings.Join(append(slices.Clone(terms[i:i+piles-1]), letter), ", ")
		}
		if n := len(numbers); letter != "" && n > piles {
			task.Vary = []game.Unknown{{Name: letter, Range: numbers[n-2] + ".." + numbers[n-1]}}
		}
		g.tell(piles, task, wording.StartRule)
	}
}

// features are the stems of a text, alone and in pairs, with its numbers and with its players by their turn.
func (g *guesser) features(text string) map[string]bool {
	features, last := map[string]bool{}, ""
	for _, t := range prose.Cut(text).Tokens {
		stem := string([]rune(t.Text)[:min(5, len([]rune(t.Text)))])
		switch {
		case t.Kind >= prose.Digits:
			stem = fmt.Sprint(t.Value, t.Kind == prose.Ordinal)
		case t.Capital && strings.HasPrefix(stem, g.first):
			stem = "1true" // as «первый» of «первый игрок»
		case t.Capital && len(stem) > len("аб") && !t.Opens && last != "":
			stem = "2true"
		}
		features[stem], features[last+" "+stem], last = true, true, stem
	}
	return features
}

// beginner is how the first player's name begins: it is the last that the sentences about the players have.
func beginner(s reader.Statement) string {
	name := "пет"
	for _, p := range s.Phrases {
		for _, word := range strings.Fields(p.Text) {
			if p.Role == reader.RolePlayers && properName.MatchString(word) && !strings.HasPrefix(p.Text, word) {
				name = strings.ToLower(word[:len("абв")])
			}
		}
	}
	return name
}

var properName = regexp.MustCompile(`^[А-Я][а-яё]{2}`)

func likeness(a, b map[string]bool) float64 {
	shared := 0
	for feature := range a {
		if b[feature] {
			shared++
		}
	}
	return float64(shared) / float64(len(a)+len(b))
}

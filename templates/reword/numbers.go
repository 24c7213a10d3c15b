package reword

import (
	"regexp"
	"slices"
	"strings"

	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/intake/prose"
	"kucha/solver/rules"
)

// How the numbers of a text that was not understood are held against the rules, both ways.

// mention is a number of a text.
type mention struct {
	value int64
	// meant is 61 for «больше 60», and otherwise the value.
	meant    int64
	inDigits bool
	// factor may multiply or divide. A tally counts something other than stones, as in «два игрока».
	factor, tally bool
	// The first number of an example is where it starts, and may be any.
	inExample, opensExample bool
}

func (m mention) is(n int64) bool { return m.value == n || m.meant == n }

// impliedNumbers are those that a word stands for, by its beginning, though it is no Russian numeral.
var impliedNumbers = map[string][]int64{
	"четн": {2}, "нечетн": {1, 2}, "половин": {2}, "пополам": {2}, "трет": {3}, "четверт": {4}, "двузначн": {10, 99},
	"полтор": {2, 3}, "пару": {2}, "дюжин": {12},
	"even": {2}, "odd": {1, 2}, "hal": {2}, "doubl": {2}, "twice": {2}, "tripl": {3},
	"one": {1}, "two": {2}, "three": {3}, "four": {4}, "five": {5}, "six": {6}, "seven": {7}, "eight": {8},
	"nine": {9}, "ten": {10},
}

var (
	isExample = regexp.MustCompile(` (например|пример|пусть|имея|допустим|скажем|из позиции|example|instance)|` +
		` мож.* получить| получить .* мож`).MatchString
	// These match the words around a number, which is written as #.
	above = regexp.MustCompile(`(больше|более|свыше|превы\S+|more than|exceed\S*)( чем)? #|` +
		`> #|# <( [^=]|$)`).MatchString
	below    = regexp.MustCompile(`(меньше|менее|less than|fewer than)( чем)? #|< #`).MatchString
	isFactor = regexp.MustCompile(`( на| в| by|кратн\S*|[*×/]) #|# (раз|times)`).MatchString
	isTally  = regexp.MustCompile(`(№|задани\S*|задач\S*|вопрос\S*|вариант\S*|егэ|демо\S*|task|question) #|` +
		`# (\S+ )?(игрок|ход(а|ов|ами)?( |$)|куч(и|е|ах|ами| |$)|других|позици|` +
		`значени|услови|действи|способ|вариант|минут|балл|класс|год|player|move|pile)`).MatchString
)

func mentionsIn(text string) (all []mention) {
	tokens := prose.Cut(text).Tokens
	words := func(from, to int) string {
		near := tokens[max(0, from):min(to, len(tokens))]
		return strings.Join(lists.Map(near, func(t prose.Token) string { return " " + t.Text }), "")
	}
	var inExample, started bool
	for i, token := range tokens {
		if i == 0 || token.Opens {
			end := i + 1
			for end < len(tokens) && !tokens[end].Opens {
				end++
			}
			inExample, started = isExample(words(i, end)), false
		}
		var values []int64
		if token.Kind >= prose.Digits {
			values = append(values, token.Value)
		}
		for stem, numbers := range impliedNumbers {
			if token.Kind == prose.Word && strings.HasPrefix(token.Text, stem) {
				values = numbers
			}
		}
		for _, n := range values {
			around := words(i-3, i) + " #" + words(i+1, i+3)
			m := mention{value: n, meant: n, inDigits: token.Kind == prose.Digits, inExample: inExample}
			m.factor = !m.inDigits && token.Kind != prose.Cardinal || isFactor(around)
			// A word that only implies a number, or an ordinal, may well be about something else.
			m.tally = token.Kind == prose.Word || token.Kind == prose.Ordinal || isTally(around)
			if inExample && !started && m.inDigits {
				m.opensExample, started = true, true
			}
			switch denied := strings.Contains(around, " не "); {
			case above(around) && !denied:
				m.meant++
			case below(around) && !denied:
				m.meant--
			}
			all = append(all, m)
		}
	}
	return all
}

// term is a number of a rule. The 2 of "+2" and that of "*2" are two terms.
type term struct {
	mention
	rule string
}

var termPattern = regexp.MustCompile(`([*/%<>]?) *\b(\d+)`)

func termsOf(formulas ...string) (all []term) {
	for _, rule := range formulas {
		start := len(all)
		for _, found := range termPattern.FindAllStringSubmatch(rule, -1) {
			sign, n := found[1], literals(found[2])[0]
			meant := n + map[string]int64{">": 1, "<": -1}[sign]
			t := term{mention{value: n, meant: meant, factor: strings.ContainsAny(sign, "*/%")}, rule}
			if n != 0 && !slices.Contains(all[start:], t) { // zero is seldom spoken of
				all = append(all, t)
			}
		}
	}
	return all
}

func (t term) toldBy(m mention) bool { return m.is(t.value) || m.is(t.meant) }

// claim gives each term a mention of its own, and returns the mentions that are left.
func claim(terms []term, mentions []mention) ([]mention, error) {
	for _, t := range terms {
		best := slices.IndexFunc(mentions, func(m mention) bool { return t.toldBy(m) && m.factor == t.factor })
		if best < 0 {
			best = slices.IndexFunc(mentions, t.toldBy)
		}
		if best < 0 {
			return nil, msg.Classed(ErrNumbers, "reword.no_number", t.value, t.rule)
		}
		mentions = slices.Delete(mentions, best, best+1)
	}
	return mentions, nil
}

// requireKnown refuses a mention that neither repeats a term nor is excused.
func requireKnown(mentions []mention, terms []term, excused func(mention) bool) error {
	for _, m := range mentions {
		repeats := func(t term) bool { return t.toldBy(m) && (m.factor || !t.factor) }
		if m.value > 1 && !m.tally && !slices.ContainsFunc(terms, repeats) && !excused(m) {
			return msg.Classed(ErrNumbers, "reword.stray_number", m.value)
		}
	}
	return nil
}

// workedOut has the numbers of a text's examples that start one, or that a move joins to one another.
func workedOut(g *rules.Game, text string) map[int64]bool {
	var numbers []int64
	named, joined := map[int64]bool{}, map[int64]bool{}
	for _, m := range mentionsIn(text) {
		if m.inExample && (m.inDigits || !m.tally) {
			numbers, named[m.value] = append(numbers, m.value), true
			joined[m.value] = joined[m.value] || m.opensExample
		}
	}
	lawless := newBoard(g).lawless
	for ; len(numbers) >= g.Piles; numbers = numbers[1:] {
		var from rules.Piles
		copy(from[:], numbers[:g.Piles])
		for _, ply := range plies(lawless, from) {
			to := ply.To.Piles[:g.Piles]
			if ply.To.Piles != from && !slices.ContainsFunc(to, func(n int64) bool { return !named[n] }) {
				for _, n := range slices.Concat(from[:], to) {
					joined[n] = true
				}
			}
		}
	}
	return joined
}

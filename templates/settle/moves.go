package settle

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/intake/prose"
	"kucha/internal/intake/reader"
)

var (
	adds    = regexp.MustCompile(`^(добав|прибав|полож|долож|доклад|клад|под[кб]|док|досып|увелич|плюс|\+)`)
	takes   = regexp.MustCompile(`^(уб[ие]?р|взя|бер|заб[ие]?р|брат|съе|выч[еи]|отн[яи]|уменьш|удал|вы(н|ки|бро)|минус)`)
	scales  = regexp.MustCompile(`^(умнож|\*|×)`)
	divides = regexp.MustCompile(`^(раздел|подел|делит|половин|пополам)`)
)

// moves lists sets of short moves: first each number as the verb before it suggests, and then with less trust in them.
func (g *guesser) moves() (sets []string) {
	var guessed, amounts []string
	sign := "+"
	for i, t := range g.tokens[:len(g.tokens)-1] {
		before, after := g.tokens[max(0, i-1)].Text, g.tokens[i+1].Text
		for verb, own := range map[*regexp.Regexp]string{adds: "+", takes: "-", scales: "*", divides: "/"} {
			if verb.MatchString(t.Text) {
				sign = own
			}
		}
		move := fmt.Sprint(sign, t.Value)
		switch {
		case t.Text == "любое" && sign == "-" && !g.has(` от \S+ до `):
			move = "-any"
		case strings.HasPrefix(t.Text, "столько"), t.Text == "сумму":
			move = "+other"
		case !isAmount(t), strings.HasPrefix(after, "ход"), strings.HasPrefix(after, "куч"), after == "из", after == "свой":
			continue
		case before == "до" && len(guessed) > 0:
			guessed[len(guessed)-1] += fmt.Sprint("..", t.Value)
			continue
		case t.Kind == prose.Verb, before == "на" && g.has(`(куч\S+|домнож\S+) на `) && !g.has(`увелич|уменьш`):
			move = fmt.Sprint("*", t.Value)
		case t.Kind == prose.Adverb || strings.HasPrefix(after, "раз"):
			move = strings.NewReplacer("+", "*", "-", "/").Replace(move)
		}
		if !slices.Contains(guessed, move) && len(guessed) < mostNumbers {
			guessed, amounts = append(guessed, move), append(amounts, fmt.Sprint(t.Value))
		}
	}
	if guessed == nil {
		return nil
	}
	all := strings.Join(guessed, ", ")
	sets = []string{all, "+" + strings.Join(amounts, ", +"), "-" + strings.Join(amounts, ", -")}
	for _, rounding := range []string{" up", " exact"} {
		sets = append(sets, division.ReplaceAllString(all, "$0"+rounding))
	}
	if len(guessed) == 1 && !strings.Contains(all, "..") {
		sets = append(sets, all[:1]+"1.."+amounts[0])
	}
	for i := range guessed { // a number may be no move's
		if len(guessed) > 1 {
			sets = append(sets, strings.Join(slices.Delete(slices.Clone(guessed), i, i+1), ", "))
		}
	}
	return sets
}

var (
	division = regexp.MustCompile(`/\d+`)
	// lead is the opening of a sentence of moves, and between is what parts one of them from the next.
	lead    = regexp.MustCompile(`(?s)^.*?(может|можно|разрешается|разрешено)( выполнить одно из[^:]*)?:?`)
	between = regexp.MustCompile(`[,;]?\s+(или|либо)\s|[;,]\s|\n`)
)

// KnownMoves are the most that can be read of an unread sentence of moves, by leaving out a stretch of its clauses.
// They are no more than a start for the form.
func (t *Text) KnownMoves(statement int) (known []game.Move) {
	const mostClauses = 12
	s, tr := t.Statements[statement], t.trial(statement)
	for _, unread := range s.Unread[:min(mostDoubts, len(s.Unread))] {
		opening := lead.FindString(unread.Text)
		clauses := between.Split(strings.TrimRight(unread.Text[len(opening):], "."), mostClauses)
		for from := 0; from < len(clauses) && opening != ""; from++ {
			for to := from + 1; to <= len(clauses); to++ {
				kept := strings.Join(slices.Delete(slices.Clone(clauses), from, to), " или ")
				for _, task := range tr.outcome(Doubt{Quote: reader.Quote{Span: unread.Span}}, opening+" "+kept+".").tasks {
					if len(task.Moves) > len(known) {
						known = task.Moves
					}
				}
			}
		}
	}
	return known
}

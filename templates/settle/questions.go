package settle

import (
	"slices"
	"strings"

	"kucha/internal/base/msg"
)

// asking is the words of a question.
const asking = `найд|най?ти|укаж|указать|определ|назов|скольк|как(о|и|а)|запиш|кто |кого `

// wanted gives each way to ask the words that hint at it.
var wanted = []struct{ key, hint string }{
	{"find.min", `миним|наимен|меньш|маленьк`}, {"find.max", `максим|наибол|больш`},
	{"find.min2", `найденные значения|(два|две|двух|2) .*(миним|наимен)`},
	{"find.max2", `найденные значения|(два|две|двух|2) .*(максим|наибол)`},
	{"find.minmax", `найденные значения|(миним|наимен).*(максим|наибол)|(максим|наибол).*(миним|наимен)`},
	{"find.count", `скольк|количество (\S+ )?значен|число (\S+ )?значен`}, {"find.sum", `сумм`},
	{"find.all", `вс[её] |каких|значения`}, {"find.the_one", `значение|каком`}, {"find.the_two", `(два|2) `},
	{"find.any", `значение|каком|любое`}, {"find.any2", `(два|2) `},
}

// claims are what a question may say of a start. Arguments 0 and 1 name the first player, 2 and 3 the second.
var claims = []string{
	"means.blunder", "means.W1", "means.L1", "means.W2", "means.L2", "means.W3", "means.L3", "means.W", "means.L",
	"means.not_W1", "means.W1_W2", "means.L1_L2",
}

// countedClaims are about the number of winning moves.
var countedClaims = []string{"means.W1_one_way", "means.W1_two_ways", "means.W2_one_way", "means.W2_two_ways"}

// questions guesses at a whole question, and at either half of one whose other half is another sentence.
func (g *guesser) questions() {
	var conditions []func(msg.Lang) string
	asks := g.has(asking)
	if asks || g.has(`выигр|побе[дж]|стратеги|проигр|неудач|ошиб`) {
		for _, key := range claims {
			conditions = append(conditions, g.claim(key))
		}
	}
	for _, key := range countedClaims {
		if g.has(`способ|различн|разных|единственн`) {
			conditions = append(conditions, g.claim(key))
		}
	}
	for _, condition := range conditions {
		g.say(func(lang msg.Lang) string { return lang.T("means.known", condition(lang)) })
	}
	if g.has(`кто |кого |победител|может ли|какой игрок|какого игрока`) {
		g.say(func(lang msg.Lang) string { return lang.T("ask.winner") })
	}
	for _, w := range wanted {
		if !asks || !g.has(w.hint) {
			continue
		}
		g.say(func(lang msg.Lang) string { return g.head(lang, w.key) + " " + lang.T("ask.possible") + "." })
		g.say(func(lang msg.Lang) string { return g.head(lang, w.key) + " " + lang.T("ask.both") })
		for _, condition := range conditions {
			g.say(func(lang msg.Lang) string { return g.head(lang, w.key) + " " + condition(lang) + "." })
		}
	}
}

// whichValues is for a question that was read, and says that one or two values fit. More may: then its condition
// stands, and all that is open is which of them are wanted.
func (g *guesser) whichValues(d Doubt) {
	finds := map[int][]string{
		1: {"find.any", "find.min", "find.max", "find.all"},
		2: {"find.any2", "find.min2", "find.max2", "find.minmax", "find.all"},
	}
	for i, q := range g.statement.Questions {
		isIts := func(key string) bool { return strings.HasSuffix(key, "."+g.statement.Task.Ask[i].Where) }
		if at := slices.IndexFunc(claims, isIts); at >= 0 && q.Span == d.Span {
			for _, find := range finds[q.Values] {
				g.say(func(lang msg.Lang) string { return g.head(lang, find) + " " + g.claim(claims[at])(lang) + "." })
			}
		}
	}
}

// head is a question up to its condition.
func (g *guesser) head(lang msg.Lang, find string) string {
	letter := "S"
	if vary := g.statement.Task.Vary; len(vary) > 0 {
		letter = vary[len(vary)-1].Name
	}
	return lang.T("ask.direct", lang.T(find, letter), which(lang, find))
}

func which(lang msg.Lang, key string) string {
	switch key {
	case "find.min", "find.max", "find.any", "find.the_one":
		return lang.T("ask.which_one")
	}
	return lang.T("ask.which_many")
}

// claim calls the players by their turn, unless they are Petya and Vanya.
func (g *guesser) claim(key string) func(msg.Lang) string {
	first, second := "means.first", "means.second"
	text := g.statement.Task.Text
	if g.first == "пет" && strings.Contains(text, "Петя") && strings.Contains(text, "Ваня") {
		first, second = "player.first", "player.second"
	}
	return func(lang msg.Lang) string {
		names := strings.Split(lang.T(first)+"|"+lang.T(second), "|")
		return lang.T(key, names[0], names[1], names[2], names[3])
	}
}

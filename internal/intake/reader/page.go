package reader

import (
	"embed"
	"sync"

	"kucha/internal/base/choose"
	"kucha/internal/intake/grammar"
	"kucha/internal/intake/prose"
)

//go:embed russian
var grammarFiles embed.FS

var russian = sync.OnceValue(func() *grammar.Grammar {
	g, err := grammar.Load(grammarFiles, "russian")
	if err != nil {
		panic(err) // the files are embedded, and every test loads them
	}
	return g
})

const (
	// longestSentence, in tokens, keeps the time linear in a text that has no full stops.
	longestSentence = 250
	// longFailure is how many tokens a failed match may take, and they be tried again for a later sentence.
	longFailure = 20
	// mostTypos is how many words of one sentence may be mended.
	mostTypos = 2
)

// page is a whole text, cut into tokens.
type page struct {
	*prose.Text
	matcher *grammar.Matcher
	// reach is how far the match of the last sentence looked.
	reach int
}

// run is the tokens from one up to another.
type run struct{ from, to int }

func runOf(n *grammar.Node) run { return run{n.From, n.To} }

// sentence has no tree if the grammar does not know it.
type sentence struct {
	run
	tree *grammar.Node
}

func newPage(source string) *page {
	p := &page{Text: prose.Cut(source), matcher: russian().Matcher()}
	dropped, previous, running := false, prose.Token{}, p.runningLines()
	p.Drop(func(line []prose.Token) bool {
		sure, recurs := running[line[0].From]
		wraps := recurs && dropped && !line[0].Capital && endsPage(line) // a footer's second line
		dropped = sure || wraps || p.isFurniture(line) || p.isPageNumber(previous, line, dropped)
		previous = line[len(line)-2]
		return dropped
	})
	p.matcher.Use(p.Tokens)
	p.learnObjects()
	p.learnNames()
	return p
}

// isFurniture is given a line with the token that follows it.
func (p *page) isFurniture(line []prose.Token) bool {
	p.matcher.Use(line)
	last := len(line) - 1
	endsLine := func(at int) bool { return at == last }
	return last <= longestSentence && p.matcher.Longest("furniture", 0, last, endsLine) != nil
}

// isPageNumber reports whether a line is a lone number in the middle of a sentence: at the edge of a page, or
// where the sentence has no place for one.
func (p *page) isPageNumber(previous prose.Token, line []prose.Token, afterFurniture bool) bool {
	number, next := &line[0], &line[1]
	if len(line) != 2 || number.Kind != prose.Digits || number.Opens || next.After(".,;:)") {
		return false
	}
	p.matcher.Use([]prose.Token{previous, *next, {}})
	return afterFurniture && !next.Capital || number.After("\f") || next.After("\f") || next.Text == "©" ||
		next.After("•") && number.After(":;") && !p.has("answer_word", run{0, 1}) ||
		next.Kind == prose.Cardinal && next.Gap == "\n" && previous.Kind == prose.Word ||
		previous.Kind != prose.Sign && next.Kind == prose.Word && !p.has("takes_number", run{0, 2}) &&
			(!next.Capital || p.matcher.IsName(1) && !isExamLabel(number.Value))
}

// learnObjects takes an unknown noun for stones if a sentence ends with a pile of it: «лежит куча желудей».
func (p *page) learnObjects() {
	stems := map[string]bool{}
	for at := 1; at < len(p.Tokens)-1; at++ {
		if t := &p.Tokens[at]; p.Tokens[at+1].Opens && p.matcher.IsUnknown(at) && !t.Capital && t.Gap == "" &&
			p.has("a_pile", run{at - 1, at}) {
			stems[nounStem(t.Text)] = true
		}
	}
	if len(stems) > 0 {
		p.matcher.Treat(func(text string) bool { return stems[nounStem(text)] }, "камней")
	}
}

// learnNames finds the players whose names are also words, as in «Люба и Даня».
func (p *page) learnNames() {
	stems := map[string]bool{}
	for at := 0; at+3 < len(p.Tokens); at++ {
		if pair := p.Tokens[at : at+3]; pair[0].Capital && pair[1].Text == "и" && pair[2].Capital {
			stems[nounStem(pair[0].Text)], stems[nounStem(pair[2].Text)] = true, true
		}
	}
	p.matcher.Name(func(text string) bool { return stems[nounStem(text)] })
}

// sentences cuts a run. A full stop always ends a sentence; a new line or a capital letter does if what
// stands before it makes sense alone.
func (p *page) sentences(r run) (all []sentence) {
	p.Tokens[r.to].Opens = true
	for at, stop := r.from, 0; at < r.to; {
		for stop <= at || !p.Tokens[stop].Opens {
			stop++
		}
		next := p.sentenceAt(at, stop)
		if next.tree == nil && p.reach == stop && stop < r.to {
			next = p.acrossStop(next, stop)
		}
		last := len(all) - 1
		if next.tree == nil && last >= 0 && all[last].tree.Has("Heading") {
			limit := min(r.to, at+longFailure)
			if tree := p.matcher.Longest("captioned", all[last].from, limit, p.mayOpen); tree != nil && tree.To > at {
				all, next = all[:last], sentence{runOf(tree), tree}
			}
		}
		if next.tree == nil && last >= 0 && all[last].tree == nil && !p.opensLine(at) {
			all[last].to = next.to
		} else {
			all = append(all, next)
		}
		at = next.to
	}
	return all
}

// sentenceAt takes what the grammar knows from a token on, or else the text up to where a sentence could begin.
func (p *page) sentenceAt(from, stop int) sentence {
	if tree := p.numbersAt(from, stop); tree != nil {
		return sentence{runOf(tree), tree}
	}
	limit := min(stop, from+longestSentence)
	if p.reach > from+longFailure { // a column of names, say: each line begins a long match that comes to nothing
		limit = min(stop, from+2*longFailure)
	}
	tree := p.matcher.LongestMended("sentence", from, limit, mostTypos, p.mayOpen)
	p.reach = p.matcher.Reach()
	if tree == nil { // «Задание 19: найдите…», «19 Петя…», «Решение: Перебор…»
		tree = p.matcher.Longest("runs_on", from, limit, func(at int) bool {
			return p.Tokens[at].After(":)-") || p.Tokens[at].Capital
		})
	}
	if tree != nil {
		return sentence{runOf(tree), tree}
	}
	end := choose.If(p.reach > from+longFailure, p.reach, from+1)
	for end < stop && !p.mayOpen(end) {
		end++
	}
	return sentence{run{from, end}, nil}
}

// numbersAt takes a line of answers, which may have full stops after its labels, or a line of bare numbers.
// The second are tried apart from all other sentences since another task's data may run to megabytes.
func (p *page) numbersAt(from, stop int) *grammar.Node {
	switch first, next := &p.Tokens[from], &p.Tokens[from+1]; {
	case first.Kind == prose.Digits && next.Kind == prose.Digits && (next.Gap == "" || next.Gap == "\n"):
		return p.matcher.Longest("heading", from, min(stop, from+longestSentence), p.mayOpen)
	case next.After("\n") && p.has("answer_word", run{from, from + 1}):
		return p.matcher.Longest("answer_list", from, min(len(p.Tokens)-1, from+longFailure), p.mayOpen)
	}
	return nil
}

// acrossStop joins a sentence that broke off at a full stop to the next, if only together they make sense.
func (p *page) acrossStop(broken sentence, stop int) sentence {
	limit := min(stop+1, len(p.Tokens)-1)
	for limit < broken.from+longestSentence && !p.Tokens[limit].Opens {
		limit++
	}
	isEnd := func(at int) bool { return at > stop && p.Tokens[at].Opens }
	if tree := p.matcher.Longest("sentence", broken.from, limit, isEnd); tree != nil && tree.Has("Ask") {
		return sentence{runOf(tree), tree}
	}
	return broken
}

// mayOpen reports whether a sentence could begin at a token.
func (p *page) mayOpen(at int) bool {
	t := &p.Tokens[at]
	if t.Opens || t.Capital && t.Letter() == "" && (!p.matcher.IsName(at) || t.After("\n)")) {
		return true
	}
	return t.After("\n") && (t.Kind == prose.Digits || t.Kind == prose.Sign)
}

func (p *page) opensLine(at int) bool { return p.Tokens[at].Opens || p.Tokens[at].After("\n") }

func (p *page) has(rule string, r run) bool { return p.matcher.Has(rule, r.from, r.to) }

func (p *page) span(r run) Span {
	start, end := p.Extent(r.from, r.to)
	return Span{start, end}
}

func (p *page) quote(r run) Quote {
	return Quote{p.span(r), unmarked(p.Plain(r.from, r.to))}
}

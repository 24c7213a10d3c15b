package reader

import (
	"slices"

	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/internal/intake/grammar"
)

// draft is what the sentences of one task have said so far. It only grows by appending, or by replacing a
// slice whole, so a copy of it can undo a sentence.
type draft struct {
	*page
	// sentences are those of the rules, and last is where the last sentence read ends.
	sentences []run
	last      int
	// headings are the numbers that stand over its parts.
	headings []int64
	// read counts the sentences given to it.
	read int
	// foreign marks a task about some game of which no sentence was read.
	foreign bool

	players    []string
	first      string
	pileCounts []said[int]
	moves      []move
	moveRules  moveRules
	ends       []said[condition]
	stuck      bool
	verdicts   []verdict
	credited   *run
	allowed    []said[condition]
	opening    opening
	examples   []example
	questions  []question
	keys       []printedKey

	// marked is where the last phrase ends.
	marked   int
	phrases  []said[Role]
	numbers  []noted
	unread   []run
	problems []Problem
	notes    []Problem
	// refused is set by a step that can give no meaning to what the grammar matched.
	refused bool

	built built
}

// said is a fact with its place.
type said[T any] struct {
	fact T
	run
}

// noted is a number with its token. A move is known by its place in draft.moves until the task is built.
type noted struct {
	Number
	token int
}

// step gives a clause of the rules its meaning.
type step struct {
	role Role
	read func(*draft, *grammar.Node)
}

var steps = map[string]step{
	"Players":           {RolePlayers, (*draft).readPlayers},
	"Pair":              {RolePlayers, (*draft).readPair},
	"First":             {RolePlayers, (*draft).readFirst},
	"Piles":             {RolePiles, (*draft).readPiles},
	"Moves":             {RoleMoves, (*draft).readMoves},
	"MoreMoves":         {RoleMoves, (*draft).readMoreMoves},
	"Rounding":          {RoleMoves, (*draft).readRounding},
	"Pass":              {RoleMoves, (*draft).readPass},
	"NoPass":            {RoleRestriction, func(d *draft, n *grammar.Node) { d.moveRules.noPass = new(runOf(n)) }},
	"Limit":             {RoleRestriction, (*draft).readLimit},
	"Allow":             {RoleRestriction, (*draft).readAllow},
	"NoRepeat":          {RoleRestriction, (*draft).readNoRepeat},
	"MayRepeat":         {RoleRestriction, (*draft).readMayRepeat},
	"RepeatOnAnyPile":   {RoleRestriction, func(d *draft, _ *grammar.Node) { d.moveRules.repeatOnAnyPile = true }},
	"RepeatOfAnyAmount": {RoleRestriction, func(d *draft, _ *grammar.Node) { d.moveRules.repeatOfAnyAmount = true }},
	"Tie":               {RoleRestriction, (*draft).readTie},
	"Untouched":         {RoleRestriction, (*draft).readUntouched},
	"Example":           {RoleExample, (*draft).readExample},
	"End":               {RoleEnd, (*draft).readEnd},
	"Verdict":           {RoleWinner, (*draft).readVerdict},
	"Credit":            {RoleWinner, func(d *draft, n *grammar.Node) { d.credited = new(runOf(n)) }},
	"Start":             {RoleStart, func(d *draft, n *grammar.Node) { d.readStart(n, &d.opening) }},
	"Range":             {RoleRange, func(d *draft, n *grammar.Node) { d.readRange(n, &d.opening) }},
	"Aside":             {RoleAside, func(_ *draft, n *grammar.Node) { n.Skip() }},
}

// mostSentences is far more than a task has. It bounds the copying that lets a sentence be undone.
const mostSentences = 200

// add reads a sentence. One that cannot be given a meaning in full leaves no trace, but as unread.
func (d *draft) add(s sentence, under heading) {
	if d.read++; d.read > mostSentences {
		d.unread = append(d.unread, s.run)
		return
	}
	before := *d
	if under.fresh {
		d.headings = append(d.headings, under.number)
		d.phrases = append(d.phrases, said[Role]{RoleHeading, under.run})
	}
	d.marked, d.last = s.from, s.from
	if d.isQuestion(s.tree, under) {
		d.readQuestion(s, under)
	} else {
		d.readRules(s)
	}
	if d.refused || !s.tree.Spent() {
		*d = before
		d.unread = append(d.unread, s.run)
	}
	d.last = s.to
	if under.fresh && (under.number >= firstLabel || len(d.questions) > 0) {
		d.built.label = under.number
	}
}

func (d *draft) isQuestion(tree *grammar.Node, under heading) bool {
	if tree.Has("Ask", "Claim", "Reference", "Known", "Erred", "Conditions", "Given", "Such", "Ways") {
		return true
	}
	return tree.Has("Start", "Range") && !tree.Has("Piles") && (len(d.questions) > 0 || under.fresh && len(d.ends) > 0)
}

func (d *draft) readRules(s sentence) {
	kept, supposed := false, false
	for _, clause := range s.tree.TakeAll() {
		step, known := steps[clause.Tag]
		// What follows an example in its sentence holds only in that example, and so is no rule.
		misplaced := d.asks() || supposed && step.role != RoleExample
		if !d.require(known && (step.role == RoleAside || !misplaced)) {
			return
		}
		supposed = supposed || step.role == RoleExample
		d.mark(step.role, clause)
		kept = kept || clause.Tag != "Aside" || !clause.Has("Pointer")
		step.read(d, clause)
	}
	if kept && !d.asks() {
		d.sentences = append(d.sentences, s.run)
	}
}

// hasRules reports whether a sentence about the players would come too late to be this task's.
func (d *draft) hasRules() bool {
	return len(d.players) > 0 || len(d.moves) > 0 && len(d.ends)+len(d.verdicts) > 0
}

// hasHeading reports whether one of its questions stands under the number.
func (d *draft) hasHeading(number int64) bool {
	return slices.ContainsFunc(d.questions, func(q question) bool { return q.heading == number })
}

func (d *draft) asks() bool {
	return slices.ContainsFunc(d.questions, func(q question) bool { return q.wanted.find != "" || len(q.claims) > 0 })
}

// require refuses the sentence unless a condition holds, and passes the condition on.
func (d *draft) require(holds bool) bool {
	d.refused = d.refused || !holds
	return holds
}

// mark gives a role to a clause and to the words that link it. Clauses of one sentence and role make one phrase.
func (d *draft) mark(role Role, n *grammar.Node) {
	if last := len(d.phrases) - 1; last >= 0 && d.phrases[last].fact == role && d.phrases[last].to == d.marked &&
		d.marked > d.last {
		d.phrases[last].to = n.To
	} else {
		d.phrases = append(d.phrases, said[Role]{role, run{d.marked, n.To}})
	}
	d.marked = n.To
}

// number gives the value of a node that is, or holds, one number, and notes its use.
func (d *draft) number(n *grammar.Node, use Number) int64 {
	if inner := n.Take("number", "ordinal", "adverb", "verb"); inner != nil {
		n = inner
	}
	if !d.require(n != nil) {
		return 0
	}
	d.numbers = append(d.numbers, noted{use, n.From})
	return d.Tokens[n.From].Value
}

func (d *draft) tally(n *grammar.Node) int { return span.Int(d.number(n, Number{Use: Tally})) }

// complain adds a problem. The message takes the quotations first, and then the further arguments.
func (d *draft) complain(key string, places []run, more ...any) {
	d.problems = append(d.problems, problem(key, d.quotes(places), more...))
}

// note adds an oddity that leaves the answers standing.
func (d *draft) note(key string, places []run, more ...any) {
	d.notes = append(d.notes, problem(key, d.quotes(places), more...))
}

func (d *draft) quotes(places []run) (quotes []Quote) {
	for _, place := range places {
		quotes = append(quotes, d.quote(place))
	}
	return quotes
}

func problem(key string, places []Quote, more ...any) Problem {
	var args []any
	for _, place := range places {
		args = append(args, place.brief())
	}
	return Problem{msg.New(key, append(args, more...)...), places}
}

func at(places ...run) []run { return places }

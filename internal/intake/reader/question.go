package reader

import (
	"cmp"
	"slices"

	"kucha/internal/intake/grammar"
)

// question is what the sentences of one question have said so far.
type question struct {
	sentences []run
	// heading is the number that stands over it, or 0.
	heading int64
	wanted  wanted
	claims  []claim
	// ways compares the count of winning moves with a number, in each fair reading: "== 2".
	ways said[[]string]
	// conditions is how many claims are promised, from the claim numbered promisedAt on.
	conditions said[int]
	promisedAt int
	// erred is true once Petya is said to have made a bad move.
	erred   bool
	opening opening
	// given are the unknowns that it fixes: «при K = 6».
	given []term
}

func (q question) asked() bool { return q.wanted.find != "" }

// open reports whether the question still waits for claims.
func (q question) open() bool {
	return len(q.claims) == 0 && !q.wanted.ofOneStart() || len(q.claims)-q.promisedAt < q.conditions.fact
}

func (q question) run() run { return run{q.sentences[0].from, q.sentences[len(q.sentences)-1].to} }

func (d *draft) readQuestion(s sentence, under heading) {
	q, earlier := question{heading: d.built.label}, d.questions
	if under.fresh {
		q.heading = under.number
	}
	if last := len(earlier) - 1; last >= 0 && !d.opensQuestion(s, earlier[last], under) {
		q, earlier = earlier[last], earlier[:last]
	}
	s.tree.TakeAll("Known", "Joined")
	parts := s.tree.TakeAll()
	for _, part := range parts {
		d.readPart(part, &q)
	}
	q.sentences = append(slices.Clip(q.sentences), d.restoreList(s.run, parts)...)
	d.questions = append(slices.Clip(earlier), q)
	d.built.label = 0
}

// opensQuestion decides whether a sentence begins the next question, or goes on with the last.
func (d *draft) opensQuestion(s sentence, last question, under heading) bool {
	switch tree := s.tree; {
	case !last.asked():
		// A start that trails the question before is not the start of the one under the next heading.
		trails := len(d.questions) > 1 && !d.has("Reference", last.run())
		return under.fresh && (len(last.claims) > 0 || trails && last.heading == 0)
	case under.fresh && !last.open(), tree.Has("Reference", "Start"):
		return true
	case tree.Has("Ask"):
		return tree.Has("Claim", "Who", "Such", "Conditions")
	default:
		// An item of a list is one more condition, unless the questions themselves are the items.
		condition := d.Tokens[s.from].After("•") && !d.Tokens[last.run().from].After("•") && !tree.Has("Known")
		return !last.open() && !tree.Has("Joined") && !condition
	}
}

func (d *draft) readPart(n *grammar.Node, q *question) {
	role := RoleQuestion
	switch n.Tag {
	case "Ask":
		if w := d.readWanted(n, q); q.asked() {
			q.wanted = d.refine(q.wanted, w)
		} else if d.require(w.find != "" && !w.ifSeveral) {
			q.wanted = w
		}
	case "Claim":
		d.readClaim(n, q)
	case "Ways":
		d.readWays(n, q)
	case "First": // «…если начинает первый» may only agree with the rules
		d.first = cmp.Or(d.first, d.names()[0])
		d.readFirst(n)
	case "Choice":
		d.readChoice(n, q)
	case "Conditions":
		q.conditions, q.promisedAt = said[int]{0, runOf(n)}, len(q.claims)
		if count := n.Take("number"); count != nil {
			q.conditions.fact = d.tally(count)
		} else if n.Flag("Both") {
			q.conditions.fact = 2
		}
	case "Erred":
		q.erred = d.require(d.subject(n, q) == firstPlayer)
	case "Regardless":
		d.require(slices.ContainsFunc(q.claims, func(c claim) bool { return c.slip }))
	case "Given":
		d.readGiven(n, q)
	case "Start":
		role = RoleStart
		d.readStart(n, &q.opening)
	case "Range":
		role = RoleRange
		d.readRange(n, &q.opening)
	case "Reference":
		d.readReference(n)
	case "Aside", "Such":
		n.Skip()
	default:
		d.require(false)
	}
	d.mark(role, n)
}

// readReference refuses «для игры из задания 5», unless that is this task's number.
func (d *draft) readReference(n *grammar.Node) {
	if number := n.Take("digits"); number != nil {
		meant := d.Tokens[number.From].Value
		d.require(meant == firstLabel || meant == firstLabel+1 || slices.Contains(d.headings, meant))
	}
}

func (d *draft) readGiven(n *grammar.Node, q *question) {
	if letter := n.Take("letter"); letter != nil {
		q.given = append(slices.Clip(q.given), term{letter: d.letter(letter), offset: d.number(n, Number{Use: FixedPile})})
	} else if n != nil {
		d.readStart(n, &q.opening)
	}
}

func (d *draft) questionSentences() (all []run) {
	for _, q := range d.questions {
		all = append(all, q.sentences...)
	}
	return all
}

package generator

import (
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/kind/course"
	"kucha/internal/kind/piles"
	"kucha/internal/kind/piles/example"
	"kucha/internal/kind/piles/reach"
	"kucha/solver"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

// The gates of the exam, for a game of piles whose questions are still to be chosen or must keep their shape.

// leastCount is the smallest answer to "how many": anyone would guess 1, 2 or 3.
const leastCount = 4

// trial looks for question forms with which one game passes the gates.
type trial struct {
	*stream
	game      *rules.Game
	solver    *solver.Solver
	random    uint64
	options   [][]option
	questions []*rules.Question
	key       game.Answers
	// rivals are solvers for the game without its special rule, and under the other reading of a forfeit.
	plain, recounted *solver.Solver
}

// option is a form of a question once it has been tried on the game.
type option struct {
	question *rules.Question
	values   []int64
	verdict  gate
}

// tryPiles gives the candidate, or else the furthest gate that any choice of forms reached.
func (s *stream) tryPiles(task game.Task, random uint64) attempt {
	g, err := rules.Compile(task)
	if err != nil {
		return attempt{verdict: gateRules}
	}
	if faultsOfPlay(g)&^s.excused != 0 {
		return attempt{verdict: gateLegalMoves}
	}
	n := len(g.Questions)
	t := &trial{
		stream: s, game: g, solver: solver.New(g, s.effort), random: random,
		options: make([][]option, n), questions: make([]*rules.Question, n), key: make(game.Answers, n),
	}
	if verdict := t.choose(0); verdict != passed {
		return attempt{verdict: verdict, steps: t.solver.Spent()}
	}
	asked := *g
	asked.Questions, asked.Task.Ask = t.questions, make([]game.Question, n)
	for i, q := range t.questions {
		asked.Task.Ask[i] = q.Question
		asked.Task.Ask[i].Find = q.Spelt
	}
	if s.slots != nil {
		asked.Task.Vary = searchable(&asked, t.key)
	}
	level := measure(s.family, g, t.questions).level()
	c := &candidate{task: asked.Task, key: t.key, identity: asked.Identity(), level: level, stream: s}
	c.emptyLayer = s.layered && !course.HasAllLayers(g, s.effort)
	if s.slots != nil {
		c.pattern, c.usual = patternOf(&asked, t.key), t.askedAsUsual()
	}
	if c.pattern != nil && s.oneForm {
		c.recipes = recipesOf(&asked, t.key)
	}
	if s.avoidLuck && (s.shapes == nil || t.solver.Spent() <= luckSteps) {
		kept := asked // only now does the game outlive this call
		c.countLuck = func() int { return piles.Luck(&kept, c.key, s.effort) }
	}
	return attempt{c, passed, t.solver.Spent()}
}

func (t *trial) choose(i int) (furthest gate) {
	if i == len(t.questions) {
		return t.wholeVariant()
	}
	count, first := 1, 0
	if t.slots != nil {
		count, first = len(t.slots[i].Askings), t.firstAsking(i)
	}
	if t.options[i] == nil {
		t.options[i] = make([]option, count)
	}
	for offset := range count {
		o := t.option(i, (first+offset)%count)
		verdict := o.verdict
		if verdict == passed {
			t.questions[i], t.key[i] = o.question, game.Answer{Label: o.question.Label, Values: o.values}
			// No other form here can cure a later question that has no answer.
			if verdict = t.choose(i + 1); verdict <= gateRangeEnd {
				return verdict
			}
		}
		furthest = max(furthest, verdict)
	}
	return furthest
}

func (t *trial) option(i, index int) *option {
	o := &t.options[i][index]
	if o.question != nil {
		return o
	}
	o.question = t.game.Questions[i]
	var exactly int
	var err error
	if slots := t.slots; slots != nil {
		asking := slots[i].Askings[index]
		exactly = asking.Exactly
		o.question, err = t.game.Question(game.Question{Label: slots[i].Label, Find: asking.Find, Where: asking.Where})
	} else if t.shapes != nil {
		exactly = t.shapes[i]
	}
	var found int64
	if err == nil {
		o.values, found, err = t.solver.Answer(o.question)
	}
	switch q := o.question; {
	case err != nil:
		o.verdict = gateRules
	case len(o.values) == 0, found == 0, exactly > 0 && found != int64(exactly), exactly < 0 && found < 3,
		found < 2 && (q.Find == rules.MinMax || q.Aggregate() && t.shapes == nil):
		o.verdict = gateShape
	case len(o.values) <= 2 && touchesRangeEnd(q, o.values):
		o.verdict = gateRangeEnd
	case t.misleads(i, o):
		o.verdict = gateReadings
	case t.slots != nil && q.Find == rules.Count && found < leastCount && len(t.slots[i].Askings) > 1:
		o.verdict = gateShape
	}
	return o
}

// misleads reports whether the answer depends on what counts as an unlucky move. In a shrinking game the
// smallest always does; if that form is the only one on offer, the statement's own remark has to serve.
func (t *trial) misleads(i int, o *option) bool {
	onlyForm := t.slots != nil && len(t.slots[i].Askings) == 1
	unavoidable := t.excused&missedWin != 0 || onlyForm && o.question.Find == rules.Min && t.game.Direction() < 0
	return !unavoidable && reach.MissedWinMatters(t.solver, o.question, o.values)
}

func touchesRangeEnd(q *rules.Question, values []int64) bool {
	if !q.Positional() {
		return false
	}
	return slices.Contains(values, q.Starts.Ranges[0].Lo) || slices.Contains(values, q.Starts.Ranges[0].Hi)
}

func (t *trial) wholeVariant() gate {
	if !t.atLevel(measure(t.family, t.game, t.questions)) {
		return gateDifficulty
	}
	if t.family.Special {
		if t.plain == nil {
			plain, err := rules.Compile(withoutSpecialRule(t.game))
			if err != nil {
				return gateRules
			}
			t.plain = solver.New(plain, t.effort)
		}
		if t.plain.Gives(t.questions, t.key) {
			return gateSpecialRule
		}
	}
	if t.recounted == nil {
		if recounted := reach.Recounted(t.game); recounted != nil {
			t.recounted = solver.New(recounted, t.effort)
		}
	}
	if t.recounted != nil && !t.recounted.Gives(t.questions, t.key) {
		return gateReadings
	}
	// After a model, a game is told with the model's example or, if any would give an answer away, with none.
	if t.slots != nil {
		if _, ok := example.For(t.game, t.key); !ok {
			return gateExample
		}
	}
	return passed
}

// withoutSpecialRule is the nearest game of the exam's own kind.
func withoutSpecialRule(g *rules.Game) game.Task {
	task := game.Task{End: g.Task.End, Start: g.Task.Start, Vary: g.Task.Vary, Ask: g.Task.Ask}
	if bound, ok := rules.AsBound(g.End.Expr); ok && bound.Subject.Op == formula.Mul {
		task.End = strings.ReplaceAll(task.End, "*", "+")
	}
	for entry, m := range g.Moves {
		plain := *m
		if m.Which == rules.Larger || m.Which == rules.Smaller {
			plain.Which = rules.AnyPile
		}
		switch op := rules.Operations[m.Op]; {
		case op.Word != "":
			task.Moves = append(task.Moves, game.ShortMoves(op.StandIn)...)
		case !op.Numbered():
			task.Moves = append(task.Moves, g.Task.Moves[entry])
		case g.Piles == rules.MaxPiles && plain.Which == rules.AnyPile: // one pile only adds to the total
			task.Moves = append(task.Moves, game.ShortMoves("a: "+plain.String()+", c: "+plain.String())...)
		default:
			task.Moves = append(task.Moves, game.Move{Short: plain.String()})
		}
	}
	return task
}

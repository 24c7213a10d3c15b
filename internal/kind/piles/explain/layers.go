package explain

import (
	"cmp"
	"slices"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/base/lists"
	"kucha/internal/base/span"
	"kucha/output/doc"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

const mostReasons = 4

// method opens a solution.
func (x *Explainer) method() string {
	method := x.T("layer.method")
	if rules.Remembers(x.g) {
		method += " " + x.T("layer.state")
	}
	if !x.g.Normal() {
		method += " " + x.T("layer.real_moves")
	}
	return method
}

// layers lists the layers in turn from the given one, saying why each range belongs where it does.
// It serves where there is no derivation.
func (x *Explainer) layers(from rules.Rank) (stages []stage) {
	if x.g.Starts.Fixed() {
		return x.fromTheEnd()
	}
	for rank := max(from, x.g.FirstRank()); rank <= x.deepest; rank++ {
		stages = append(stages, x.layer(rank))
	}
	if x.unbounded {
		losing := x.startsText(x.g.Starts, &rules.Cond{Kind: rules.Losing}, 30)
		stages = append(stages, stage{
			idea: doc.Prose(x.T("layer.and_so_on")), work: []doc.Block{doc.Prose(x.T("layer.losing_starts", losing))},
		})
	}
	return stages
}

func (x *Explainer) layer(rank rules.Rank) stage {
	s := stage{idea: doc.Paragraph{Lead: rank.String() + ".", Text: x.definition(rank)}}
	listed := x.startsText(x.g.Starts, rules.Layer(rank), 12)
	if listed == none {
		s.work = []doc.Block{doc.Prose(x.T("layer.none"))}
		return s
	}
	s.work = []doc.Block{doc.Prose(x.T("layer.starts", listed)), doc.Punctuated(x.reasons(rank))}
	return s
}

func (x *Explainer) definition(rank rules.Rank) string {
	switch {
	case rank <= rules.L(1) && x.g.Normal():
		return x.T(choose.If(rank.Wins(), "layer.normal_W1", "layer.normal_L1"))
	case rank == rules.L(0):
		return x.T("layer.forfeit_L0")
	case rank <= rules.L(1):
		return x.T(choose.If(rank.Wins(), "layer.forfeit_W1", "layer.forfeit_L1"))
	case rank.Wins():
		return x.T("layer.wins", (rank - 1).String())
	}
	key := choose.If(x.g.Normal(), "layer.loses", "layer.loses_or_forfeits")
	return x.T(key, x.List(winsUpTo(rank-1), "common.or"), (rank - 1).String())
}

func winsUpTo(deepest rules.Rank) (names []string) {
	for rank := rules.W(1); rank <= deepest; rank += 2 {
		names = append(names, rank.String())
	}
	return names
}

// piece is a part of a layer, with the step that wins it, or -1.
type piece struct {
	set  span.Set
	step int
}

// pieces cuts a winning layer by the move that wins, and a losing one into its ranges.
func (x *Explainer) pieces(rank rules.Rank) (pieces []piece) {
	rest := x.selected(x.g.Starts, rules.Layer(rank))
	if rank.Loses() {
		return lists.Map(rest, func(s span.Span) piece { return piece{span.Set{s}, -1} })
	}
	var options []piece
	for step := range x.g.Steps {
		by := &rules.Cond{Kind: rules.ByStep, Step: step, Args: []*rules.Cond{rules.Layer(rank - 1)}}
		options = append(options, piece{x.selected(x.g.Starts, by), step})
	}
	var sets span.Arena
	gain := func(p piece) int64 { return sets.Both(p.set, rest).Len() }
	for x.err == nil && len(rest) > 0 && len(pieces) <= len(options) { // the move that wins the most comes first
		best := slices.MaxFunc(options, func(a, b piece) int { return cmp.Compare(gain(a), gain(b)) })
		pieces, rest = append(pieces, piece{sets.Both(best.set, rest), best.step}), sets.Minus(rest, best.set)
	}
	slices.SortFunc(pieces, func(a, b piece) int { return cmp.Compare(a.set[0].Lo, b.set[0].Lo) })
	return pieces
}

// reasons gives a winning layer's ranges by the move that wins them, and a losing layer's with all their moves.
func (x *Explainer) reasons(rank rules.Rank) (items []string) {
	starts := x.g.Starts
	if len(starts.Names) > 1 {
		found, _ := x.firstStarts(starts, rules.Layer(rank), 2)
		return lists.Map(found, func(values rules.Values) string { return x.why(x.start(starts, values), rank, -1) })
	}
	for i, p := range x.pieces(rank) {
		if i == mostReasons && rank.Loses() {
			return append(items, x.T("layer.likewise"))
		}
		reason := x.why(x.start(starts, rules.Values{p.set[0].Lo}), rank, p.step)
		if p.set.Len() > 1 {
			reason = x.T("layer.for_example", reason)
		}
		if p.step >= 0 {
			reason = x.byMove(rank, x.g.Steps[p.step], reason)
		}
		items = append(items, x.among(starts.Names[0], p.set, true)+": "+reason)
	}
	return items
}

// byMove names the winning move before its example, unless it has a choice of numbers that only the example shows.
func (x *Explainer) byMove(rank rules.Rank, step rules.Step, example string) string {
	switch {
	case step.Fixed():
		return x.T("layer.by_move", x.StepName(step)+x.inequality(rank, step), example)
	case rules.Operations[step.Op].Word != "":
		return x.T("layer.by_move", x.T("layer.quoted", x.StepName(step))+x.inequality(rank, step), example)
	}
	return example
}

// why shows the winning move from a position (by the given step, if any), or all its losing ones.
func (x *Explainer) why(p rules.Pos, rank rules.Rank, step int) string {
	const mostShown = 8
	if x.err != nil {
		return ""
	}
	var plies []rules.Ply
	plies, x.err = rules.LegalMoves(x.g, p, rules.PositionMeter())
	var targets []string
	for _, ply := range plies {
		if rank.Wins() && step >= 0 && ply.Step != step {
			continue
		}
		after := x.rank(ply.To, rank-1)
		target := x.PlaceInPlay(ply.To) + " [" + after.String() + "]"
		if x.over(ply.To) {
			ending := x.T(choose.If(after.Loses(), "layer.victory", "layer.forfeit"))
			target = x.Place(ply.To.Piles) + " [" + ending + "]"
		}
		if rank == rules.W(2) && after == rank-1 && x.offTheRow(ply.To) {
			return x.T("layer.indeed", x.Place(p.Piles)+" → "+target, x.why(ply.To, after, -1))
		}
		if rank.Wins() && after == rank-1 {
			return x.Place(p.Piles) + " → " + target
		}
		if !slices.Contains(targets, target) && len(targets) <= mostShown {
			targets = append(targets, target)
		}
	}
	more := ""
	if len(targets) > mostShown {
		targets, more = targets[:mostShown], " "+x.T("layer.etc")
	}
	return x.T("layer.all_moves", x.PlaceInPlay(p), strings.Join(targets, ", ")+more)
}

// offTheRow reports whether the position is no start, so that the list of its layer has not accounted for it.
func (x *Explainer) offTheRow(p rules.Pos) bool {
	starts := x.g.Starts
	return starts.Axis >= 0 && p != x.start(starts, rules.Values{p.Piles[starts.Axis]})
}

// inequality is the condition under which a step ends the game from the start, as a pupil would write it down.
func (x *Explainer) inequality(rank rules.Rank, step rules.Step) string {
	g, op := x.g, rules.Operations[step.Op]
	plainEnd := g.Normal() && g.Allow.Always() && g.End.Op.Orders()
	linear := step.Fixed() && step.Op != rules.Divide || op.Operand == rules.OtherPile
	if rank != rules.W(1) || !plainEnd || !linear {
		return ""
	}
	after := g.End.Rewrite(func(e *formula.Expr) *formula.Expr {
		pile := slices.Index(rules.PileNames[:], e.Name)
		if pile < 0 {
			return e
		}
		start, amount := g.Starts.Formulas[pile].Expr, formula.Number(step.Amount.Lo)
		switch {
		case !step.Touches(pile):
			return start
		case op.Operand == rules.OtherPile:
			amount = g.Starts.Formulas[1-pile].Expr
		case op.Operand == rules.Factor:
			start, amount = amount, start
		}
		return formula.Apply(formula.Op(op.Sign), start, amount)
	})
	return x.T("layer.when", x.BriefCondition(after))
}

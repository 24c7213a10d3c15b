package explain

import (
	"fmt"
	"slices"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/kind/piles/strategy"
	"kucha/internal/kind/piles/wording"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
)

// witnessStarts picks the starts at which to show the play: those of the answer, or else an example.
func (x *Explainer) witnessStarts(q *rules.Question, answer []int64) (starts []rules.Values) {
	const most = 3
	if q.Aggregate() {
		starts, _ = x.firstStarts(q.Starts, q.Cond, 1)
		return starts
	}
	if len(answer) > most {
		answer = answer[:1]
	}
	reported := q.Starts.Names[0]
	if q.Report != nil {
		reported = q.Report.String()
	}
	for _, value := range slices.Compact(slices.Clone(answer)) {
		if q.Positional() {
			starts = append(starts, rules.Values{value})
			continue
		}
		asked := q.Question
		asked.Where = fmt.Sprintf("(%s) and (%s) == %d", q.Where, reported, value)
		narrowed, err := x.g.Question(asked)
		if err != nil {
			x.err = err
			return nil
		}
		found, _ := x.firstStarts(q.Starts, narrowed.Cond, 1)
		starts = append(starts, found...)
	}
	return starts
}

// witnesses shows the play behind an answer: the game for "some move" and, for a layer, the strategy or its main line.
func (x *Explainer) witnesses(q *rules.Question, answer []int64, trees bool) (blocks []doc.Block) {
	var positions []rules.Pos
	for _, values := range x.witnessStarts(q, answer) {
		p := x.start(q.Starts, values)
		if x.err != nil {
			return nil
		}
		var line []rules.Ply
		if line, x.err = strategy.Line(x.solver, q.Cond, p, values); line != nil {
			blocks = append(blocks, x.played(p, line))
		}
		positions = append(positions, p)
	}
	depth := choose.If(q.Cond.Unbounded(), solver.AnyDepth, q.Cond.Reach())
	switch {
	case x.err != nil, q.Cond.Kind == rules.SomeMove, q.Cond.Kind == rules.Plain:
		return blocks
	case trees:
		return append(blocks, x.strategies(positions, depth)...)
	case len(blocks) > 0:
		return blocks
	}
	return x.mainLines(positions, depth)
}

// mainLines tells one game from each position that is decided within the depth.
func (x *Explainer) mainLines(positions []rules.Pos, depth rules.Rank) (blocks []doc.Block) {
	for _, p := range positions {
		line, err := strategy.MainLine(x.solver, p, depth)
		if err != nil {
			x.err = err
			return nil
		} else if line != nil {
			blocks = append(blocks, x.played(p, line))
		}
	}
	return blocks
}

// played tells a line of play move by move.
func (x *Explainer) played(from rules.Pos, line []rules.Ply) doc.Paragraph {
	moves := make([]string, len(line))
	for i, ply := range line {
		moves[i] = doc.Sentences(x.Player(wording.Turn(i)), x.Sign(ply), "→", x.Place(ply.To.Piles))
	}
	ending := x.T("solution.line_goes_on")
	if last := line[len(line)-1].To; x.over(last) {
		winner := len(line) - choose.If(x.rank(last, rules.L(0)).Loses(), 1, 0)
		ending = x.About("solution.line_won", wording.Turn(winner))
	}
	return doc.Prose(x.T("solution.line", x.Place(from.Piles), strings.Join(moves, "; ")), ending)
}

// strategies draws the winner's strategy from each position that is decided within the depth.
func (x *Explainer) strategies(positions []rules.Pos, depth rules.Rank) []doc.Block {
	var figures doc.Figures
	var captions []string
	chained, complete := false, true
	for _, p := range positions {
		trees, whole, err := strategy.Trees(x.solver, p, depth)
		if err != nil {
			x.err = err
			return nil
		} else if trees == nil {
			continue
		}
		chained, complete = chained || len(trees) > 1, complete && whole
		winner := wording.Turn(trees[0].Rank % 2)
		captions = append(captions, x.T("tree.from", x.Place(p.Piles), x.Outcome(trees[0].Rank, 0)))
		for _, tree := range trees {
			for _, part := range parts(tree) {
				figures = append(figures, x.treeFigure(part, winner+wording.Turn(tree.Rank%2)))
			}
		}
	}
	if figures == nil {
		return nil
	}
	if !x.treeShown {
		captions, x.treeShown = append(captions, x.T("tree.how")), true
	}
	if chained {
		captions = append(captions, x.T("tree.chained"))
	}
	if !complete {
		captions = append(captions, x.T("tree.cut"))
	}
	return []doc.Block{doc.Caption(strings.TrimSuffix(doc.Sentences(captions...), ".") + ":"), figures}
}

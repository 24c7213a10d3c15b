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
	if q.OfOneStart() {
		if o := x.opening(q); o != nil {
			return []rules.Values{o.Values}
		}
		return nil
	}
	if q.Pick > 0 {
		answer = answer[:min(q.Pick, len(answer))]
	}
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

// reach is how deep the play behind an answer is searched. It is Undecided if the question names no strategy.
func reach(q *rules.Question) rules.Rank {
	switch {
	case q.Cond.Kind == rules.SomeMove, q.Cond.Kind == rules.Plain:
		return rules.Undecided
	case q.Cond.Unbounded():
		return solver.AnyDepth
	}
	return q.Cond.Reach()
}

// asserted gives a start, and the game from it if the question says that there is some move.
func (x *Explainer) asserted(q *rules.Question, values rules.Values) (p rules.Pos, line []rules.Ply) {
	if p = x.start(q.Starts, values); x.err == nil {
		line, x.err = strategy.Line(x.solver, q.Cond, p, values)
	}
	return p, line
}

// witnesses shows all the play behind an answer: the game for "some move", and the strategy for a layer.
func (x *Explainer) witnesses(q *rules.Question, answer []int64) (blocks []doc.Block) {
	var positions []rules.Pos
	for _, values := range x.witnessStarts(q, answer) {
		p, line := x.asserted(q, values)
		if positions = append(positions, p); line != nil {
			blocks = append(blocks, x.played(p, line))
		}
	}
	if x.err != nil || reach(q) == rules.Undecided {
		return blocks
	}
	return append(blocks, x.strategies(positions, reach(q))...)
}

// sketches says why an answer works, and draws it in small trees. One game stands for a tree that is not small.
func (x *Explainer) sketches(q *rules.Question, answer []int64) (why string, play []doc.Block, ends []*strategy.Node) {
	var figures doc.Figures
	for _, values := range x.witnessStarts(q, answer) {
		p, line := x.asserted(q, values)
		var tree *strategy.Node
		switch {
		case x.err != nil:
			return "", nil, nil
		case q.Cond.IsBlunder() && len(line) == 2:
			last := &strategy.Node{Ply: line[1], Rank: rules.L(0)}
			gift := &strategy.Node{Ply: line[0], Rank: rules.W(1), Children: []*strategy.Node{last}}
			tree = &strategy.Node{Ply: rules.Ply{To: p}, Rank: rules.Undecided, Children: []*strategy.Node{gift}}
		case line == nil && reach(q) != rules.Undecided:
			if tree, x.err = strategy.Small(x.solver, p, reach(q)); tree == nil && x.err == nil {
				line, x.err = strategy.MainLine(x.solver, p, reach(q))
			}
		}
		if tree != nil && x.err == nil {
			why, figures = doc.Sentences(why, x.whyWon(tree)), append(figures, x.treeFigure(tree, 0))
			ends = tree.Unfinished(ends)
		} else if line != nil {
			play = append(play, x.played(p, line))
		}
	}
	if figures == nil {
		return "", play, nil
	}
	if q.Aggregate() {
		why = x.T("tree.one_of_them") + " " + why
	} else {
		why = x.T("tree.let_us_check") + " " + why
	}
	if !x.treeShown {
		why, x.treeShown = why+" "+x.T("tree.black"), true
	}
	return why, append(play, figures), ends
}

// whyWon puts a tree into a sentence.
func (x *Explainer) whyWon(tree *strategy.Node) string {
	from := x.Place(tree.To.Piles)
	switch {
	case tree.Rank == rules.Undecided:
		return x.T("tree.unlucky", from, x.PlaceInPlay(tree.Children[0].To))
	case tree.Rank.Loses():
		return x.T("tree.second_wins", from)
	case tree.Rank > rules.W(1):
		return x.T("tree.first_wins", from, x.PlaceInPlay(tree.Children[0].To), tree.Children[0].Rank.String())
	}
	return x.T("tree.from", from, x.Outcome(tree.Rank, 0))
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

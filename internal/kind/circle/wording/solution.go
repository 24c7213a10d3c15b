package wording

import (
	"slices"
	"strconv"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/kind/circle/games"
	"kucha/internal/kind/circle/picture"
	"kucha/internal/kind/circle/problem"
	"kucha/internal/kind/circle/proof"
	"kucha/output/doc"
)

// Solution answers each question, with its reasons.
func (w Words) Solution(s *problem.Study, key game.Answers) []doc.Block {
	blocks := []doc.Block{doc.Paragraph{Lead: w.T("circle.game"), Text: w.Brief() + "."}}
	firstWins := key[0].Values[0] == problem.First
	for i, topic := range w.Questions {
		blocks = append(blocks, doc.Heading{Text: w.T("circle.question", strconv.Itoa(i+1)), Level: 2})
		switch values := key[i].Values; topic {
		case problem.Winner:
			blocks = append(blocks, doc.Paragraph{Lead: w.about("circle.wins", firstWins)})
			blocks = slices.Concat(blocks, w.noSymmetry(), w.reasons(s, w.Start, w.Proof))
		case problem.Length:
			blocks = append(blocks, doc.Prose(w.T("circle.length_is", values[0])))
		case problem.FirstsShare:
			blocks = append(blocks, doc.Prose(w.T("circle.share_is", values[0])))
		case problem.Odds:
			blocks = append(blocks, doc.Prose(w.T("circle.odds_are", values[0])))
		case problem.Total:
			blocks = append(blocks, doc.Prose(w.total(values[0])))
		case problem.LosingNodes:
			losing := numbersOf(w.Tree.Losing())
			blocks = append(blocks, doc.Prose(w.T("circle.losing_are", losing, len(losing))))
		case problem.WinningMove:
			blocks = append(blocks, doc.Prose(w.winningMoves(firstWins, values)))
		case problem.Reply, problem.OtherReply:
			blocks = append(blocks, doc.Prose(w.reply(w.Challenges[topic], values)))
		case problem.Refutation:
			blocks = append(blocks, w.refuted(w.Trap, "", w.T("circle.any_of", w.phrase(values)))...)
		}
	}
	return blocks
}

func (w Words) phrase(values []int64) string { return notation{w.Start.Rules}.Write(values, w.Lang) }

func (w Words) phraseOf(moves []games.Move) string {
	return w.phrase(problem.Codes(w.Start.Rules, moves))
}

// total adds the row up in pairs, and then allows for any minuses that are in already.
func (w Words) total(result int64) string {
	row := w.Start.Rules.(games.Signs)
	sum := int64(row.Total(nil))
	minuses := choose.If(sum == result, "", w.T("circle.minuses_take", sum-result))
	return doc.Sentences(w.T("circle.sum_is", row.Last, row.Last+1, sum), minuses, w.T("solution.answer", result))
}

// noSymmetry shows why the obvious strategy fails on a board that has no proof.
func (w Words) noSymmetry() []doc.Block {
	if w.Proof == nil {
		if trap := proof.Tempting(w.Start); trap != nil {
			return w.refuted(trap, w.T("circle.trap_first"), "")
		}
	}
	return nil
}

// winningMoves begins with the move of the proof, if there is one: a search found the rest, and a pupil would not.
func (w Words) winningMoves(firstWins bool, values []int64) string {
	challenge := w.Challenges[problem.WinningMove]
	switch all := w.phrase(values); {
	case w.Proof != nil:
		image := w.Proof.Symmetry.Image(challenge)
		own := w.T("circle.reply_by_strategy", w.Start.Write(challenge), w.Start.Write(image))
		if firstWins {
			own = w.T("circle.by_strategy", w.Start.Write(w.Proof.Opening[0]))
		}
		return doc.Sentences(own, choose.If(len(values) > 1, w.T("circle.all_right", all), ""))
	case firstWins:
		return w.T("circle.openings_are", all)
	default:
		return w.T("circle.replies_are", w.Start.Write(challenge), all)
	}
}

func (w Words) reply(challenge games.Move, values []int64) string {
	s := w.Proof.Symmetry
	image := w.T("circle.image_is", w.Start.Write(challenge), w.axis(s), w.Start.Write(s.Image(challenge)))
	if len(values) == 1 {
		return image
	}
	return doc.Sentences(image, w.T("circle.other_images", w.phrase(values)))
}

// reasons is the proof if there is one, and the tree if it is small. With neither, it is what the search found.
func (w Words) reasons(s *problem.Study, p games.Position, found *proof.Proof) []doc.Block {
	const smallTree = 30
	whole := proof.Whole(p, smallTree)
	switch {
	case found != nil && whole != nil && whole.Height > 1:
		return append(w.Proved(p, found),
			doc.Paragraph{Text: doc.Sentences(w.T("circle.tree_too"), w.mirrorsLeftOut(whole)), Keep: true},
			doc.Figures(w.tree(whole)))
	case found != nil:
		return w.Proved(p, found)
	case whole != nil:
		return w.labelled(whole, true)
	}
	if strategy := s.Strategy(p); strategy != nil {
		return w.labelled(strategy, false)
	}
	return w.searched(s, p)
}

// searched gives the start of a strategy that is too large to print.
func (w Words) searched(s *problem.Study, p games.Position) []doc.Block {
	const mostRows = 40
	v, err := s.Solve(p)
	if err != nil || v.Outcome == games.Draw {
		return nil
	}
	first := w.firstMoves(p) == (v.Outcome == games.Win)
	blocks := []doc.Block{doc.Prose(w.T("circle.two_colours"), w.T("circle.only_search"))}
	blocks = append(blocks, w.byColours(first, "")...)
	if v.Outcome == games.Win {
		view := w.View(p, solutionSide)
		view.Good = v.Best
		return append(blocks, figure(view, w.T("circle.good_marked", w.phraseOf(v.Best)))...)
	}
	moves := proof.Distinct(p)
	if len(moves) > mostRows {
		return blocks
	}
	table := doc.Table{Widths: []float64{0.25, 0.25}, Rows: [][]string{{player(w.Lang, !first), player(w.Lang, first)}}}
	for _, m := range moves {
		if reply, err := s.Solve(p.After(m)); err == nil && reply.Best != nil {
			table.Rows = append(table.Rows, []string{p.Write(m), p.Write(reply.Best[0])})
		}
	}
	return append(blocks, doc.Paragraph{Text: w.T("circle.replies_table"), Keep: true}, table)
}

// Verdict says who wins from a position of the game, and why.
func (w Words) Verdict(s *problem.Study, p games.Position) ([]doc.Block, error) {
	found := proof.Find(p)
	outcome, moves := games.Loss, []games.Move(nil)
	if found == nil {
		v, err := s.Solve(p)
		if err != nil {
			return nil, err
		}
		outcome, moves = v.Outcome, v.Winning()
	} else if found.Wins {
		outcome = games.Win
	}
	verdict := w.T("circle.draw")
	if outcome != games.Draw {
		verdict = w.about("circle.wins", w.firstMoves(p) == (outcome == games.Win))
	}
	blocks := []doc.Block{doc.Prose(w.Brief()+".", w.about("circle.to_move", w.firstMoves(p)), verdict)}
	if moves != nil {
		blocks = append(blocks, doc.Prose(w.T("circle.winning_moves", w.phraseOf(moves))))
	}
	reasons := w.reasons(s, p, found)
	// A proof's picture is of a later moment, and other reasons draw the position themselves if they draw at all.
	isPicture := func(b doc.Block) bool { _, ok := b.(doc.Figures); return ok }
	if found != nil || !slices.ContainsFunc(reasons, isPicture) {
		blocks = append(blocks, figure(w.View(p, solutionSide), "")...)
	}
	return append(blocks, reasons...), nil
}

// Sum is what solve prints: the winner, the method, and every winning first move if the game was searched.
func (w Words) Sum(s *problem.Study, key game.Answers) []doc.Block {
	firstWins := key[0].Values[0] == problem.First
	blocks := []doc.Block{doc.Prose(w.Brief()), doc.Prose(w.about("circle.wins", firstWins))}
	if w.Proof != nil {
		blocks = append(blocks, doc.Prose(w.strategy(w.Start, w.Proof)))
	}
	switch moves, searched := s.Openings(); {
	case !searched:
		return append(blocks, doc.Prose(w.T("circle.not_searched")))
	case moves == nil:
		return append(blocks, doc.Prose(w.T("circle.no_openings")))
	default:
		_, chords := w.Start.Rules.(games.Chords)
		listed := Written(w.Start.Rules, moves)
		if chords && len(w.Start.Played) == 0 {
			listed = w.phraseOf(moves)
		}
		return append(blocks, doc.Prose(w.T("circle.openings", len(moves), listed)))
	}
}

// Hint says how a game stands for the person who is to move.
func (w Words) Hint(p games.Position, a problem.Advice) string {
	switch move := p.Write(a.Move); {
	case !a.Known:
		return w.T("circle.hint_unknown")
	case a.Proof != nil && a.Proof.AnyPlay():
		return w.T(choose.If(a.Outcome == games.Win, "circle.hint_any_wins", "circle.hint_any_loses"))
	case a.Outcome == games.Draw:
		return w.T("circle.hint_draw", move)
	case a.Proof != nil && a.Outcome == games.Win:
		return w.T("circle.hint_mirror", move, w.axis(a.Proof.Symmetry))
	case a.Proof != nil:
		return w.T("circle.hint_mirrored", w.axis(a.Proof.Symmetry))
	case a.Outcome == games.Win:
		return w.T("circle.hint_wins", move)
	}
	return w.T("circle.hint_loses")
}

// Picture is the one figure that says most about the game, with its caption.
func (w Words) Picture(s *problem.Study) (doc.Figure, string, error) {
	if w.Proof != nil {
		v, caption := w.Example(w.Start, w.Proof)
		return picture.Draw(v).Figure, doc.Sentences(w.Brief()+".", w.strategy(w.Start, w.Proof), caption), nil
	}
	if w.Tree != nil {
		return w.tree(w.Tree)[0], doc.Sentences(w.Brief()+".", w.T("circle.two_colours")), nil
	}
	verdict, err := s.Solve(w.Start)
	v := w.View(w.Start, sheetSide)
	v.Good = verdict.Winning()
	caption := w.T("circle.no_openings")
	if v.Good != nil {
		caption = w.T("circle.good_marked", w.phraseOf(v.Good))
	}
	return picture.Draw(v).Figure, doc.Sentences(w.Brief()+".", caption), err
}

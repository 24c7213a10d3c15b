package wording

import (
	"slices"

	"kucha/internal/base/choose"
	"kucha/internal/kind/circle/games"
	"kucha/internal/kind/circle/picture"
	"kucha/internal/kind/circle/problem"
	"kucha/internal/kind/circle/proof"
	"kucha/output/doc"
)

// measures has, for a count of moves, what is counted and why, and the advice to one who miscounted.
var measures = map[games.Quantity]struct{ reason, advice string }{
	games.Fragments:   {"circle.count_fragments", "circle.wrong_fragments"},
	games.FreeRows:    {"circle.count_rows", "circle.wrong_lines"},
	games.FreeColumns: {"circle.count_columns", "circle.wrong_lines"},
}

// argument is a solution as a circle wants it.
type argument struct{ strategy, wins, possible, checked string }

func (w Words) setOut(a argument) []doc.Block {
	return []doc.Block{
		doc.Paragraph{Lead: w.T("circle.strategy"), Text: a.strategy},
		doc.Paragraph{Lead: w.T("circle.why_possible"), Text: a.possible},
		doc.Paragraph{Lead: w.T("circle.why_wins"), Text: a.wins},
	}
}

// byColours is the argument of a winner who always moves to a losing position.
func (w Words) byColours(first bool, opening string) []doc.Block {
	return w.setOut(argument{
		strategy: doc.Sentences(opening, w.about("circle.to_losing", first)),
		possible: w.about("circle.tree_possible", first), wins: w.about("circle.tree_wins", first),
	})
}

// Proved sets out a proof for a position, with a picture of a game that follows it.
func (w Words) Proved(p games.Position, found *proof.Proof) []doc.Block {
	if len(p.Legal()) == 0 {
		return []doc.Block{doc.Prose(w.about("circle.no_moves", w.firstMoves(p)))}
	}
	a := w.argue(p, found)
	blocks := w.setOut(a)
	if games.Drawable(p.Rules) {
		blocks = append(blocks, figure(w.Example(p, found))...)
	}
	return append(blocks, doc.Caption(a.checked))
}

func (w Words) argue(p games.Position, found *proof.Proof) (a argument) {
	first := w.firstMoves(p) == found.Wins
	a.strategy = w.strategy(p, found)
	switch found.Idea {
	case proof.Count:
		m, last := found.Measure, choose.If(found.Length%2 == 1, "circle.count_odd", "circle.count_even")
		a.wins = doc.Sentences(w.T(measures[m.Name].reason, m.Value, m.End, found.Length), w.about(last, first))
		a.possible, a.checked = w.T("circle.any_move_will_do"), w.T("circle.checked_invariant")
	case proof.Parity:
		parity := choose.If(found.Measure.Value%2 == 0, "circle.parity_even", "circle.parity_odd")
		a.wins = doc.Sentences(w.T("circle.parity"), w.T(parity, p.Rules.(games.Signs).Odds()))
		a.possible, a.checked = w.T("circle.any_move_will_do"), w.T("circle.checked_invariant")
	case proof.Mirror:
		a.wins, a.checked = w.about("circle.mirror_wins", first), w.T("circle.checked_mirror")
		a.possible = doc.Sentences(w.about("circle.mirror_possible", first), w.noSelfConflict(p, found))
	case proof.Pairing:
		a.wins = w.about("circle.pairing_wins", first, found.Pairs, found.Pairs+found.Own)
		a.possible, a.checked = w.about("circle.pairing_possible", first), w.T("circle.checked_pairing")
	case proof.Geometry:
		a.wins, a.checked = w.about("circle.coins_win", first), w.T("circle.checked_coins", proof.TableTrials)
		a.possible = w.about("circle.coins_possible", first)
	}
	return a
}

// strategy is what the winner does, in a sentence or two.
func (w Words) strategy(p games.Position, found *proof.Proof) string {
	first := w.firstMoves(p) == found.Wins
	switch {
	case games.Drawable(p.Rules) && len(p.Legal()) == 0:
		return w.about("circle.no_moves", w.firstMoves(p))
	case found.AnyPlay():
		return w.about("circle.any_play", first)
	case found.Opening == nil:
		return w.about("circle.mirror", first, w.axis(found.Symmetry))
	}
	opening := found.Opening[0]
	named := p.Write(opening)
	switch r, isChord := p.Rules.(games.Chords); {
	case isChord && 2*(opening.B-opening.A) == r.Points && len(p.Played) == 0:
		named = w.T("circle.halving", named, r.Points/2-1)
	case !isChord && found.Symmetry.Axis == games.Centre && found.Symmetry.Image(opening) == opening:
		named = w.T("circle.in_centre", named)
	case !p.Keeps(found.Symmetry) && p.After(opening).Keeps(found.Symmetry):
		named = w.T("circle.restoring", named)
	}
	return w.about("circle.open_and_mirror", first, named, w.axis(found.Symmetry))
}

// noSelfConflict is why no move that is left can spoil its own image.
func (w Words) noSelfConflict(p games.Position, found *proof.Proof) string {
	s := found.Symmetry
	risky := proof.Risky(p.Rules.(games.Placing), s)
	pieces, arePieces := p.Rules.(games.Pieces)
	_, areChords := p.Rules.(games.Chords)
	ruledOut := w.T(choose.If(len(p.Played) == 0, "circle.opening_rules_out", "circle.position_rules_out"))
	switch {
	case risky == nil && !arePieces:
		return w.T("circle.domino_apart")
	case risky == nil && (s.Axis != games.Centre || min(pieces.Width, pieces.Height) == 1):
		return w.T("circle.same_line")
	case risky == nil:
		return w.T(choose.If(pieces.Piece == games.Bishop, "circle.other_colour", "circle.same_colour"))
	case areChords && s.Axis == games.Diameter:
		return doc.Sentences(w.T("circle.risky_chords"), ruledOut)
	case arePieces && s.Axis == games.Centre && (pieces.Piece == games.Bishop || pieces.Piece == games.Queen):
		return doc.Sentences(w.T("circle.risky_lines"), ruledOut)
	}
	const most = 16
	listed := notation{p.Rules}.list(problem.Codes(p.Rules, risky), most, w.Lang, "common.and")
	if len(risky) == 1 {
		return doc.Sentences(w.whyOnlyThose(p.Rules, s), w.T("circle.risky_move", listed))
	}
	return doc.Sentences(w.whyOnlyThose(p.Rules, s), w.T("circle.risky_moves", listed), ruledOut)
}

// whyOnlyThose is why the moves far from the centre or the axis cannot spoil their images.
func (w Words) whyOnlyThose(r games.Rules, s games.Symmetry) string {
	pieces, arePieces := r.(games.Pieces)
	_, areDominoes := r.(games.Dominoes)
	crosswise := s.Axis == games.Vertical || s.Axis == games.Horizontal
	switch {
	case arePieces && crosswise && (pieces.Piece == games.Bishop || pieces.Piece == games.Knight):
		return w.T("circle.off_axis")
	case arePieces && s.Axis == games.Centre && pieces.Piece == games.Knight && pieces.Spots()%2 == 1:
		return w.T("circle.same_colour")
	case areDominoes, arePieces && (pieces.Piece == games.King || pieces.Piece == games.Knight):
		return w.T(choose.If(s.Axis == games.Centre, "circle.close_to_centre", "circle.close_to_axis"))
	}
	return ""
}

// Example is the first few moves of a game by the strategy, and their caption.
func (w Words) Example(p games.Position, found *proof.Proof) (picture.View, string) {
	const rounds = 2
	turn := 0
	played, _ := found.Play(p, 2*rounds+len(found.Opening), func(moves []games.Move) games.Move {
		turn++
		return roomiest(p.Rules, moves, turn)
	})
	v := w.View(p.After(played...), solutionSide)
	if found.AnyPlay() {
		return v, w.T("circle.example_any", Written(p.Rules, played))
	}
	v.Axis = &found.Symmetry
	return v, doc.Sentences(w.T("circle.example", Written(p.Rules, played)), w.legend())
}

// roomiest picks moves that are spread over the board, and chords that are long enough to see.
func roomiest(r games.Rules, moves []games.Move, turn int) games.Move {
	if chords, ok := r.(games.Chords); ok {
		short := func(m games.Move) bool { return m.B-m.A != chords.Points/(3*turn) }
		if long := slices.DeleteFunc(slices.Clone(moves), short); len(long) > 0 {
			return long[0]
		}
	}
	return moves[len(moves)*(turn*5%17)/17]
}

func (w Words) legend() string {
	_, pieces := w.Start.Rules.(games.Pieces)
	return doc.Sentences(w.T("circle.legend"), choose.If(pieces, w.T("circle.legend_attacked"), ""))
}

// refuted draws a move that breaks a tempting symmetry, with the reply that it bars, between two sentences.
func (w Words) refuted(trap *proof.Trap, before, after string) []doc.Block {
	s, breakers := trap.Symmetry, trap.Breakers
	// A move that differs from its image shows more than one that is its own.
	move := breakers[max(0, slices.IndexFunc(breakers, func(m games.Move) bool { return s.Image(m) != m }))]
	_, pieces := w.Start.Rules.(games.Pieces)
	key, image := choose.If(pieces, "circle.attacks_image", "circle.covers_image"), s.Image(move)
	reason := w.T(key, w.Start.Write(move), w.Start.Write(image))
	v := w.View(w.Start.After(move), solutionSide*0.75)
	v.Axis, v.Barred = &s, []games.Move{image}
	if image == move {
		v.Barred, reason = nil, w.T("circle.own_image", w.Start.Write(move))
	}
	text := doc.Sentences(before, w.T("circle.trap_fails", w.axis(s)), reason, after)
	return append([]doc.Block{doc.Prose(text)}, figure(v, "")...)
}

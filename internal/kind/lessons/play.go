package lessons

import (
	"slices"
	"strconv"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/kind"
	"kucha/internal/kind/grid"
	"kucha/internal/kind/piles/strategy"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
)

// stage is how a lesson is played on a picture.
type stage interface {
	// has reports whether a position is in the picture.
	has(rules.Piles) bool
	// parse reads a position as a person types it.
	parse(g *rules.Game, text string) (rules.Piles, error)
	diagram(msg.Lang, scene) kind.Diagram
	// moveName names a move by its numbers alone.
	moveName(from, to rules.Piles) string
	// acts lists the ways to make a legal move, which may differ in what the scene then shows.
	acts(lang msg.Lang, from scene, to rules.Piles) []act
}

// scene is a position, with what its picture shows and the rules do not care about.
type scene struct {
	at rules.Piles
	// spent lists the spots that the moves have used up.
	spent []int
}

// act is one way to make a move.
type act struct {
	name   string
	to     scene
	clicks [][]int
}

// slide is a click on where the token goes, whether or not the token was clicked first.
func slide(from, to int) [][]int { return [][]int{{to}, {from, to}} }

var (
	tokenInk   = doc.RGB(0x1F4E9C)
	darkSquare = doc.RGB(0xE9E2D4)
	goalTile   = grid.Tile{Text: "×", Fill: doc.RGB(0xBFE5B8), Ink: doc.Black}
)

// token is the look of whatever the players move.
func token(text string) grid.Tile {
	return grid.Tile{Text: text, Disc: tokenInk, Ink: doc.White, Marked: true}
}

func (g Game) guide(lang msg.Lang) (rules, clicking string) {
	w := g.words(lang)
	return w.rules(), w.own.clicking
}

func (t *tutor) Opening(bool) (kind.Position, error) {
	return position{t, scene{at: t.game.lesson.from()}}, nil
}

func (t *tutor) At(text string) (kind.Position, error) {
	at, err := t.game.lesson.parse(t.game.Rules, text)
	return position{t, scene{at: at}}, err
}

// Practice stays within the picture, where every search is small.
func (t *tutor) Practice(text string, _ bool) (start kind.Start, err error) {
	at := t.game.lesson.from()
	if text != "" {
		if at, err = t.game.lesson.parse(t.game.Rules, text); err != nil {
			return start, err
		}
	}
	if !t.game.lesson.has(at) {
		return start, msg.New("lesson.off_picture", t.Place(at))
	}
	return kind.Start{Position: position{t, scene{at: at}}, Typed: t.Place(at)}, nil
}

type position struct {
	*tutor
	scene
}

func (p position) Name() string { return p.Place(p.at) }

func (p position) Turn() (kind.Turn, error) {
	verdict, err := p.search.Judge(rules.Pos{Piles: p.at})
	var turn kind.Turn
	if p.game.lesson.has(p.at) {
		turn.Diagram = func() kind.Diagram { return p.game.lesson.diagram(p.Lang, p.scene) }
	}
	if err != nil || len(verdict.Choices) == 0 {
		turn.Won = verdict.Rank.Wins()
		return turn, err
	}
	turn.Numeric = p.game.Rules.Piles == 1
	var targets []rules.Piles
	for _, c := range verdict.Choices {
		for _, a := range p.game.lesson.acts(p.Lang, p.scene, c.To.Piles) {
			clicks := choose.If(p.game.lesson.has(p.at), a.clicks, nil)
			move := kind.Move{Name: a.name, To: position{p.tutor, a.to}, Clicks: clicks}
			turn.Moves, targets = append(turn.Moves, move), append(targets, a.to.at)
		}
	}
	turn.Advise = func() kind.Advice {
		best := slices.Index(targets, solver.Best(verdict.Choices).To.Piles)
		hint := choose.If(verdict.Rank.Wins(), "lesson.hint_win", "lesson.hint_loss")
		return kind.Advice{Best: best, Hint: p.T(hint, turn.Moves[best].Name)}
	}
	turn.Find = func(text string) int {
		named := func(m kind.Move) bool { return plaintext.Fold(m.Name) == plaintext.Fold(text) }
		if i := slices.IndexFunc(turn.Moves, named); i >= 0 {
			return i
		}
		return slices.Index(targets, p.target(verdict.Choices, text))
	}
	return turn, nil
}

// target is where a typed position or operation leads; the position itself if the text is neither.
// A bare number is first of all a move as the worksheet asks for it.
func (p position) target(choices []solver.Choice, text string) rules.Piles {
	g := p.game.Rules
	if number, err := strconv.ParseUint(text, 10, 31); err == nil && g.Piles == 1 {
		if to := p.game.lesson.moved(p.at, int64(number)); leadTo(choices, to) {
			return to
		}
	}
	if _, err := rules.ParseMove(game.Move{Short: text}, g.Piles); err == nil {
		if i := strategy.TypedMove(g, choices, text); i >= 0 {
			return choices[i].To.Piles
		}
	} else if to, err := p.game.lesson.parse(g, text); err == nil {
		return to
	}
	return p.at
}

func leadTo(choices []solver.Choice, to rules.Piles) bool {
	return slices.ContainsFunc(choices, func(c solver.Choice) bool { return c.To.Piles == to })
}

func (p position) Verdict() (doc.Document, error) {
	const textSize = 11
	verdict, err := p.search.Judge(rules.Pos{Piles: p.at})
	blocks := []doc.Block{doc.Prose(p.Brief())}
	switch wins := verdict.Rank.Wins(); {
	case err != nil:
		return doc.Document{}, err
	case len(verdict.Choices) == 0:
		over := choose.If(wins, "lesson.verdict_over_win", "lesson.verdict_over_loss")
		blocks = append(blocks, doc.Prose(p.T(over, p.Name())))
	case wins:
		blocks = append(blocks, doc.Prose(p.T("lesson.verdict_win", p.Name())), p.winningMoves(p.at, verdict.Choices))
	default:
		var replies doc.List
		replies, err = p.replies(p.at, verdict.Choices)
		blocks = append(blocks, doc.Prose(p.T("lesson.verdict_loss", p.Name())), replies)
	}
	return doc.Single("", p.Lang, textSize, doc.Section{Blocks: blocks}), err
}

func (t *tutor) winningMoves(from rules.Piles, choices []solver.Choice) (moves doc.List) {
	for _, c := range choices {
		if c.Rank.Loses() {
			moves = append(moves, t.game.lesson.moveName(from, c.To.Piles))
		}
	}
	return moves
}

// replies lists the best reply to each move.
func (t *tutor) replies(from rules.Piles, choices []solver.Choice) (items doc.List, err error) {
	for _, c := range choices {
		move := t.game.lesson.moveName(from, c.To.Piles)
		switch replies, err := t.search.Choices(c.To, solver.AnyDepth); {
		case err != nil:
			return nil, err
		case len(replies) == 0:
			items = append(items, t.T("lesson.verdict_forfeit", move))
		default:
			reply := t.game.lesson.moveName(c.To.Piles, solver.Best(replies).To.Piles)
			items = append(items, t.T("lesson.verdict_reply", move, reply))
		}
	}
	return items, nil
}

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

// playground is a kind.Board.
type playground struct {
	solver *solver.Solver
	lesson lesson
	words  words
}

func (g Game) guide(lang msg.Lang) (rules, clicking string) {
	w := g.words(lang)
	return w.rules(), w.own.clicking
}

func (g *playground) Opening(bool) (kind.Position, error) {
	return position{g, scene{at: g.lesson.from()}}, nil
}

func (g *playground) At(text string) (kind.Position, error) {
	at, err := g.lesson.parse(g.solver.Game(), text)
	return position{g, scene{at: at}}, err
}

// Practice stays within the picture, where every search is small.
func (g *playground) Practice(text string, _ bool) (start kind.Start, err error) {
	at := g.lesson.from()
	if text != "" {
		if at, err = g.lesson.parse(g.solver.Game(), text); err != nil {
			return start, err
		}
	}
	p := position{g, scene{at: at}}
	if !g.lesson.has(at) {
		return start, msg.New("lesson.off_picture", p.Name())
	}
	return kind.Start{Position: p, Typed: p.Name()}, nil
}

type position struct {
	*playground
	scene
}

func (p position) Name() string { return p.words.Place(p.at) }

func (p position) Turn() (kind.Turn, error) {
	verdict, err := p.solver.Judge(rules.Pos{Piles: p.at})
	var turn kind.Turn
	if p.lesson.has(p.at) {
		turn.Diagram = func() kind.Diagram { return p.lesson.diagram(p.words.Lang, p.scene) }
	}
	if err != nil || len(verdict.Choices) == 0 {
		turn.Won = verdict.Rank.Wins()
		return turn, err
	}
	turn.Numeric = p.solver.Game().Piles == 1
	var targets []rules.Piles
	for _, c := range verdict.Choices {
		for _, a := range p.lesson.acts(p.words.Lang, p.scene, c.To.Piles) {
			clicks := choose.If(p.lesson.has(p.at), a.clicks, nil)
			move := kind.Move{Name: a.name, To: position{p.playground, a.to}, Clicks: clicks}
			turn.Moves, targets = append(turn.Moves, move), append(targets, a.to.at)
		}
	}
	turn.Advise = func() kind.Advice {
		best := slices.Index(targets, solver.Best(verdict.Choices).To.Piles)
		hint := choose.If(verdict.Rank.Wins(), "lesson.hint_win", "lesson.hint_loss")
		return kind.Advice{Best: best, Hint: p.words.T(hint, turn.Moves[best].Name)}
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
	g := p.solver.Game()
	if number, err := strconv.ParseUint(text, 10, 31); err == nil && g.Piles == 1 {
		to, _ := p.lesson.moved(p.at, int64(number))
		if slices.ContainsFunc(choices, func(c solver.Choice) bool { return c.To.Piles == to }) {
			return to
		}
	}
	if _, err := rules.ParseMove(game.Move{Short: text}, g.Piles); err == nil {
		if i := strategy.TypedMove(g, choices, text); i >= 0 {
			return choices[i].To.Piles
		}
	} else if to, err := p.lesson.parse(g, text); err == nil {
		return to
	}
	return p.at
}

func (p position) Verdict() (doc.Document, error) {
	const textSize = 11
	w := p.words
	verdict, err := p.solver.Judge(rules.Pos{Piles: p.at})
	if err != nil {
		return doc.Document{}, err
	}
	wins := verdict.Rank.Wins()
	blocks := []doc.Block{doc.Prose(w.Brief())}
	if len(verdict.Choices) == 0 {
		over := choose.If(wins, "lesson.verdict_over_win", "lesson.verdict_over_loss")
		blocks = append(blocks, doc.Prose(w.T(over, p.Name())))
	} else {
		var proof doc.List
		proof, err = p.proof(verdict)
		blocks = append(blocks, doc.Prose(w.T(choose.If(wins, "lesson.verdict_win", "lesson.verdict_loss"), p.Name())), proof)
	}
	return doc.Single("", w.Lang, textSize, doc.Section{Blocks: blocks}), err
}

// proof lists the winning moves or, if there are none, the reply to each move.
func (p position) proof(verdict solver.Verdict) (items doc.List, err error) {
	for _, c := range verdict.Choices {
		move := p.lesson.moveName(p.at, c.To.Piles)
		if verdict.Rank.Wins() {
			if c.Rank.Loses() {
				items = append(items, move)
			}
			continue
		}
		switch replies, err := p.solver.Choices(c.To, solver.AnyDepth); {
		case err != nil:
			return nil, err
		case len(replies) == 0:
			items = append(items, p.words.T("lesson.verdict_forfeit", move))
		default:
			reply := p.lesson.moveName(c.To.Piles, solver.Best(replies).To.Piles)
			items = append(items, p.words.T("lesson.verdict_reply", move, reply))
		}
	}
	return items, nil
}

package circle

import (
	"slices"

	"kucha/internal/kind"
	"kucha/internal/kind/circle/games"
	"kucha/internal/kind/circle/picture"
	"kucha/internal/kind/circle/problem"
	"kucha/internal/kind/circle/wording"
	"kucha/output/doc"
)

// board is a kind.Board. A position is typed as the moves that lead to it from the task's start.
type board struct {
	study *problem.Study
	words wording.Words
}

func (b *board) Opening(bool) (kind.Position, error) { return b.At("") }

func (b *board) At(text string) (kind.Position, error) {
	if !games.Drawable(b.study.Start.Rules) {
		return nil, errTooLargeToDraw
	}
	if text == b.words.T("circle.at_start") {
		text = ""
	}
	p, err := playOn(b.study.Start, text)
	return position{board: b, given: len(p.Played), before: p}, err
}

func (b *board) Practice(text string, _ bool) (kind.Start, error) {
	p, err := b.At(text)
	return kind.Start{Position: p, Typed: text}, err
}

// emptyBoards says at which sizes a visitor plays each game. Those of the jokes give both winners.
var emptyBoards = map[string]*kind.EmptyBoard{
	"chocolate": sized(12, "6x8", "3x3", "4x3", "5x5", "7x5"),
	"signs":     sized(40, "20", "6", "8", "10", "15"),
	"rooks":     sized(12, "8x8", "4x4", "5x5", "9x7"),
	"bishops":   sized(12, "8x8", "4x4", "5x5", "6x6", "7x7"),
	"knights":   sized(12, "8x8", "4x4", "5x5", "6x6", "7x7"),
	"kings":     sized(12, "9x9", "4x4", "5x5", "6x6", "7x7"),
	"queens":    sized(12, "7x7", "4x4", "5x5", "6x6", "8x8"),
	"dominoes":  sized(12, "6x6", "4x4", "5x4", "5x5", "8x8", "10x10"),
	"chords":    sized(40, "20", "6", "9", "12", "15"),
	"coins":     sized(0),
	"crosses":   sized(11, "9x9", "3x3", "5x5", "7x7"),
	"slither":   sized(8, "4x4", "3x2", "3x3", "4x3", "5x4"),
}

func sized(largest int, sizes ...string) *kind.EmptyBoard {
	return &kind.EmptyBoard{Sizes: sizes, Largest: largest}
}

// position is a kind.Position. Every legal move has one, so it copies no list of moves until it is used.
type position struct {
	*board
	// given is how many moves had been made when play began.
	given  int
	before games.Position
	last   []games.Move
}

func (p position) at() games.Position { return p.before.After(p.last...) }

func (p position) Name() string {
	if made := p.at().Played[len(p.study.Start.Played):]; len(made) > 0 {
		return wording.Written(p.before.Rules, made)
	}
	return p.words.T("circle.at_start")
}

func (p position) diagram() kind.Diagram {
	const side = 100
	return picture.Draw(picture.View{Position: p.at(), Given: p.given, Side: side, Screen: true})
}

func (p position) Turn() (kind.Turn, error) {
	at, turn := p.at(), kind.Turn{Diagram: p.diagram}
	legal := at.Legal()
	if len(legal) == 0 {
		ending := at.Ending()
		turn.Won, turn.Tied, turn.Why = ending == games.Win, ending == games.Draw, p.words.Ending(at)
		return turn, nil
	}
	turn.Moves = make([]kind.Move, len(legal))
	clicks := picture.Clicks(at)
	for i, m := range legal {
		turn.Moves[i] = kind.Move{Name: at.Write(m), To: position{p.board, p.given, at, legal[i : i+1]}, Clicks: clicks(m)}
	}
	turn.Find = func(text string) int {
		if written, ok := readMoves(at.Rules, text); ok && len(written) == 1 {
			m, _ := at.Resolve(written[0])
			return slices.Index(legal, m)
		}
		return -1
	}
	turn.Refusal = func(spots []int) string { return p.words.Refusal(at, spots) }
	turn.Advise = func() kind.Advice { return p.advise(at, legal) }
	return turn, nil
}

func (p position) advise(at games.Position, legal []games.Move) kind.Advice {
	advice := p.study.Advise(at, legal)
	return kind.Advice{
		Best:    slices.Index(legal, advice.Move),
		Hint:    p.words.Hint(at, advice),
		Aimless: !advice.Known || advice.Outcome == games.Loss || advice.Proof != nil && advice.Proof.AnyPlay(),
	}
}

func (p position) Verdict() (doc.Document, error) {
	const textSize = 11
	blocks, err := p.words.Verdict(p.study, p.at())
	return doc.Single(p.words.Brief(), p.words.Lang, textSize, doc.Section{Blocks: blocks}), err
}

// Package circle is the games of a maths circle: jokes, games of symmetry and small trees.
// Its subpackages are the rules, the search, the proofs, the questions, the pictures and the words.
package circle

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/kind"
	"kucha/internal/kind/circle/games"
	"kucha/internal/kind/circle/problem"
	"kucha/internal/kind/circle/wording"
)

// Kind is the circle's games.
var Kind = kind.Kind{Games: slices.Sorted(maps.Keys(entries)), Open: open, Families: families}

// entry is a game as a task file names it. A count of points or of numbers comes as the Width of a grid.
type entry struct {
	size  sizing
	rules func(games.Grid) games.Rules
}

var entries = map[string]entry{
	"chocolate": {sides, func(g games.Grid) games.Rules { return games.Chocolate{Grid: g} }},
	"signs":     {numbers, func(g games.Grid) games.Rules { return games.Signs{Last: g.Width} }},
	"rooks":     pieces(games.Rook),
	"bishops":   pieces(games.Bishop),
	"queens":    pieces(games.Queen),
	"kings":     pieces(games.King),
	"knights":   pieces(games.Knight),
	"dominoes":  {sides, func(g games.Grid) games.Rules { return games.Dominoes{Grid: g} }},
	"chords":    {points, func(g games.Grid) games.Rules { return games.Chords{Points: g.Width} }},
	"coins":     {sizeless, func(games.Grid) games.Rules { return games.NewCoins() }},
	"crosses":   {oddSides, func(g games.Grid) games.Rules { return games.Crosses{Grid: g} }},
	"slither":   {sides, func(g games.Grid) games.Rules { return games.Slither{Grid: g} }},
}

func pieces(piece games.Piece) entry {
	return entry{sides, func(g games.Grid) games.Rules { return games.Pieces{Grid: g, Piece: piece} }}
}

// sizing is what a game's size is made of.
type sizing struct {
	// numbers is 2 for a board, 1 for a count, or 0.
	numbers, most int
	odd           bool
	example       string
}

// A proof looks at every move, so the limits keep the moves to about two million.
var (
	sides    = sizing{numbers: 2, most: 1000, example: "8x8"}
	oddSides = sizing{numbers: 2, most: 1000, example: "9x9", odd: true}
	points   = sizing{numbers: 1, most: 2000, example: "20"}
	numbers  = sizing{numbers: 1, most: 1_000_000, example: "20"}
	sizeless = sizing{}
)

var sizeText = regexp.MustCompile(`^(-?\d+)(?: ?(?:[xх×*✕·]|на|by) ?(-?\d+))?$`)

// read takes one number for both sides of a square.
func (s sizing) read(name, text string) (g games.Grid, err error) {
	parts := sizeText.FindStringSubmatch(plaintext.Fold(text))
	switch blank := strings.TrimSpace(text) == ""; {
	case s.numbers == 0 && blank:
		return g, nil
	case s.numbers == 0:
		return g, msg.New("circle.sizeless", name)
	case blank:
		return g, msg.New("circle.no_size", s.example)
	case parts == nil || s.numbers == 1 && parts[2] != "":
		return g, msg.New("circle.bad_size", msg.Clip(text), s.example)
	}
	g.Width, _ = strconv.Atoi(parts[1]) // one that overflows comes out as the largest
	g.Height = g.Width
	if parts[2] != "" {
		g.Height, _ = strconv.Atoi(parts[2])
	}
	switch outside := min(g.Width, g.Height) < 1 || max(g.Width, g.Height) > s.most; {
	case outside && s.numbers == 1:
		return g, msg.New("circle.bad_count", s.most)
	case outside:
		return g, msg.New("circle.bad_side", s.most)
	case s.odd && g.Spots()%2 == 0:
		return g, msg.New("circle.even_side")
	}
	return g, nil
}

func (s sizing) write(g games.Grid) string {
	return []string{"", strconv.Itoa(g.Width), fmt.Sprint(g.Width, "x", g.Height)}[s.numbers]
}

func open(task game.Task) (kind.Game, error) {
	if field := foreignField(task); field != "" {
		return nil, msg.At(field, msg.New("circle.not_for_game", task.Game))
	}
	e := entries[task.Game]
	size, err := e.size.read(task.Game, task.Size)
	if err != nil {
		return nil, msg.At(msg.New("circle.size_key"), err)
	}
	start, err := playOn(games.Position{Rules: e.rules(size)}, task.Start)
	if _, scored := start.Rules.(games.Scored); err == nil && scored && len(start.Played)%2 == 1 {
		err = msg.New("circle.odd_start")
	}
	if err != nil {
		return nil, msg.At("start", err)
	}
	task.Size, task.Start = e.size.write(size), wording.Written(start.Rules, start.Played)
	flat := games.Grid{Width: max(size.Width, size.Height), Height: min(size.Width, size.Height)}
	if len(start.Played) == 0 { // a board is the same game when turned on its side
		size = flat
	}
	return Game{
		task: task, rulesKey: task.Game + " " + e.size.write(flat),
		identity: fmt.Sprintf("%s %s %x", task.Game, e.size.write(size), stateOf(start)),
		problem:  sync.OnceValue(func() *problem.Problem { return problem.New(start) }),
	}, nil
}

func stateOf(p games.Position) string {
	if len(p.Played) == 0 {
		return ""
	}
	return p.State(p.Played)
}

// foreignField names a field of piles that the task has, if any.
func foreignField(task game.Task) string {
	for _, field := range []struct {
		name string
		set  bool
	}{
		{"moves", len(task.Moves) > 0}, {"end", task.End != ""}, {"last_wins", task.LastWins != ""},
		{"allow", task.Allow != ""}, {"no_repeat", task.NoRepeat != ""}, {"vary", len(task.Vary) > 0},
		{"ask", len(task.Ask) > 0},
	} {
		if field.set {
			return field.name
		}
	}
	return ""
}

var errTooLargeToDraw = msg.New("circle.too_large_to_draw", games.LongestSide, games.MostPoints)

func readMoves(r games.Rules, text string) ([]games.Move, bool) {
	return r.Read(plaintext.PlainDashes(plaintext.Fold(text)))
}

// playOn makes the moves that a text lists.
func playOn(p games.Position, text string) (games.Position, error) {
	if strings.TrimSpace(text) == "" {
		return p, nil
	}
	if !games.Drawable(p.Rules) {
		return p, errTooLargeToDraw
	}
	moves, ok := readMoves(p.Rules, text)
	if !ok {
		legal := p.Legal()
		return p, msg.New("circle.bad_moves", msg.Clip(text), wording.Written(p.Rules, legal[:min(1, len(legal))]))
	}
	for i, written := range moves {
		m, legal := p.Resolve(written)
		if !legal {
			return p, msg.New("circle.illegal_move", i+1)
		}
		p = p.After(m)
	}
	return p, nil
}

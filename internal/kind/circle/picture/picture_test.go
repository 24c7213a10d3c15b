package picture_test

import (
	"slices"
	"strings"
	"testing"

	"kucha/internal/kind"
	"kucha/internal/kind/circle/games"
	"kucha/internal/kind/circle/picture"
)

var board = games.Grid{Width: 5, Height: 3}

func TestPaperAndScreenHaveTheSameSpotsAndText(t *testing.T) {
	sameName := func(a, b kind.Spot) bool { return a.Name == b.Name }
	for _, r := range []games.Rules{
		games.Pieces{Grid: board, Piece: games.Knight}, games.Dominoes{Grid: board}, games.Chocolate{Grid: board},
		games.Slither{Grid: board}, games.Crosses{Grid: board}, games.Chords{Points: 9}, games.Signs{Last: 12},
		games.NewCoins(),
	} {
		p := games.Position{Rules: r}
		p = p.After(p.Legal()[1])
		paper := picture.Draw(picture.View{Position: p, Side: 80})
		screen := picture.Draw(picture.View{Position: p, Side: 80, Screen: true})
		if !slices.Equal(paper.Alt, screen.Alt) || !slices.EqualFunc(paper.Spots, screen.Spots, sameName) {
			t.Errorf("%#v differs on a screen", r)
		}
		clicks := picture.Clicks(p)
		for _, m := range p.Legal() {
			var names []string
			for _, spot := range clicks(m)[0] {
				names = append(names, screen.Spots[spot].Name)
			}
			if got := strings.Join(names, "-"); got != r.Write(m) {
				t.Errorf("%#v: %s is made by clicks on %s", r, r.Write(m), got)
			}
		}
	}
}

func TestAttackedCellsAreShown(t *testing.T) {
	p := games.Position{Rules: games.Pieces{Grid: board, Piece: games.Knight}}.After(games.At(0))
	const want = " 3   ·  -  ·  ·  ·\n 2   ·  ·  -  ·  ·\n 1   1  ·  ·  ·  ·\n     a  b  c  d  e"
	if got := strings.Join(picture.Draw(picture.View{Position: p, Side: 80}).Alt, "\n"); got != want {
		t.Errorf("got\n%s", got)
	}
}

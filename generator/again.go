package generator

import (
	"fmt"
	"slices"
	"strconv"

	"kucha/game"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/solver/rules"
)

// layOutAgain gives each game of the earlier papers a place for one like it.
func (p *plan) layOutAgain() error {
	// Games that are alike share a family, and so a stream, which never repeats itself.
	families := map[string]*kind.Family{}
	for i := range p.Again {
		var paper []place
		for n, one := range p.Again[i].Games {
			g, err := kinds.OfVariant(&p.Again[i], n)
			if err != nil {
				return err
			}
			sort := sortOf(one, g)
			if families[sort] == nil {
				if families[sort], err = p.familyAfter(one, g); err != nil {
					return p.Again[i].Blame(err)
				}
			}
			p.games[g.Identity()] = gateExcluded
			paper = append(paper, place{family: families[sort], level: levelOf(one), earlier: &candidate{key: one.Answers}})
		}
		if err := game.CheckGames(len(paper)); err != nil {
			return err
		}
		p.papers = append(p.papers, paper)
	}
	return nil
}

func levelOf(one game.Game) kind.Level {
	if level := slices.Index(kind.LevelNames, one.Difficulty); level >= 0 {
		return kind.Level(level)
	}
	return kind.Exam
}

// sortOf is the same for games of one family that are asked about alike. Any other game is a sort of its own.
func sortOf(one game.Game, g kind.Game) string {
	switch f := kinds.Family(one.Family); {
	case f == nil:
		return g.Identity() + questionsOf(one, g)
	case f.After != nil:
		kept, _ := f.After(g)
		return fmt.Sprint(one.Family, kept)
	}
	return one.Family + questionsOf(one, g)
}

func questionsOf(one game.Game, g kind.Game) (text string) {
	for _, q := range g.Task().Ask {
		asking := askingOf(q, one.Answers)
		text += "|" + q.Label + " " + asking.Find + " " + asking.Where + " " + strconv.Itoa(asking.Exactly)
	}
	return text
}

func askingOf(q game.Question, key game.Answers) kind.Asking {
	asking := kind.Asking{Find: q.Find, Where: q.Where, Weight: 1}
	if values, _ := key.Of(q.Label); q.Find == rules.All && len(values) <= 2 {
		asking.Exactly = len(values)
	}
	return asking
}

// familyAfter is a game's own family with only its forms of question or, if it has none, one made of the game.
func (p *plan) familyAfter(one game.Game, g kind.Game) (*kind.Family, error) {
	own, task := kinds.Family(one.Family), g.Task()
	switch {
	case own != nil && own.Slots == nil:
		kept, _ := p.kept(own, g)
		return p.narrow(own, kept)
	case own == nil || len(own.Slots) != len(task.Ask):
		return p.modelFamily(&task)
	}
	narrowed := *own
	narrowed.Slots = slices.Clone(own.Slots)
	for i, q := range task.Ask {
		narrowed.Slots[i].Askings = []kind.Asking{askingOf(q, one.Answers)}
	}
	return &narrowed, nil
}

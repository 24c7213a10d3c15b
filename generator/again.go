package generator

import (
	"fmt"
	"slices"
	"strconv"

	"kucha/game"
	"kucha/internal/base/msg"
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
		for _, v := range p.Again[i].Split() {
			g, err := kinds.OfVariant(v)
			if err != nil {
				return err
			}
			sort := sortOf(v, g)
			if families[sort] == nil {
				if families[sort], err = p.familyAfter(v, g); err != nil {
					return msg.At(msg.New("sheet.variant", v.Number), err)
				}
			}
			p.games[g.Identity()] = gateExcluded
			paper = append(paper, place{family: families[sort], level: levelOf(v), earlier: &candidate{key: v.Answers}})
		}
		if len(paper) > MaxGames {
			return msg.At(msg.New("option.games"), msg.New("generate.bound", 1, MaxGames))
		}
		p.papers = append(p.papers, paper)
	}
	return nil
}

func levelOf(v *game.Variant) kind.Level {
	if level := slices.Index(kind.LevelNames, v.Difficulty); level >= 0 {
		return kind.Level(level)
	}
	return kind.Exam
}

// sortOf is the same for games of one family that are asked about alike. Any other game is a sort of its own.
func sortOf(v *game.Variant, g kind.Game) string {
	switch f := kinds.Family(v.Family); {
	case f == nil:
		return g.Identity() + questionsOf(v, g)
	case f.After != nil:
		kept, _ := f.After(g)
		return fmt.Sprint(v.Family, kept)
	}
	return v.Family + questionsOf(v, g)
}

func questionsOf(v *game.Variant, g kind.Game) (text string) {
	for _, q := range g.Task().Ask {
		asking := askingOf(q, v.Answers)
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
func (p *plan) familyAfter(v *game.Variant, g kind.Game) (*kind.Family, error) {
	own, task := kinds.Family(v.Family), g.Task()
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
		narrowed.Slots[i].Askings = []kind.Asking{askingOf(q, v.Answers)}
	}
	return &narrowed, nil
}

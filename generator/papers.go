package generator

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
)

// place is one game of one paper.
type place struct {
	family *kind.Family
	level  kind.Level
	// earlier is the game that this one is made after, if any.
	earlier *candidate
	taken   *candidate
}

// layOut chooses the families and, unless they only take turns, gives each paper its own.
func (p *plan) layOut() (err error) {
	switch {
	case p.Again != nil:
		p.exam = p.Exam
		return p.layOutAgain()
	case p.Exam != "" && (p.Family != "" || len(p.Models) > 0 || p.Bank):
		return msg.At(msg.New("option.exam"), msg.New("generate.exam_alone"))
	case len(p.Models) > 0:
		return p.layOutLike()
	case p.Family == "" && !p.Bank:
		return p.layOutExam()
	}
	if p.families, err = chooseFamilies(cmp.Or(p.Family, "exam"), p.bounds); err != nil {
		return err
	}
	if err = p.narrowFamilies(); err != nil {
		return err
	}
	if p.Games > 1 {
		return p.layOutAlike()
	}
	if p.Met != nil && !p.Bank && len(p.families) > 1 {
		for paper := range p.Count {
			family := p.families.nextOfLeast(func(f *kind.Family) int { return p.met(paper, f) })
			p.papers = append(p.papers, []place{{family: family, level: p.levels[0].item}})
		}
	}
	return nil
}

func (p *plan) met(paper int, f *kind.Family) int {
	if paper >= len(p.Met) {
		return 0
	}
	return p.Met[paper][f.Name]
}

// metByClass is how often the class as a whole has had a family. A few pupils' retakes do not count.
func (p *plan) metByClass(family string) int {
	total := 0
	for _, met := range p.Met {
		total += met[family]
	}
	return (total + len(p.Met)/2) / max(1, len(p.Met))
}

// giveAll gives every paper a game of each family.
func (p *plan) giveAll(families []*kind.Family) {
	p.papers = make([][]place, p.Count)
	for paper := range p.papers {
		for nth, f := range families {
			at := place{family: f, level: p.levels[0].item}
			if p.ladder != nil {
				at.level = p.ladder[nth]
			}
			p.papers[paper] = append(p.papers[paper], at)
		}
	}
}

func (p *plan) layOutLike() error {
	var families []*kind.Family
	for _, task := range p.Models {
		f, err := p.modelFamily(&task)
		if err != nil {
			return err
		}
		families = append(families, f)
	}
	switch {
	case len(families) == 1 && p.Games <= 1:
		p.families = rotation[*kind.Family]{{item: families[0], weight: 1}}
	case len(families) == 1:
		p.giveAll(slices.Repeat(families, p.Games))
	case p.Games != 0 && p.Games != len(families):
		return msg.At(msg.New("option.games"), msg.New("paper.one_for_each", len(families)))
	default:
		p.giveAll(families)
	}
	return nil
}

// layOutAlike gives all papers the same families: the given ones, and as many more as there are games. Growing and
// shrinking games balance; then come those that the class has met least, then the weightiest, then by the seed.
func (p *plan) layOutAlike(given ...*kind.Family) error {
	games := max(1, p.Games)
	if drill := p.ladder != nil || p.Lesson != 0; drill && (len(p.families) == 1 || p.Exam != "") {
		p.giveAll(slices.Repeat([]*kind.Family{p.families[0].item}, games))
		return nil
	}
	if len(p.families) < games {
		return msg.At(msg.New("option.games"), msg.New("paper.few_families", games, len(p.families)))
	}
	met, lots := map[*kind.Family]int{}, map[*kind.Family]uint64{}
	for i, f := range p.families {
		met[f.item], lots[f.item] = p.metByClass(f.item.Name), mix(mix(uint64(p.Seed))+uint64(i))
	}
	chosen := given
	for len(chosen) < games {
		bySign := map[string]int{}
		for _, f := range chosen {
			if f.Slots != nil {
				bySign[f.Moves.Sign]++
			}
		}
		left := slices.DeleteFunc(slices.Clone(p.families), func(f share[*kind.Family]) bool {
			return slices.Contains(chosen, f.item)
		})
		chosen = append(chosen, slices.MinFunc(left, func(a, b share[*kind.Family]) int {
			return cmp.Or(bySign[a.item.Moves.Sign]-bySign[b.item.Moves.Sign],
				met[a.item]-met[b.item], b.weight-a.weight, cmp.Compare(lots[a.item], lots[b.item]))
		}).item)
	}
	var names []string
	for _, f := range p.families { // in the order in which they were asked for
		if slices.Contains(chosen, f.item) && !slices.Contains(given, f.item) {
			given, names = append(given, f.item), append(names, f.item.Name)
		}
	}
	if p.Family != "" && games < len(p.families) {
		p.notes.Note(msg.New("paper.families_chosen", names))
	}
	if p.families = (rotation[*kind.Family]{{item: given[0], weight: 1}}); games > 1 {
		p.giveAll(given)
	}
	return nil
}

// noteUnusedFamilies tells of those that were asked for by name, not in a group, and whose turn never came.
func (p *plan) noteUnusedFamilies() {
	if p.Games > 1 || p.Again != nil || len(p.Models) > 0 {
		return
	}
	used := map[string]bool{}
	for _, paper := range p.dealt() {
		used[paper[0].stream.family.Name] = true
	}
	var russian, english []string
	asked, _ := parseShares(nil, p.Family, kinds.Selectors()) // only a blank list fails by now
	for _, s := range asked {
		if f := kinds.Selected(s.item)[0]; f.Name == s.item && !used[f.Name] {
			russian, english = append(russian, "«"+f.Title.Russian+"»"), append(english, `"`+f.Title.English+`"`)
			used[f.Name] = true
		}
	}
	if russian != nil {
		titles := msg.Both{Russian: strings.Join(russian, ", "), English: strings.Join(english, ", ")}
		p.notes.Note(msg.New("generate.unused_families", titles))
	}
}

// fillPapers takes the first game of every paper, then the second, so that neighbours' games of one number differ.
func (p *plan) fillPapers(ctx context.Context) error {
	for nth := range game.MaxGames {
		var neighbour *candidate
		for _, paper := range p.papers {
			if nth >= len(paper) {
				continue
			}
			if err := p.take(ctx, &paper[nth], neighbour); err != nil {
				return err
			}
			neighbour = paper[nth].taken
		}
	}
	return nil
}

// take fills a place. A game that is made after another never shares an answer with it, so that each
// paper's answers tell which it was; if its own level has run out, it comes from another.
func (p *plan) take(ctx context.Context, at *place, neighbour *candidate) error {
	const mostTries = 16
	levels := []kind.Level{at.level}
	if at.earlier != nil {
		levels = append(levels, kind.Exam, kind.Easy, kind.Hard)
	}
	for _, level := range levels {
		s := p.stream(at.family, level)
		for try := 1; ; try++ {
			c, err := p.addFrom(ctx, s)
			if err != nil {
				return err
			} else if c == nil {
				break
			}
			if at.earlier == nil || try == mostTries || !clash(c, at.earlier) && !clash(c, neighbour) {
				at.taken = c
				return nil
			}
		}
	}
	if p.giveWay() {
		return p.take(ctx, at, neighbour)
	}
	return p.shortage(p.stream(at.family, at.level))
}

package lessons

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/span"
	"kucha/internal/kind"
	"kucha/internal/kind/piles"
	"kucha/solver/rules"
)

var (
	firstLessons = &kind.Group{Name: "lesson", Title: both("Для первых уроков", "For first lessons")}
	classics     = &kind.Group{Name: "classic", Title: both("Классические задачи из учебников", "Textbook classics")}
)

var recipes = []*recipe{
	takeAwayRecipe, raceRecipe, chessRecipe, crossOutRecipe, divisorsRecipe, checkersRecipe, matchesRecipe,
}

// recipe is a family, with the ways in which its lessons come to be.
type recipe struct {
	kind.Family
	// sizedBy is the option that the threshold of a draw stands for, and dials are the draw's extras.
	sizedBy *kind.Option
	dials   []dial
	// roomy has values that leave the most room, with which to check a teacher's other choices.
	roomy kind.Choices
	// imply, if set, adds the choices that follow from the others.
	imply func(*chosen)
	// build makes the lesson of the choices. Draft first fills the free ones from a draw, and says if it is worth it.
	build func(*chosen) lesson
	draft func(*chosen, kind.Draw) (lesson, bool)
	// read guesses which lesson a task spells out.
	read func(name string, g *rules.Game) []lesson
	// after, if set, is Family.After for a task about piles.
	after func(*rules.Game) (kind.Choices, bool)
}

// dial is a number that is drawn for an option, unless the teacher has chosen that.
type dial struct {
	option *kind.Option
	// sized, if set, is the range where the teacher has chosen the size, which leaves little else to vary.
	free, sized span.Span
}

// questionsChoice is not offered to teachers. It makes a retake of a paper that had two questions ask those two.
const questionsChoice = "questions"

func gamesOf(recipes []*recipe) (games []string) {
	for _, r := range recipes {
		games = append(games, r.Games...)
	}
	return games
}

func familiesOf(recipes []*recipe) (families []*kind.Family) {
	for _, r := range recipes {
		families = append(families, r.family(choosing(nil), span.Span{}))
	}
	return families
}

// family draws what the choices leave free. The sizes, if given, stand for those of every level.
func (r *recipe) family(c *chosen, sizes span.Span) *kind.Family {
	f := r.Family
	f.Narrow, f.After = r.narrow, r.choicesAfter
	if sizes.Hi > 0 {
		f.Sizes = kind.ByLevel{sizes, sizes, sizes}
	}
	if c.has(stepsOption) {
		f.Moves = kind.MovePool{}
	}
	for _, d := range r.dials {
		turns := choose.If(c.has(r.sizedBy), cmp.Or(d.sized, d.free), d.free)
		f.Extras = append(f.Extras, choose.If(c.has(d.option), span.Point(0), turns))
	}
	f.Draft = func(d kind.Draw) (game.Task, bool) {
		drawn := choosing(c.choices)
		if !r.hasSides() {
			drawn.suggest(r.sizedBy, d.Threshold)
		}
		l, ok := r.draft(drawn, d)
		if !ok || drawn.fault != nil {
			return game.Task{}, false
		}
		s, err := newSheet(l, choose.If(c.choices[questionsChoice] == "", len(threeQuestions), len(twoQuestions)))
		return s.task, err == nil
	}
	return &f
}

// hasSides reports whether the size is two numbers, of which the threshold is the greater.
func (r *recipe) hasSides() bool { return len(r.dials) > 0 && r.dials[0].option == r.sizedBy }

func (r *recipe) narrow(choices kind.Choices) (*kind.Family, error) {
	c := choosing(choices)
	if r.imply != nil {
		r.imply(c)
	}
	// A range of sizes is checked at its top, and then left to the draws.
	sizes, err := rules.ParseRange(c.text(r.sizedBy))
	ranged := err == nil && sizes.Len() > 1 && !sizes.Open() && sizes.Lo > 0
	if ranged {
		c.choices[r.sizedBy.Name] = strconv.FormatInt(sizes.Hi, 10)
	}
	trial := choosing(r.roomy)
	maps.Copy(trial.choices, c.choices)
	l := r.build(trial)
	if err := cmp.Or(c.fault, trial.fault); err != nil {
		return nil, err
	}
	if _, err := newSheet(l, len(threeQuestions)); err != nil {
		return nil, err
	}
	switch {
	case ranged:
		delete(c.choices, r.sizedBy.Name)
	case c.has(r.sizedBy):
		sizes = span.Point(1) // the draws have no size to vary
	default:
		sizes = span.Span{}
	}
	f := r.family(c, sizes)
	f.Narrowed = true
	return f, nil
}

func (r *recipe) choicesAfter(model kind.Game) (kind.Choices, bool) {
	if plain, ok := model.(piles.Game); ok && r.after != nil && asksAsALesson(plain.Rules) {
		return r.after(plain.Rules)
	}
	g, isLesson := model.(Game)
	if !isLesson || !slices.Contains(r.Games, g.task.Game) {
		return nil, false
	}
	kept := kind.Choices{}
	if l, ok := g.lesson.(interface{ character() kind.Choices }); ok {
		kept = l.character()
	}
	if g.isEarly() {
		kept[questionsChoice] = "2"
	}
	return kept, true
}

// asksAsALesson reports whether a task about piles asks only who wins, and not how soon.
func asksAsALesson(g *rules.Game) bool {
	asksHowSoon := func(q *rules.Question) bool { return !q.Cond.Unbounded() }
	return g.NoRepeat == "" && !slices.ContainsFunc(g.Questions, asksHowSoon)
}

// playedLike finds the tasks that have a lesson's very moves and ending.
func playedLike(l lesson) func(*rules.Game) (kind.Choices, bool) {
	return func(g *rules.Game) (kind.Choices, bool) { return kind.Choices{}, playedAs(g, l) }
}

func playedAs(g *rules.Game, l lesson) bool {
	other, err := rules.Compile(l.task())
	return err == nil && other.RulesKey() == g.RulesKey()
}

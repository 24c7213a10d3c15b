package lessons

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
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
	// draw fills the free choices in, and says whether they are worth a lesson. Build makes the lesson of the choices.
	draw  func(*chosen, kind.Draw) bool
	build func(*chosen) lesson
	// A family whose lessons differ in more than their start needs two more. Read guesses which lesson
	// a task spells out, and after is Family.After for a task about piles.
	read  func(name string, g *rules.Game) []lesson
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

func kindOf(recipes []*recipe) kind.Kind {
	k := kind.Kind{Open: open}
	for _, r := range recipes {
		k.Games, k.Families = append(k.Games, r.Games...), append(k.Families, r.family(choosing(nil)))
	}
	return k
}

// family draws what the choices leave free.
func (r *recipe) family(c *chosen) *kind.Family {
	f := r.Family
	f.Narrow, f.After = r.narrow, r.choicesAfter
	if c.has(stepsOption) {
		f.Moves = kind.MovePool{}
	}
	for _, d := range r.dials {
		turns := choose.If(c.has(r.sizedBy), cmp.Or(d.sized, d.free), d.free)
		f.Extras = append(f.Extras, choose.If(c.has(d.option), span.Point(0), turns))
	}
	f.Draft = func(d kind.Draw) (game.Task, bool) {
		drawn := choosing(c.choices)
		if !r.draw(drawn, d) {
			return game.Task{}, false
		}
		s, err := r.sheet(drawn, c.choices[questionsChoice] != "")
		return s.task, err == nil
	}
	return &f
}

// sheet is the worksheet of the choices, or their first fault.
func (r *recipe) sheet(c *chosen, early bool) (sheet, error) {
	l := r.build(c)
	if c.fault != nil {
		return sheet{}, c.fault
	}
	return newSheet(l, early)
}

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
	if _, err := r.sheet(trial, false); err != nil || c.fault != nil {
		return nil, cmp.Or(c.fault, err)
	}
	if ranged {
		delete(c.choices, r.sizedBy.Name)
	} else {
		sizes = span.Point(1) // a size that is chosen leaves the draws none to vary
	}
	f := r.family(c)
	if ranged || c.has(r.sizedBy) {
		f.Sizes = kind.ByLevel{sizes, sizes, sizes}
	}
	f.Narrowed = true
	return f, nil
}

// guesses lists the lessons that a task may spell out.
func (r *recipe) guesses(name string, g *rules.Game) []lesson {
	if r.read != nil {
		return r.read(name, g)
	}
	start := startOf(g)
	c := choosing(kind.Choices{r.sizedBy.Name: msg.Join(start[:g.Piles], ",")})
	if l := r.build(c); c.fault == nil {
		return []lesson{l}
	}
	return nil
}

func (r *recipe) choicesAfter(model kind.Game) (kind.Choices, bool) {
	if plain, ok := model.(piles.Game); ok && asksAsALesson(plain.Rules) {
		if r.after != nil {
			return r.after(plain.Rules)
		}
		return kind.Choices{}, playedAs(plain.Rules, r.build(choosing(r.roomy)))
	}
	g, isLesson := model.(Game)
	if !isLesson || !slices.Contains(r.Games, g.task.Game) {
		return nil, false
	}
	kept := g.lesson.character()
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

// playedAs reports whether a task has a lesson's very moves and ending.
func playedAs(g *rules.Game, l lesson) bool {
	other, err := rules.Compile(l.task())
	return err == nil && other.RulesKey() == g.RulesKey()
}

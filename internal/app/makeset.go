package app

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf8"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/solver"
)

const longestTitle = 200

// Order describes a set to make.
type Order struct {
	generator.Request
	Title string
	Lang  msg.Lang
	// Pupils, if any, get a variant each, whatever the Count.
	Pupils []string
	// Spare is how many variants without a name follow the pupils'.
	Spare int
	// Tasks, if any, are the set's very tasks, so many Games to a paper, and nothing is invented.
	Tasks []Task
	// Effort is for the Tasks and for those that the order imitates; Full by default.
	Effort Effort
	// PerPage is for a class set's worksheets: one by default, or as in the set that the order goes on from.
	PerPage int
	// FullSolutions gives a class set's solutions their trees.
	FullSolutions bool
	// earlier are the class sets by which the pupils' families are chosen.
	earlier []*game.Set
}

// Made is a new set.
type Made struct {
	*game.Set
	// KeyDiffers says that one of the order's Tasks came with a wrong key. The set has the right one.
	KeyDiffers bool
}

// RandomSeed is a seed for an order that was given none. It is short enough to copy from a screen.
func RandomSeed() int64 { return 100_000 + rand.Int64N(900_000_000) }

// Imitate adds to the order's Models. The generator would solve them too,
// but with full effort, and without naming their files.
func (o *Order) Imitate(models ...Task) error {
	for _, model := range models {
		if _, err := keyOf(model, cmp.Or(o.Effort, Full)); err != nil {
			return err
		}
		o.Models = append(o.Models, model.Task)
	}
	return nil
}

// MakeSet makes a class set or a bank, with every key confirmed.
func MakeSet(ctx context.Context, o Order) (made Made, err error) {
	if utf8.RuneCountInString(o.Title) > longestTitle {
		return made, msg.New("generate.long_title", longestTitle)
	}
	o.Effort = cmp.Or(o.Effort, Full)
	if o.Warn == nil {
		o.Warn = func(error) {}
	}
	if len(o.Pupils) > 0 {
		o.Count = len(o.Pupils) + o.Spare
		o.warnOfNamesakes()
	}
	if o.Lesson != 0 {
		lesson, err := FindLesson(o.Lesson)
		if err != nil {
			return made, err
		}
		o.Title = cmp.Or(strings.TrimSpace(o.Title), lesson.Heading(o.Lang))
	}
	if len(o.Tasks) > 0 {
		made, err = o.ownTasks(ctx)
	} else {
		made.Set, err = o.invent(ctx)
	}
	if err != nil {
		return Made{}, err
	}
	o.deal(made.Set)
	made.Order.FullSolutions, made.Order.Lesson = o.FullSolutions, o.Lesson
	o.layOut(made.Set)
	made.Title, made.Lang = strings.ToValidUTF8(strings.TrimSpace(o.Title), "?"), string(o.Lang)
	return made, nil
}

// layOut records the number of papers on a page, if the order has one.
func (o *Order) layOut(set *game.Set) {
	if o.PerPage != 0 {
		set.Order.PerPage = choose.If(o.PerPage == 1, 0, o.PerPage)
	}
}

// makeAfter makes papers as the order of an earlier set asks. Where that leaves too few games, its demands
// give way one by one, with a warning: a pupil needs a paper, and the order of a printed set cannot be changed.
func (o Order) makeAfter(ctx context.Context, kept game.Order) (*game.Set, error) {
	o.Moves, o.Amounts, o.Factors, o.Threshold = kept.Moves, kept.Amounts, kept.Factors, kept.Threshold
	o.Exam, o.Options, o.Excluded = kept.Exam, kept.Options, kept.Excluded
	concessions := []struct {
		possible bool
		warning  string
		concede  func()
	}{
		{o.Threshold != "", "amend.other_threshold", func() { o.Threshold = "" }},
		{o.Moves+o.Amounts+o.Factors != "", "amend.other_moves", func() { o.Moves, o.Amounts, o.Factors = "", "", "" }},
		{len(o.Options) > 0, "amend.other_options", func() { o.Options = nil }},
		{len(o.Excluded) > 0, "amend.may_repeat", func() { o.Excluded = nil }},
	}
	made, err := MakeSet(ctx, o)
	for _, c := range concessions {
		if c.possible && errors.Is(err, kind.ErrTooFewGames) {
			c.concede()
			if o.Warn != nil {
				o.Warn(msg.New(c.warning))
			}
			made, err = MakeSet(ctx, o)
		}
	}
	if err != nil {
		return nil, err
	}
	kept.Exclude(made.Order.Excluded)
	made.Order = kept
	o.layOut(made.Set)
	return made.Set, nil
}

func (o *Order) warnOfNamesakes() {
	seen := map[string]int{}
	for _, name := range o.Pupils {
		folded := plaintext.Fold(name)
		if seen[folded]++; seen[folded] == 2 {
			o.Warn(msg.New("students.namesakes", name))
		}
	}
}

func (o *Order) invent(ctx context.Context) (*game.Set, error) {
	for _, set := range o.earlier {
		o.recall(set)
	}
	return o.generate(ctx)
}

func (o *Order) ownTasks(ctx context.Context) (Made, error) {
	made := Made{Set: &game.Set{Seed: o.Seed}}
	games := max(1, o.Games)
	if err := game.CheckGames(o.Games); err != nil {
		return made, err
	}
	if len(o.Tasks)%games != 0 {
		return made, msg.At(msg.New("option.games"), msg.New("paper.uneven_tasks", len(o.Tasks), games))
	}
	for i, task := range o.Tasks {
		own, findings, err := generator.Exactly(task.Task, o.Effort)
		var ofText error
		if findings != nil { // an edited key explains a question with no answer, and so is told of first
			ofText = o.vouchFor(task, own.Answers)
		}
		if err = cmp.Or(ctx.Err(), ofText, task.inFile(err)); err != nil {
			return made, err
		}
		if o.Lesson != 0 {
			if own, err = generator.ForLesson(o.Lesson, own); err != nil {
				return made, task.inFile(err)
			}
		}
		for _, warning := range task.warnings(findings) {
			o.Warn(warning)
		}
		made.KeyDiffers = made.KeyDiffers || slices.ContainsFunc(findings, solver.Finding.Differs)
		if i%games == 0 {
			made.Variants = append(made.Variants, game.Variant{Number: i/games + 1})
		}
		paper := &made.Variants[i/games]
		o.warnOfRepeat(paper, own)
		paper.Games = append(paper.Games, own)
	}
	made.Seal()
	return made, nil
}

// warnOfRepeat tells of a game that its paper has already, with the same answers.
func (o *Order) warnOfRepeat(paper *game.Variant, next game.Game) {
	identity := func(one game.Game) string {
		g, _ := kinds.Open(one.Task) // it has just been solved
		return g.Identity()
	}
	for i, one := range paper.Games {
		if one.Answers.Equal(next.Answers) && identity(one) == identity(next) {
			o.Warn(msg.New("paper.repeated_game", paper.Number, i+1, len(paper.Games)+1))
			return
		}
	}
}

// deal gives each pupil a variant. Where there are fewer, pupils take them in turn.
func (o *Order) deal(set *game.Set) {
	if len(o.Pupils) == 0 {
		return
	}
	if len(set.Variants) > len(o.Pupils)+o.Spare {
		o.Warn(msg.New("students.spare_tasks", len(o.Pupils), len(set.Variants)))
	}
	names := slices.Concat(o.Pupils, make([]string, o.Spare))
	dealt := make([]game.Variant, len(names))
	for i, name := range names {
		dealt[i] = set.Variants[i%len(set.Variants)]
		dealt[i].Number, dealt[i].Student = i+1, name
	}
	set.Variants = dealt
	set.Seal()
}

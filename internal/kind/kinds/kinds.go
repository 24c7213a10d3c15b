// Package kinds is the list of the kinds of game, and the way from a task to its kind.
package kinds

import (
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/circle"
	"kucha/internal/kind/course"
	"kucha/internal/kind/lessons"
	"kucha/internal/kind/piles"
	"kucha/solver/rules"
)

// All lists the kinds. Their families are offered in this order.
var All = []kind.Kind{
	piles.Kind,
	lessons.Kind,
	circle.Kind,
	course.Kind,
}

// Open checks a task, and gives its game.
func Open(task game.Task) (kind.Game, error) {
	if task.Game == "" {
		g, err := rules.Compile(task)
		if err != nil {
			return nil, err
		}
		// The first release wrote lessons as unnamed tasks about piles.
		if lesson, ok := lessons.Recognise(g); ok {
			return lesson, nil
		}
		return piles.Game{Rules: g}, nil
	}
	var known []string
	name := strings.ToLower(strings.TrimSpace(task.Game))
	for _, k := range All {
		if slices.Contains(k.Games, name) {
			task.Game = name
			if err := checkOptions(task, k); err != nil {
				return nil, err
			}
			return k.Open(task)
		}
		known = append(known, k.Games...)
	}
	return nil, msg.At("game", msg.New("task.bad_value", msg.Clip(task.Game), msg.Suggest(name, known)))
}

// checkOptions refuses a key that is neither a task's own nor an option of the kind.
func checkOptions(task game.Task, k kind.Kind) error {
	known := []string{"title", "text", "size", "start", "moves", "end", "last_wins", "ask"}
	for _, o := range kind.OptionsOf(k.Families) {
		if !slices.Contains(known, o.Name) {
			known = append(known, o.Name)
		}
	}
	for _, o := range task.Options {
		if !slices.Contains(known, o.Name) {
			return msg.At(msg.Clip(o.Name), msg.New("task.unknown_key", msg.Suggest(o.Name, known)))
		}
	}
	return nil
}

// OfVariant is Open for a game of a variant, counted from 0.
func OfVariant(v *game.Variant, n int) (kind.Game, error) {
	g, err := Open(v.Games[n].Task)
	return g, v.Blame(err)
}

// Written is a variant's key as one pupil might write it: where any of several answers will do, it has the widest.
func Written(v *game.Variant) (key game.Answers) {
	for n, one := range v.Games {
		for i, answer := range one.Answers {
			answer.Label = v.Label(n, answer.Label)
			if i < len(one.Task.Ask) && rules.TakesAny(one.Task.Ask[i].Find) && len(answer.Values) > 0 {
				if g, err := Open(one.Task); err == nil {
					answer.Values = slices.MaxFunc(g.Form(i).Rights(answer.Values), byWidth)
				}
			}
			key = append(key, answer)
		}
	}
	return key
}

func byWidth(a, b []int64) int { return len(msg.Join(a, "")) - len(msg.Join(b, "")) }

// Statement words one game of a paper. A game that was made after a model may have a text in the model's Russian
// words. That says just what its keys do, so in English it gives way to Kucha's wording.
func Statement(one game.Game, lang msg.Lang, full bool) (kind.Statement, error) {
	if lang == msg.English && one.Family == kind.AfterModel {
		one.Task = kind.WithoutText(one.Task)
	}
	g, err := Open(one.Task)
	if err != nil {
		return kind.Statement{}, err
	}
	return g.Wording(lang).Statement(one.Answers, full), nil
}

// Families lists the families of every kind.
func Families() (all []*kind.Family) {
	for _, k := range All {
		all = append(all, k.Families...)
	}
	return all
}

// Family finds a family by its name; it is nil if there is none.
func Family(name string) *kind.Family {
	for _, k := range All {
		if i := slices.IndexFunc(k.Families, func(f *kind.Family) bool { return f.Name == name }); i >= 0 {
			return k.Families[i]
		}
	}
	return nil
}

// Groups lists the groups of the families.
func Groups() (groups []*kind.Group) {
	for _, f := range Families() {
		if !slices.Contains(groups, f.Group) {
			groups = append(groups, f.Group)
		}
	}
	return groups
}

// Everything is the name in --family for the families of all the groups that are InAll.
const Everything = "all"

// Selectors lists what --family takes: the names of the families, then of the groups.
func Selectors() (names []string) {
	for _, f := range Families() {
		names = append(names, f.Name)
	}
	for _, group := range Groups() {
		if group.Name != "" {
			names = append(names, group.Name)
		}
	}
	return append(names, Everything)
}

// Selected lists the families that one of Selectors stands for.
func Selected(name string) []*kind.Family {
	return slices.DeleteFunc(Families(), func(f *kind.Family) bool {
		return name == "" || name != f.Name && name != f.Group.Name && (name != Everything || !f.Group.InAll)
	})
}

// OfCircle reports, without opening it, whether a task is a game of a maths circle, which has a Problem.
func OfCircle(task game.Task) bool { return slices.Contains(circle.Kind.Games, task.Game) }

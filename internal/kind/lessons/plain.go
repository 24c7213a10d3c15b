package lessons

import (
	"cmp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/solver"
	"kucha/solver/rules"
)

// A task file in plain terms names a game and gives its options. Opening it spells the rules out.

func isPlain(task game.Task) bool {
	return task.Vary == nil && !slices.ContainsFunc(task.Ask, func(q game.Question) bool { return q.Where+q.Find != "" })
}

func openPlain(plain game.Task) (kind.Game, error) {
	r := recipes[slices.IndexFunc(recipes, func(r *recipe) bool { return slices.Contains(r.Games, plain.Game) })]
	c, err := choicesOf(plain, r)
	if err != nil {
		return nil, err
	}
	if r.imply != nil {
		r.imply(c)
	}
	s, err := r.sheet(c, false)
	if err != nil {
		return nil, err
	}
	task, err := withAuthors(s.task, plain)
	if err != nil {
		return nil, err
	}
	g, err := rules.Compile(task)
	if err != nil {
		return nil, err
	}
	if losing, _, err := solver.New(g, solver.Light).Answer(g.Questions[0]); len(losing) == 0 {
		return nil, cmp.Or(err, error(msg.New("lesson.all_winning")))
	}
	return newGame(g, s), nil
}

// choicesOf gathers a file's options. The keys moves and last_wins mean what they do for piles.
func choicesOf(task game.Task, r *recipe) (*chosen, error) {
	type entry struct{ key, option, text string }
	entries := []entry{
		{"size", sizeOption.Name, task.Size}, {"start", startOption.Name, task.Start},
		{"moves", stepsOption.Name, stepsOf(task.Moves, r.Moves.Sign)},
		{"last_wins", lastOption.Name, strings.NewReplacer("True", "wins", "False", "loses").Replace(task.LastWins)},
		{"end", "", task.End}, {"allow", "", task.Allow}, {"no_repeat", "", task.NoRepeat},
	}
	for _, o := range task.Options {
		entries = append(entries, entry{o.Name, o.Name, o.Value})
	}
	var known []string
	for _, o := range r.Options {
		known = append(known, o.Name)
	}
	c := &chosen{choices: kind.Choices{}, inFile: true}
	for _, e := range entries {
		switch {
		case e.text == "":
			continue
		case !slices.Contains(known, e.option):
			return nil, msg.At(e.key, msg.New("lesson.not_for_game", task.Game, known))
		case c.choices[e.option] != "":
			return nil, msg.At(e.key, msg.New("lesson.said_twice"))
		}
		c.choices[e.option] = e.text
	}
	if piece := slices.Index(boardNames(), task.Game); piece >= 0 {
		c.suggest(pieceOption, pieceOption.Values[piece].Name)
		if c.oneOf(pieceOption) != piece {
			c.refuse(pieceOption, "lesson.other_piece", task.Game)
		}
	}
	return c, nil
}

// stepsOf drops the sign that the game's moves have. Any other move is left for the reader of steps to refuse.
func stepsOf(moves []game.Move, sign string) string {
	var steps []string
	for _, m := range moves {
		steps = append(steps, strings.TrimPrefix(strings.Replace(m.Short, "−", "-", 1), sign)+m.To)
	}
	return strings.Join(steps, ", ")
}

// withAuthors copies the author's words and printed answers.
func withAuthors(task, plain game.Task) (game.Task, error) {
	task.Title, task.Text, task.Ask = plain.Title, plain.Text, slices.Clone(task.Ask)
	for _, q := range plain.Ask {
		i := slices.IndexFunc(task.Ask, func(own game.Question) bool { return own.Label == q.Label })
		if i < 0 || q.Of+q.Start != "" || q.Vary != nil || q.Descending {
			return task, msg.At(rules.Path(q.Label), msg.New("lesson.own_questions"))
		}
		task.Ask[i].Text, task.Ask[i].Answer = q.Text, q.Answer
	}
	return task, nil
}

package app

import (
	"context"
	"crypto/sha256"
	"errors"
	"slices"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/parallel"
	"kucha/internal/kind/kinds"
	"kucha/solver"
	"kucha/solver/rules"
)

// ErrWrongKey is the class of a stored key that is not its task's.
var ErrWrongKey = errors.New("the key differs from the computed one")

// confirmKeys solves variants again. A set's file may have been edited, and pupils are marked by its keys.
func confirmKeys(ctx context.Context, variants []game.Variant) error {
	// Pupils may share a task, and a hard one takes seconds.
	var distinct []func() error
	seen := map[[sha256.Size]byte]bool{}
	for i := range variants {
		v := &variants[i]
		for _, one := range v.Games {
			task, _ := one.Task.MarshalJSON() // neither can fail
			key, _ := one.Answers.MarshalJSON()
			if sum := sha256.Sum256(append(task, key...)); !seen[sum] {
				seen[sum] = true
				distinct = append(distinct, func() error { return v.Blame(confirmKey(one, v.Number)) })
			}
		}
	}
	return parallel.For(ctx, len(distinct), func(i int) error { return distinct[i]() })
}

func confirmKey(one game.Game, variant int) error {
	g, err := kinds.Open(one.Task)
	if err != nil {
		return err
	}
	search := g.Solver(solver.Full)
	key, err := search.Key()
	if errors.Is(err, rules.ErrEffort) || errors.Is(err, rules.ErrTooLarge) {
		// The generator may have got there by other steps, but the second method confirmed whatever it wrote.
		if confirmed, _ := search.Confirms(one.Answers); confirmed {
			return nil
		}
	}
	if err != nil || key.Equal(one.Answers) {
		return err
	}
	for _, answer := range key {
		stored, asked := one.Answers.Of(answer.Label)
		if asked && !slices.Equal(stored, answer.Values) {
			// Plain numbers, even for cells: that is what the file holds, and what the teacher must correct.
			return msg.Classed(ErrWrongKey, "set.wrong_key", answer.Label, quoted(stored), quoted(answer.Values))
		}
	}
	return msg.New("set.bad_variant", variant)
}

func quoted(values []int64) any {
	if len(values) == 0 {
		return msg.New("audit.empty")
	}
	return msg.Clip(msg.Join(values, " "))
}

// confirmKeysUsed confirms the keys that some answers are marked by. A class set is confirmed whole,
// as on import, since its other keys tell who copied; of a bank, only the tasks that were set.
func confirmKeysUsed(ctx context.Context, set *game.Set, answers []checker.Paper) error {
	if !set.Bank {
		return confirmKeys(ctx, set.Variants)
	}
	var used []game.Variant
	seen := map[int]bool{}
	for _, s := range answers {
		if v := set.Variant(s.Variant); v != nil && !seen[v.Number] {
			seen[v.Number], used = true, append(used, *v)
		}
	}
	return confirmKeys(ctx, used)
}

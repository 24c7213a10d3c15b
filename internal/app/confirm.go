package app

import (
	"context"
	"crypto/sha256"
	"errors"
	"slices"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/base/parallel"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/solver"
	"kucha/solver/rules"
	"kucha/templates/reword"
)

// ErrWrongKey is the class of a stored key that is not its task's.
var ErrWrongKey = errors.New("the key differs from the computed one")

// confirmKeys solves variants again and reads their texts, since pupils are marked by the keys.
// A set's file may have been edited, or be older than the audit of texts.
func confirmKeys(ctx context.Context, variants []game.Variant) error {
	return confirmEach(ctx, variants, confirmKey, func(one game.Game, variant int) error {
		// Papers that have been sat are not left unmarked on a suspicion: Misprints tells of it.
		if err := confirmText(one, variant); !errors.Is(err, reword.ErrNumbers) {
			return err
		}
		return nil
	})
}

func confirmText(one game.Game, _ int) error {
	if fault := misprint(one); fault != nil {
		return msg.Classed(ErrWrongKey, "reword.stored", fault)
	}
	return nil
}

func misprint(one game.Game) error {
	if one.Family != kind.OwnTask { // any other text was read back when it was made
		return nil
	}
	_, fault := reword.Audit(one.Task, one.Answers)
	return fault
}

// Misprints has a warning if the text of a teacher's own task is not that of its key. Such a set may
// have come with an older database or its backup, which must open whole.
func Misprints(set *game.Set) []*msg.Text {
	own := func(one game.Game) bool { return one.Family == kind.OwnTask }
	for _, placed := range distinctGames(set.Variants, own) {
		if fault := misprint(placed.Game); fault != nil {
			return []*msg.Text{msg.New("reword.misprint", placed.on.Number, fault)}
		}
	}
	return nil
}

// placedGame is a game with the first variant that has it.
type placedGame struct {
	game.Game
	on *game.Variant
}

// distinctGames lists the wanted games once each: pupils may share a task, and a hard one takes seconds.
func distinctGames(variants []game.Variant, wanted func(game.Game) bool) (distinct []placedGame) {
	seen := map[[sha256.Size]byte]bool{}
	for i := range variants {
		for _, one := range lists.Filter(variants[i].Games, wanted) {
			task, _ := one.Task.MarshalJSON() // neither can fail
			key, _ := one.Answers.MarshalJSON()
			if sum := sha256.Sum256(append(task, key...)); !seen[sum] {
				seen[sum], distinct = true, append(distinct, placedGame{one, &variants[i]})
			}
		}
	}
	return distinct
}

// confirmEach puts each game to the tests in turn.
func confirmEach(ctx context.Context, variants []game.Variant, tests ...func(one game.Game, variant int) error) error {
	distinct := distinctGames(variants, func(game.Game) bool { return true })
	return parallel.For(ctx, len(distinct), func(i int) error {
		for _, confirm := range tests {
			if err := confirm(distinct[i].Game, distinct[i].on.Number); err != nil {
				return distinct[i].on.Blame(err)
			}
		}
		return nil
	})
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

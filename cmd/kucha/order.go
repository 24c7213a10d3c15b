package main

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/internal/store/setdir"
)

// setFlags are what generate and bank have in common.
type setFlags struct {
	order                             app.Order
	folder                            app.Folder
	like, alsoLike, families, exclude []string
	options                           optionFlags
}

func (c *cli) addSetFlags(cmd *cobra.Command, difficultyHelp string) *setFlags {
	s, flags := &setFlags{}, cmd.Flags()
	flags.SortFlags = false
	flags.StringVarP(&s.folder.Dir, "out", "o", "", c.T("flag.out"))
	flags.StringSliceVar(&s.families, "family", nil, c.T("flag.family"))
	flags.StringVar(&s.order.Difficulty, "difficulty", "", difficultyHelp)
	flags.Int64Var(&s.order.Seed, "seed", 0, c.T("flag.seed"))
	flags.StringVar(&s.order.Title, "title", "", c.T("flag.title"))
	flags.StringArrayVar(&s.like, "like", nil, c.T("flag.like"))
	flags.StringVar(&s.order.Moves, "moves", "", c.T("flag.pin_moves"))
	flags.StringVar(&s.order.Amounts, "amounts", "", c.T("flag.amounts"))
	flags.StringVar(&s.order.Factors, "factors", "", c.T("flag.factors"))
	flags.StringVar(&s.order.Threshold, "threshold", "", c.T("flag.threshold"))
	s.options = c.addOptionFlags(cmd)
	flags.StringArrayVar(&s.exclude, "exclude", nil, c.T("flag.exclude"))
	flags.BoolVar(&s.folder.Force, "force", false, c.T("flag.force"))
	group(cmd, "cli.flags_games", "family", "difficulty", "like", "exclude")
	group(cmd, "cli.flags_numbers", "moves", "amounts", "factors", "threshold")
	complete(cmd, "family", kinds.Selectors()...)
	complete(cmd, "difficulty", kind.LevelNames...)
	_ = cmd.MarkFlagDirname("out")
	_ = cmd.MarkFlagDirname("exclude")
	return s
}

// prepare checks the flags and reads the files that they name. Operands continue --exclude.
func (s *setFlags) prepare(cmd *cobra.Command, operands []string, warn func(error)) error {
	switch {
	case s.folder.Dir == "":
		return msg.New("cli.no_out", cmd.CommandPath())
	case len(operands) > 0 && len(s.exclude) == 0:
		return msg.New("cli.extra_arg", msg.Clip(operands[0]), cmd.CommandPath())
	}
	clash := cmp.Or(exclusive(cmd, "like", "family"), exclusive(cmd, "also-like", "family"))
	if err := cmp.Or(clash, s.folder.CheckFree()); err != nil {
		return err
	}
	s.order.Family, s.order.Options = strings.Join(s.families, ","), s.options.typed()
	chooseSeed(cmd, &s.order)
	for _, file := range append(s.like, s.alsoLike...) {
		if file == "" {
			continue
		}
		model, err := app.ReadTask(cmd.Context(), file, warn)
		if err == nil {
			err = s.order.Imitate(model)
		}
		if err != nil {
			return err
		}
	}
	return follow(&s.order, append(s.exclude, operands...))
}

func chooseSeed(cmd *cobra.Command, order *app.Order) {
	if !cmd.Flags().Changed("seed") {
		order.Seed = app.RandomSeed()
	}
}

// follow reads the sets that --exclude names.
func follow(order *app.Order, dirs []string) error {
	for _, dir := range dirs {
		used, err := setdir.Load(dir)
		if err != nil {
			return msg.At("--exclude", err)
		}
		order.Follow(used)
	}
	return nil
}

// makeSet fills the order, writes its files and says what was made.
func (c *cli) makeSet(ctx context.Context, s *setFlags) error {
	bar := c.newProgress()
	s.order.Lang, s.order.Progress = c.paperLang(), bar.set
	s.order.Warn = func(err error) {
		bar.clear()
		c.warn(err)
	}
	made, err := app.MakeSet(ctx, s.order)
	bar.close()
	invented := len(s.order.Tasks) == 0
	if invented && (errors.Is(err, kind.ErrTooFewGames) || errors.Is(err, kind.ErrUnconfirmed)) {
		return msg.New("cli.with_seed", err, s.order.Seed)
	} else if err != nil {
		return err
	}
	if err = c.saveSet(ctx, s.folder, made.Set); err == nil && made.KeyDiffers {
		return status(statusDiffers)
	}
	return err
}

func (c *cli) saveSet(ctx context.Context, folder app.Folder, set *game.Set) error {
	spinner := c.newSpinner()
	names, err := folder.Save(ctx, set, c.warn)
	spinner.close()
	if err != nil {
		return err
	}
	key := choose.If(set.Bank, "cli.made_bank", "cli.made_set")
	c.say(key, len(set.Variants), set.Code, folder.Dir, names, set.Seed)
	return nil
}

func checkPerPage(cmd *cobra.Command, order app.Order) error {
	if cmd.Flags().Changed("per-page") && order.PerPage != 1 && order.PerPage != 2 {
		return msg.At("--per-page", msg.New("generate.bound", 1, 2))
	}
	return nil
}

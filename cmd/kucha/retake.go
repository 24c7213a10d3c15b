package main

import (
	"cmp"
	"context"
	"errors"

	"github.com/spf13/cobra"

	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/store/setdir"
)

var retakeUsage = usage{"retake DIR FILE… --out DIR2", 2, many, "short.retake", "long.retake", "example.retake"}

type retakeFlags struct {
	sheetFlags
	order   app.Order
	folder  app.Folder
	exclude []string
	maxMark int
}

func (c *cli) retakeCommand() *cobra.Command {
	f := &retakeFlags{}
	cmd := c.command(retakeUsage, func(cmd *cobra.Command, args []string) error {
		if err := f.prepare(cmd, args[0]); err != nil {
			return err
		}
		return c.retake(cmd.Context(), f, args[0], args[1:])
	})
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVarP(&f.folder.Dir, "out", "o", "", c.T("flag.out"))
	flags.StringVar(&f.order.Title, "title", "", c.T("flag.title"))
	flags.BoolVar(&f.folder.Force, "force", false, c.T("flag.force"))
	flags.IntVar(&f.maxMark, "max-mark", 5, c.T("flag.max_mark"))
	c.addPaperFlags(cmd, &f.order, &f.exclude)
	c.addSheetFlags(cmd, &f.sheetFlags)
	_ = cmd.MarkFlagDirname("out")
	return cmd
}

// addPaperFlags adds what retake and amend have in common: both make papers after earlier ones.
func (c *cli) addPaperFlags(cmd *cobra.Command, order *app.Order, exclude *[]string) {
	cmd.Flags().Int64Var(&order.Seed, "seed", 0, c.T("flag.seed"))
	cmd.Flags().StringArrayVar(exclude, "exclude", nil, c.T("flag.exclude"))
	cmd.Flags().IntVar(&order.PerPage, "per-page", 0, c.T("flag.per_page_again"))
	_ = cmd.MarkFlagDirname("exclude")
	order.Warn = c.warn
}

func (f *retakeFlags) prepare(cmd *cobra.Command, original string) error {
	if f.folder.Dir == "" {
		return msg.New("cli.no_out", cmd.CommandPath())
	}
	if f.maxMark < 2 || f.maxMark > 5 {
		return msg.At("--max-mark", msg.New("generate.bound", 2, 5))
	}
	chooseSeed(cmd, &f.order)
	err := cmp.Or(f.parse(), checkPerPage(cmd, f.order), f.folder.CheckApart(original), f.folder.CheckFree())
	if err != nil {
		return err
	}
	return follow(&f.order, f.exclude)
}

func (c *cli) retake(ctx context.Context, f *retakeFlags, dir string, files []string) error {
	original, err := setdir.Load(dir)
	if err != nil {
		return err
	}
	marked, _, err := c.mark(ctx, &f.sheetFlags, original, setdir.Dir(dir), files)
	if err != nil {
		return err
	}
	c.showWarnings(marked)
	if c.langFlag != "" {
		f.order.Lang = c.Lang
	}
	set, err := app.Retake(ctx, marked, f.maxMark, f.order)
	if errors.Is(err, app.ErrNoRetake) {
		c.say("retake.not_made", err)
		return nil
	} else if err != nil {
		return err
	}
	return c.saveSet(ctx, f.folder, set)
}

package main

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/store/setdir"
	"kucha/templates/statement"
)

var amendUsage = usage{"amend DIR", 1, 1, "short.amend", "long.amend", "example.amend"}

type amendFlags struct {
	app.Amendment
	order   app.Order
	exclude []string
}

func (c *cli) amendCommand() *cobra.Command {
	f := &amendFlags{}
	cmd := c.command(amendUsage, func(cmd *cobra.Command, args []string) error {
		if len(f.Newcomers)+len(f.Replaced) == 0 {
			return msg.New("amend.nothing_asked", cmd.CommandPath())
		}
		chooseSeed(cmd, &f.order)
		if err := cmp.Or(checkPerPage(cmd, f.order), follow(&f.order, f.exclude)); err != nil {
			return err
		}
		return c.amend(cmd.Context(), f, args[0])
	})
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringArrayVar(&f.Newcomers, "add", nil, c.T("flag.add"))
	flags.IntSliceVar(&f.Replaced, "replace", nil, c.T("flag.replace"))
	c.addPaperFlags(cmd, &f.order, &f.exclude)
	return cmd
}

func (c *cli) amend(ctx context.Context, f *amendFlags, path string) error {
	var remarks msg.Remarks
	f.order.Warn = remarks.Note
	spinner := c.newSpinner()
	done, err := app.AmendFolder(ctx, path, f.Amendment, f.order)
	spinner.close()
	if err != nil {
		return err
	}
	for _, remark := range remarks {
		c.warn(remark)
	}
	for i, added := range done.Added {
		if i < len(f.Replaced) {
			c.say("amend.replaced", f.Replaced[i], added.Number)
		} else {
			c.say("amend.added", statement.Bookmark(done.Set, &added))
		}
	}
	c.say("amend.written", setdir.Dir(path), done.Files)
	return nil
}

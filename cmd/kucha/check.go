package main

import (
	"cmp"
	"context"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/school"
	"kucha/internal/store/setdir"
	"kucha/output"
	"kucha/templates/report"
)

// softMemoryLimit makes the collector work harder on a huge sheet, instead of doubling the heap.
const softMemoryLimit = 400 << 20

type checkFlags struct {
	sheetFlags
	out, replies string
	variant      int
	asJSON       bool
}

var checkUsage = usage{"check DIR FILE…", 1, many, "short.check", "long.check", "example.check"}

func (c *cli) checkCommand() *cobra.Command {
	f := &checkFlags{}
	cmd := c.command(checkUsage, func(cmd *cobra.Command, args []string) error {
		byHand := cmd.Flags().Changed("variant")
		if len(args) == 1 {
			return msg.New("check.no_sheet", cmd.CommandPath())
		}
		aboutASheet := []string{"column", "sheet", "pupils", "encoding", "accept", "same-set", "out", "replies"}
		if err := cmp.Or(f.parse(), exclusive(cmd, "variant", aboutASheet...)); err != nil {
			return err
		}
		if os.Getenv("GOMEMLIMIT") == "" {
			defer debug.SetMemoryLimit(debug.SetMemoryLimit(softMemoryLimit))
		}
		set, err := setdir.Load(args[0])
		if err != nil {
			return err
		}
		if !byHand {
			return c.checkFiles(cmd.Context(), f, set, cmp.Or(f.out, setdir.Dir(args[0])), args[1:])
		}
		marked, err := app.MarkAnswers(cmd.Context(), set, f.opts.Checker, f.variant, args[1:])
		if err != nil {
			return err
		}
		return c.showReport(*marked, f.asJSON)
	})
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.IntVar(&f.variant, "variant", 0, c.T("flag.one_variant"))
	c.addSheetFlags(cmd, &f.sheetFlags)
	flags.StringVarP(&f.out, "out", "o", "", c.T("flag.report_out"))
	flags.StringVar(&f.replies, "replies", "", c.T("flag.replies"))
	flags.BoolVar(&f.asJSON, "json", false, c.T("flag.json"))
	_, _ = cmd.MarkFlagDirname("out"), cmd.MarkFlagDirname("replies")
	return cmd
}

func (c *cli) checkFiles(ctx context.Context, f *checkFlags, set *game.Set, dir string, files []string) error {
	marked, review, err := c.mark(ctx, &f.sheetFlags, set, dir, files)
	if err != nil {
		return err
	}
	spinner := c.newSpinner()
	written, err := app.SaveReport(ctx, marked, dir, files...)
	var folders []string
	if err == nil && f.replies != "" {
		folders, err = app.SaveReplies(ctx, marked, f.replies)
	}
	if spinner.close(); err != nil {
		return err
	}
	if err = c.showReport(*marked, f.asJSON); err != nil || f.asJSON {
		return err
	}
	if written = append(written, review...); written != nil {
		c.say("check.written", dir, written)
	}
	if folders != nil {
		c.say("reply.written", f.replies, folders)
	}
	return nil
}

// showReport speaks the terminal's language, whatever the papers' is.
func (c *cli) showReport(marked school.Report, asJSON bool) error {
	marked.Lang = c.Lang
	defer c.showWarnings(&marked)
	if asJSON {
		return report.JSON(c.out, &marked)
	}
	document, err := report.Text(&marked)
	if err != nil {
		return err
	}
	return output.Text(c.out, document)
}

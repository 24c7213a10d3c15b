package main

import (
	"cmp"
	"context"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/store/setdir"
	"kucha/output"
)

// softMemoryLimit makes the collector work harder on a huge sheet, instead of doubling the heap.
const softMemoryLimit = 400 << 20

type checkFlags struct {
	sheetFlags
	out, scale string
	variant    int
	asJSON     bool
}

var checkUsage = usage{"check DIR SHEET", 1, many, "short.check", "long.check", "example.check"}

func (c *cli) checkCommand() *cobra.Command {
	f := &checkFlags{}
	cmd := c.command(checkUsage, func(cmd *cobra.Command, args []string) error {
		byHand := cmd.Flags().Changed("variant")
		switch {
		case len(args) == 1:
			return msg.New("check.no_sheet", cmd.CommandPath())
		case len(args) > 2 && !byHand:
			return msg.New("cli.extra_arg", msg.Clip(args[2]), cmd.CommandPath())
		}
		aboutASheet := []string{"column", "sheet", "pupils", "encoding", "out"}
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
		if c.langFlag != "" {
			f.opts.Lang = c.Lang
		}
		if !byHand {
			return c.checkSheet(cmd.Context(), f, set, cmp.Or(f.out, setdir.Dir(args[0])), args[1])
		}
		report, err := app.MarkAnswers(cmd.Context(), set, f.opts, f.variant, args[1:])
		if err != nil {
			return err
		}
		return c.showReport(*report, f.asJSON)
	})
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.IntVar(&f.variant, "variant", 0, c.T("flag.one_variant"))
	c.addSheetFlags(cmd, &f.sheetFlags)
	flags.StringVar(&f.scale, "scale", strings.ReplaceAll(checker.Scale{}.String(), " ", ""), c.T("flag.scale"))
	flags.StringVarP(&f.out, "out", "o", "", c.T("flag.report_out"))
	flags.BoolVar(&f.asJSON, "json", false, c.T("flag.json"))
	_ = cmd.MarkFlagDirname("out")
	return cmd
}

func (c *cli) checkSheet(ctx context.Context, f *checkFlags, set *game.Set, dir, file string) error {
	report, err := f.mark(ctx, set, file)
	if err != nil {
		return err
	}
	spinner := c.newSpinner()
	written, err := app.SaveReport(ctx, report, dir, file)
	if spinner.close(); err != nil {
		return err
	}
	if err = c.showReport(*report, f.asJSON); err == nil && written != nil && !f.asJSON {
		c.say("check.written", dir, written)
	}
	return err
}

// showReport speaks the terminal's language, whatever the papers' is.
func (c *cli) showReport(report checker.Report, asJSON bool) error {
	report.Lang = c.Lang
	defer c.showWarnings(&report)
	if asJSON {
		return app.ReportJSON(c.out, &report)
	}
	document, err := app.ReportText(&report)
	if err != nil {
		return err
	}
	return output.Text(c.out, document)
}

func (f *checkFlags) parse() (err error) {
	if f.opts.Scale, err = checker.ParseScale(f.scale); err != nil {
		return msg.At("--scale", err)
	}
	return f.sheetFlags.parse()
}

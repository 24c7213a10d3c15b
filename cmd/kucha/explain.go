package main

import (
	"github.com/spf13/cobra"

	"kucha/internal/app"
	"kucha/internal/base/msg"
)

var explainUsage = usage{"explain FILE", 0, 1, "short.explain", "long.explain", "example.explain"}

type explainFlags struct {
	format, out, at   string
	onePosition, full bool
}

func (c *cli) explainCommand() *cobra.Command {
	var (
		task *oneTask
		f    explainFlags
	)
	cmd := c.command(explainUsage, func(cmd *cobra.Command, args []string) (err error) {
		f.onePosition = cmd.Flags().Changed("at")
		if f.format, err = chooseFormat(f.format, f.out, app.ExplanationFormats); err != nil {
			return err
		}
		if err := f.check(); err != nil {
			return err
		}
		game, err := c.open(cmd, task, args)
		if err != nil {
			return err
		}
		file, err := f.file(game)
		if err != nil {
			return err
		}
		if f.format == "pdf" || f.format == "svg" {
			for _, warning := range game.MissingLetters() {
				c.warn(warning)
			}
		}
		return c.deliver(cmd.Context(), f.out, game.file, f.format, file)
	})
	cmd.Flags().StringVar(&f.format, "format", "", c.T("flag.explain_format"))
	cmd.Flags().StringVarP(&f.out, "out", "o", "", c.T("flag.out_file"))
	cmd.Flags().StringVar(&f.at, "at", "", c.T("flag.at"))
	cmd.Flags().BoolVar(&f.full, "full", false, c.T("flag.full"))
	task = c.addOneTask(cmd)
	complete(cmd, "format", app.ExplanationFormats...)
	return cmd
}

// check refuses a flag that would have no effect.
func (f explainFlags) check() error {
	isDocument := f.format != "python" && f.format != "xlsx"
	switch {
	case f.onePosition && !isDocument:
		return msg.New("cli.exclusive", "at", "format "+f.format)
	case f.full && !isDocument:
		return msg.New("cli.exclusive", "full", "format "+f.format)
	case f.full && f.onePosition:
		return msg.New("cli.exclusive", "full", "at")
	}
	return nil
}

func (f explainFlags) file(game opened) (app.File, error) {
	if f.onePosition {
		return game.Verdict(f.at, f.format, game.lang)
	}
	return game.Explanation(f.format, f.full, game.lang)
}

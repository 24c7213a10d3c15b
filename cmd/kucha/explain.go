package main

import (
	"github.com/spf13/cobra"

	"kucha/internal/app"
	"kucha/internal/base/msg"
)

var explainUsage = usage{"explain FILE", 0, 1, "short.explain", "long.explain", "example.explain"}

func (c *cli) explainCommand() *cobra.Command {
	var (
		task            *oneTask
		format, out, at string
		full            bool
	)
	cmd := c.command(explainUsage, func(cmd *cobra.Command, args []string) error {
		onePosition := cmd.Flags().Changed("at")
		format, err := chooseFormat(format, out, app.ExplanationFormats)
		if err != nil {
			return err
		}
		if err := checkExplainFlags(format, onePosition, full); err != nil {
			return err
		}
		game, err := c.open(cmd, task, args)
		if err == nil {
			err = game.CheckText()
		}
		if err != nil {
			return err
		}
		var file app.File
		if onePosition {
			file, err = game.Verdict(at, format, game.lang)
		} else {
			file, err = game.Explanation(format, full, game.lang)
		}
		if err != nil {
			return err
		}
		if format == "pdf" || format == "svg" {
			for _, warning := range game.MissingLetters() {
				c.warn(warning)
			}
		}
		return c.deliver(cmd.Context(), out, game.file, format, file)
	})
	cmd.Flags().StringVar(&format, "format", "", c.T("flag.explain_format"))
	cmd.Flags().StringVarP(&out, "out", "o", "", c.T("flag.out_file"))
	cmd.Flags().StringVar(&at, "at", "", c.T("flag.at"))
	cmd.Flags().BoolVar(&full, "full", false, c.T("flag.full"))
	task = c.addOneTask(cmd)
	complete(cmd, "format", app.ExplanationFormats...)
	return cmd
}

// checkExplainFlags refuses a flag that would have no effect.
func checkExplainFlags(format string, onePosition, full bool) error {
	isDocument := format != "python" && format != "xlsx"
	switch {
	case onePosition && !isDocument:
		return msg.New("cli.exclusive", "at", "format "+format)
	case full && !isDocument:
		return msg.New("cli.exclusive", "full", "format "+format)
	case full && onePosition:
		return msg.New("cli.exclusive", "full", "at")
	}
	return nil
}

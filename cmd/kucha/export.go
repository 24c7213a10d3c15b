package main

import (
	"cmp"
	"context"
	"path/filepath"

	"github.com/spf13/cobra"

	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/store/setdir"
)

// homework is the one format that is a folder.
const homework = "homework"

var exportUsage = usage{"export DIR --to FORMAT", 1, 1, "short.export", "long.export", "example.export"}

func (c *cli) exportCommand() *cobra.Command {
	var to, out string
	formats := append(app.ExportFormats(), homework)
	cmd := c.command(exportUsage, func(cmd *cobra.Command, args []string) error {
		if to == "" {
			return msg.At("--to", msg.New("task.missing", "--to moodle"))
		}
		format, err := app.OneOf(to, formats)
		if err != nil {
			return msg.At("--to", err)
		}
		set, err := setdir.Load(args[0])
		if err != nil {
			return err
		}
		if c.langFlag != "" {
			set.Lang = string(c.Lang)
		}
		if format == homework {
			return c.exportHomework(cmd.Context(), set, cmp.Or(out, filepath.Join(setdir.Dir(args[0]), homework)))
		}
		file, err := app.Export(cmd.Context(), set, format)
		if err != nil {
			return err
		}
		out = cmp.Or(out, filepath.Join(setdir.Dir(args[0]), file.Name))
		return c.deliver(cmd.Context(), out, args[0], format, file)
	})
	cmd.Flags().StringVar(&to, "to", "", c.T("flag.to"))
	cmd.Flags().StringVarP(&out, "out", "o", "", c.T("flag.export_out"))
	complete(cmd, "to", formats...)
	return cmd
}

func (c *cli) exportHomework(ctx context.Context, set *game.Set, dir string) error {
	pupils, err := app.SaveHomework(ctx, set, dir, func(warning *msg.Text) { c.warn(warning) })
	if err == nil {
		c.note("homework.written", dir, pupils)
	}
	return err
}

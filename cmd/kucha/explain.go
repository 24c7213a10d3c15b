package main

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"kucha/internal/app"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/output"
	"kucha/output/doc"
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
	formats := []string{"text", "pdf", "svg", "python", "xlsx"}
	cmd := c.command(explainUsage, func(cmd *cobra.Command, args []string) (err error) {
		f.onePosition = cmd.Flags().Changed("at")
		if f.format, err = chooseFormat(f.format, f.out, formats); err != nil {
			return err
		}
		if err := f.check(); err != nil {
			return err
		}
		game, err := c.open(cmd, task, args)
		if err != nil {
			return err
		}
		write, err := explanation(game, f)
		if err != nil {
			return err
		}
		if f.format == "pdf" || f.format == "svg" {
			for _, warning := range game.MissingLetters() {
				c.warn(warning)
			}
		}
		return c.deliver(cmd.Context(), f.out, game.file, f.format, write)
	})
	cmd.Flags().StringVar(&f.format, "format", "", c.T("flag.explain_format"))
	cmd.Flags().StringVarP(&f.out, "out", "o", "", c.T("flag.out_file"))
	cmd.Flags().StringVar(&f.at, "at", "", c.T("flag.at"))
	cmd.Flags().BoolVar(&f.full, "full", false, c.T("flag.full"))
	task = c.addOneTask(cmd)
	complete(cmd, "format", formats...)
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

func (f explainFlags) detail() app.Detail {
	if f.full {
		return app.FullSolution
	}
	return choose.If(f.format == "pdf", app.OnePage, app.ShortSolution)
}

func explanation(game opened, f explainFlags) (writer, error) {
	switch {
	case f.onePosition:
		verdict, err := game.Verdict(f.at, game.lang)
		return render(f.format, verdict), err
	case f.format == "xlsx":
		book, err := game.Spreadsheet(game.lang)
		return func(ctx context.Context, w io.Writer) error { return output.XLSX(ctx, w, book) }, err
	case f.format == "python":
		program, err := game.Program(game.lang)
		return func(_ context.Context, w io.Writer) error {
			_, err := io.WriteString(w, program)
			return err
		}, err
	}
	solution, err := game.Explanation(game.lang, f.detail())
	return render(f.format, solution), err
}

func render(format string, d doc.Document) writer {
	return func(ctx context.Context, w io.Writer) error {
		switch format {
		case "pdf":
			return output.PDF(ctx, w, d)
		case "svg":
			return output.SVG(w, d)
		}
		return output.Text(w, d)
	}
}

package main

import (
	"context"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/output"
)

var readUsage = usage{"read [FILE…]", 0, many, "short.read", "long.read", "example.read"}

// standardInput is the name of a text that is piped in.
const standardInput = "-"

type reading struct {
	batch
	asJSON bool
	dir    string
	// choices settle sentences, and unused are those that have not yet.
	choices, unused []string
}

func (c *cli) readCommand() *cobra.Command {
	r := &reading{batch: batch{cli: c}}
	cmd := c.command(readUsage, func(cmd *cobra.Command, files []string) error {
		if len(files) == 0 {
			files = []string{standardInput}
		}
		r.ctx = cmd.Context()
		r.unused = slices.Clone(r.choices)
		if err := r.run(files, r.file); len(r.unused) == 0 || r.ctx.Err() != nil {
			return err
		}
		return msg.New("settle.unused", msg.Clip(r.unused[0]))
	})
	cmd.Flags().BoolVar(&r.asJSON, "json", false, c.T("flag.json"))
	cmd.Flags().StringVar(&r.dir, "out", "", c.T("flag.read_out"))
	cmd.Flags().StringArrayVar(&r.choices, "settle", nil, c.T("flag.settle"))
	return cmd
}

// file shows the tasks of one file, and saves those that have answers.
func (r *reading) file(name string) error {
	text, err := r.statementText(r.ctx, name)
	if err != nil {
		return err
	}
	found, err := app.ReadStatements(r.ctx, name, text, app.Full, r.choices...)
	if err != nil {
		return err
	}
	r.unused = slices.DeleteFunc(r.unused, func(choice string) bool { return app.Used(choice, found) })
	for _, task := range found {
		if err := r.show(task); err != nil {
			return err
		}
		if task.Solved == nil {
			r.fail(msg.New("read.refused", name, task.Number))
			continue
		}
		if task.Solved.KeyDiffers() {
			r.keyDiffers()
			for _, warning := range task.Solved.WrongKeys() {
				r.warn(warning)
			}
		}
		if r.dir != "" {
			path, err := task.Save(r.ctx, r.dir)
			if err != nil {
				return err
			}
			r.note("cli.wrote", path)
		}
	}
	return nil
}

func (c *cli) statementText(ctx context.Context, name string) (string, error) {
	if name == standardInput {
		if in, isFile := c.in.(*os.File); isFile && isTerminal(in) {
			c.note("read.paste")
		}
		return app.StatementText(ctx, name, c.in)
	}
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	return app.StatementText(ctx, name, file)
}

func (r *reading) show(task app.Reading) error {
	if r.asJSON {
		return r.jsonLine(task.JSON(r.Lang))
	}
	defer r.say("cli.blank")
	return output.Text(r.out, task.Report(r.Lang))
}

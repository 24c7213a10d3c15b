package main

import (
	"errors"

	"github.com/spf13/cobra"

	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/output"
)

var solveUsage = usage{"solve [FILE…]", 0, many, "short.solve", "long.solve", "example.solve"}

func (c *cli) solveCommand() *cobra.Command {
	s := &solving{batch: batch{cli: c}}
	cmd := c.command(solveUsage, func(cmd *cobra.Command, args []string) error {
		files, err := s.flags.sources(cmd, args)
		if err != nil {
			return err
		}
		if s.depth < 2 || s.depth > 50 {
			return msg.At("--depth", msg.New("generate.bound", 2, 50))
		}
		s.ctx = cmd.Context()
		return s.run(files, s.file)
	})
	s.flags = c.addTaskFlags(cmd)
	cmd.Flags().IntVar(&s.depth, "depth", 3, c.T("flag.depth"))
	cmd.Flags().BoolVar(&s.asJSON, "json", false, c.T("flag.json"))
	return cmd
}

type solving struct {
	batch
	flags        *taskFlags
	asJSON       bool
	depth, shown int
}

// file answers the tasks of a file or, given no name, that of the flags.
func (s *solving) file(name string) (refusal error) {
	tasks := []app.Task{s.flags.given()}
	if name != "" {
		tasks, refusal = app.ReadTasks(s.ctx, name, s.warn)
	}
	for _, task := range tasks {
		if s.shown > 0 && !s.asJSON {
			s.say("cli.blank")
		}
		s.shown++
		s.fail(s.solve(task))
	}
	return refusal
}

func (s *solving) solve(task app.Task) error {
	solved, err := app.Solve(task, app.Full)
	if err == nil {
		err = s.show(solved)
	}
	if err != nil {
		return err
	}
	warnings := solved.Warnings()
	for _, warning := range warnings {
		s.warn(warning)
	}
	if solved.KeyDiffers() || errors.Is(errors.Join(warnings...), app.ErrWrongKey) {
		s.keyDiffers()
	}
	return nil
}

func (s *solving) show(solved app.Solved) error {
	if s.asJSON {
		return s.jsonLine(solved.JSON(s.Lang))
	}
	summary, err := solved.Summary(s.depth, s.Lang)
	if err != nil {
		return err
	}
	return output.Text(s.out, summary)
}

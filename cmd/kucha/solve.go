package main

import (
	"context"

	"github.com/spf13/cobra"

	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/output"
)

var solveUsage = usage{"solve [FILE…]", 0, many, "short.solve", "long.solve", "example.solve"}

func (c *cli) solveCommand() *cobra.Command {
	var (
		task   *taskFlags
		asJSON bool
		depth  int
	)
	cmd := c.command(solveUsage, func(cmd *cobra.Command, args []string) error {
		files, err := task.sources(cmd, args)
		if err != nil {
			return err
		}
		if depth < 2 || depth > 50 {
			return msg.At("--depth", msg.New("generate.bound", 2, 50))
		}
		run := &solveRun{cli: c, asJSON: asJSON, depth: depth}
		for _, file := range files {
			solve := func() (bool, error) { run.file(cmd.Context(), task, file); return true, nil }
			if _, err := interruptible(cmd.Context(), solve); err != nil || cmd.Context().Err() != nil {
				return cmd.Context().Err()
			}
		}
		return status(run.worst)
	})
	task = c.addTaskFlags(cmd)
	cmd.Flags().IntVar(&depth, "depth", 3, c.T("flag.depth"))
	cmd.Flags().BoolVar(&asJSON, "json", false, c.T("flag.json"))
	return cmd
}

// interruptible stops waiting for the work at Ctrl-C, which the solver does not watch for.
func interruptible[T any](ctx context.Context, work func() (T, error)) (T, error) {
	var result, none T
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

// solveRun answers one task after another, and goes on past those that it cannot.
type solveRun struct {
	*cli
	asJSON       bool
	depth        int
	shown, worst int
}

// file answers the tasks of a file or, given no name, that of the flags.
func (r *solveRun) file(ctx context.Context, flags *taskFlags, file string) {
	var refusal error
	tasks := []app.Task{flags.given()}
	if file != "" {
		tasks, refusal = app.ReadTasks(ctx, file, r.warn)
	}
	for _, task := range tasks {
		if r.shown++; r.shown > 1 && !r.asJSON {
			r.say("cli.blank")
		}
		differs, err := r.solve(task, r.asJSON, r.depth)
		if r.fail(ctx, err); differs {
			r.worst = max(r.worst, statusDiffers)
		}
	}
	r.fail(ctx, refusal)
}

func (r *solveRun) fail(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil {
		r.complain(err)
		r.worst = statusBadInput
	}
}

func (c *cli) solve(task app.Task, asJSON bool, depth int) (differs bool, err error) {
	solved, err := app.Solve(task, app.Full)
	if err == nil {
		err = c.showSolved(solved, asJSON, depth)
	}
	if err != nil {
		return false, err
	}
	for _, warning := range solved.Warnings() {
		c.warn(warning)
	}
	return solved.KeyDiffers(), nil
}

func (c *cli) showSolved(solved app.Solved, asJSON bool, depth int) error {
	if asJSON {
		line, err := solved.JSON(c.Lang)
		if err == nil {
			_, err = c.out.Write(append(line, '\n'))
		}
		return err
	}
	summary, err := solved.Summary(depth, c.Lang)
	if err != nil {
		return err
	}
	return output.Text(c.out, summary)
}

package main

import "context"

// batch goes through files and their tasks, past those that fail, and ends with the worst status among them.
type batch struct {
	*cli
	ctx   context.Context
	worst status
}

// run stops waiting for a file at Ctrl-C, which the solver does not watch for.
func (b *batch) run(files []string, work func(file string) error) error {
	for _, file := range files {
		done := make(chan error, 1)
		go func() { done <- work(file) }()
		select {
		case err := <-done:
			b.fail(err)
		case <-b.ctx.Done():
		}
		if b.ctx.Err() != nil {
			return b.ctx.Err()
		}
	}
	return b.worst
}

func (b *batch) fail(err error) {
	if err != nil && b.ctx.Err() == nil {
		b.complain(err)
		b.worst = statusBadInput
	}
}

func (b *batch) keyDiffers() { b.worst = max(b.worst, statusDiffers) }

// jsonLine prints the result of a call that makes one.
func (b *batch) jsonLine(line []byte, err error) error {
	if err == nil {
		_, err = b.out.Write(append(line, '\n'))
	}
	return err
}

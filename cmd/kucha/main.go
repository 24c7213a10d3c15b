// Command kucha makes, solves, explains and marks ЕГЭ tasks 19–21.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/inconshreveable/mousetrap"

	"kucha/internal/app"
	"kucha/internal/base/msg"
)

// Exit statuses.
const (
	statusDiffers     = 1
	statusBadInput    = 2
	statusInterrupted = 130
)

// status ends a command that has already said what is wrong.
type status int

func (s status) Error() string { return fmt.Sprint("status ", int(s)) }

// cli is one run of the program.
type cli struct {
	// Lang is the language of help, errors and reports on the terminal.
	msg.Lang
	// langFlag is --lang. Papers follow it alone: a Russian class may have an English laptop.
	langFlag string
	in       io.Reader
	out, err io.Writer
	// warned has the warnings so far: a task is looked over when it is read, and again when it is printed.
	warned msg.Remarks
}

func main() {
	if len(os.Args) > 1 || !mousetrap.StartedByExplorer() {
		os.Exit(run(os.Args[1:]))
	}
	// Double-clicked on Windows: the window closes with the program, so an error must wait to be read.
	if code := run([]string{"serve"}); code != 0 {
		_, _ = fmt.Scanln()
		os.Exit(code)
	}
}

func run(args []string) int {
	ctx, stop := untilStopped()
	defer stop()
	c := &cli{Lang: interfaceLanguage(args), in: os.Stdin, out: os.Stdout, err: os.Stderr}
	root := c.rootCommand()
	root.SetArgs(args)
	err := root.ExecuteContext(ctx)
	var said status
	switch {
	case err == nil:
		return 0
	case errors.As(err, &said):
		return int(said)
	case ctx.Err() != nil:
		c.note("cli.interrupted")
		return statusInterrupted
	}
	c.complain(err)
	if errors.Is(err, app.ErrWrongKey) {
		return statusDiffers
	}
	return statusBadInput
}

// interfaceLanguage is needed before the flags are parsed, since their help is in it.
func interfaceLanguage(args []string) msg.Lang {
	code := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	lang, _ := msg.ParseLang(code[:min(2, len(code))])
	for i, arg := range args {
		value, ok := strings.CutPrefix(arg, "--lang=")
		if arg == "--lang" && i+1 < len(args) {
			value, ok = args[i+1], true
		}
		if chosen, err := msg.ParseLang(value); ok && err == nil {
			lang = chosen
		}
	}
	return lang
}

// paperLang is the language of what is printed for pupils.
func (c *cli) paperLang() msg.Lang {
	if c.langFlag == "" {
		return msg.Russian
	}
	return c.Lang
}

func (c *cli) say(key string, args ...any)  { _, _ = fmt.Fprintln(c.out, c.T(key, args...)) }
func (c *cli) note(key string, args ...any) { _, _ = fmt.Fprintln(c.err, c.T(key, args...)) }
func (c *cli) complain(err error)           { c.note("cli.error", err) }

func (c *cli) warn(err error) {
	known := len(c.warned)
	if c.warned.Note(err); len(c.warned) > known {
		c.note("cli.warning", err)
	}
}

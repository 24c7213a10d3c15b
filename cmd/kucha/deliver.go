package main

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"kucha/internal/app"
	"kucha/internal/base/msg"
)

// chooseFormat takes the flag, or else the extension of --out, or else the first known format.
func chooseFormat(format, out string, known []string) (string, error) {
	if format != "" {
		format, err := app.OneOf(format, known)
		return format, msg.At("--format", err)
	}
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(out), "."))
	format = cmp.Or(map[string]string{"py": "python", "txt": "text"}[extension], extension, known[0])
	if !slices.Contains(known, format) {
		return "", msg.New("cli.unknown_extension", out, known)
	}
	return format, nil
}

// deliver writes a result to standard output, or to a file that is not the input.
func (c *cli) deliver(ctx context.Context, out, input, format string, file app.File) error {
	if out == "" || out == "-" {
		if isTerminal(c.out) && slices.Contains([]string{"pdf", "png", "docx", "xlsx"}, format) {
			return msg.New("cli.binary_to_terminal", format)
		}
		return file.Write(ctx, c.out)
	}
	if err := app.SaveAs(ctx, out, input, file); err != nil {
		return err
	}
	c.note("cli.wrote", out)
	return nil
}

package main

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/answersheet"
	"kucha/internal/school"
	"kucha/output"
	"kucha/templates/report"
)

// sheetFlags say how check and retake read and mark a sheet of answers.
type sheetFlags struct {
	scale             string
	opts              app.Marking
	encoding, attempt string
	columns           []string
}

func (c *cli) addSheetFlags(cmd *cobra.Command, f *sheetFlags) {
	flags := cmd.Flags()
	flags.StringVar(&f.scale, "scale", strings.ReplaceAll(checker.Scale{}.String(), " ", ""), c.T("flag.scale"))
	flags.BoolVar(&f.opts.Checker.AnyOrder, "any-order", false, c.T("flag.any_order"))
	flags.StringVar(&f.attempt, "attempt", string(school.Last), c.T("flag.attempt"))
	flags.BoolVar(&f.opts.Accept, "accept", false, c.T("flag.accept"))
	flags.BoolVar(&f.opts.SameSet, "same-set", false, c.T("flag.same_set"))
	flags.StringArrayVar(&f.columns, "column", nil, c.T("flag.column"))
	flags.StringVar(&f.opts.Worksheet, "sheet", "", c.T("flag.sheet"))
	flags.StringVar(&f.opts.Pupils, "pupils", "", c.T("flag.pupils"))
	flags.StringVar(&f.encoding, "encoding", "", c.T("flag.encoding"))
	complete(cmd, "attempt", string(school.First), string(school.Last), string(school.Best))
	complete(cmd, "pupils", "rows", "columns")
	complete(cmd, "encoding", "utf-8", "windows-1251")
}

func (f *sheetFlags) parse() (err error) {
	if f.opts.Attempt, err = school.ParsePreference(f.attempt); err != nil {
		return msg.At("--attempt", err)
	}
	if f.opts.Checker.Scale, err = checker.ParseScale(f.scale); err != nil {
		return msg.At("--scale", err)
	}
	f.opts.Columns = map[string]string{}
	for _, item := range f.columns {
		what, column, _ := strings.Cut(item, "=")
		if column = strings.TrimSpace(column); column == "" {
			return msg.New("check.bad_column_flag", msg.Clip(item))
		}
		f.opts.Columns[strings.TrimSpace(what)] = column
	}
	return nil
}

// mark writes the review into the folder, if there are photographs.
func (c *cli) mark(
	ctx context.Context, f *sheetFlags, set *game.Set, dir string, paths []string,
) (marked *school.Report, written []string, err error) {
	files, err := app.LoadAnswers(paths, f.encoding)
	if err != nil {
		return nil, nil, err
	}
	spinner := &progress{}
	if slices.ContainsFunc(files, func(file app.Upload) bool { return file.Picture != nil }) {
		spinner = c.newBar(-1, c.T("pile.scanning"))
	}
	marked, err = app.MarkFiles(ctx, set, f.opts, files...)
	if spinner.close(); err != nil {
		return nil, nil, c.showProposal(set, err)
	}
	if c.langFlag != "" {
		marked.Lang = c.Lang
	}
	written, err = app.WriteReview(ctx, marked, dir, files)
	return marked, written, err
}

// showProposal shows a table whose columns cannot be told for sure.
func (c *cli) showProposal(set *game.Set, err error) error {
	proposal, unsure := errors.AsType[*answersheet.Proposal](err)
	if !unsure {
		return err
	}
	c.complain(err)
	shown := report.Proposal(proposal, set.Labels(), flagsOf(proposal.Options), c.Lang)
	return cmp.Or(output.Text(c.err, shown), error(status(statusBadInput)))
}

func flagsOf(opts answersheet.Options) string {
	var flags []string
	if opts.Worksheet != "" {
		flags = append(flags, "--sheet", quoted(opts.Worksheet))
	}
	if opts.Pupils != "" {
		flags = append(flags, "--pupils", opts.Pupils)
	}
	for _, what := range slices.Sorted(maps.Keys(opts.Columns)) {
		flags = append(flags, "--column", quoted(what+"="+opts.Columns[what]))
	}
	return strings.Join(flags, " ")
}

// quoted keeps a user's text one argument, and no more than text, when it is pasted into a shell.
// Double quotes are the only ones that Windows knows, so they are used wherever they are enough.
func quoted(text string) string {
	switch {
	case strings.ContainsAny(text, "\"$`!%\\"):
		return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	case strings.ContainsAny(text, " '&|;<>()#~^{},*?[]@"):
		return `"` + text + `"`
	}
	return text
}

func (c *cli) showWarnings(marked *school.Report) {
	const most = 50
	for _, warning := range marked.Warnings[max(0, len(marked.Warnings)-most):] {
		c.note("cli.warning", plaintext.Tidy(c.Show(warning)))
	}
}

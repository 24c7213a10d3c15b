package main

import (
	"context"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/mattn/go-colorable"
	"github.com/spf13/cobra"

	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/base/ranges"
	"kucha/internal/base/span"
	"kucha/internal/kind"
	"kucha/output"
	"kucha/solver"
	"kucha/solver/rules"
	"kucha/templates/solution"
)

func parseArea(text string) ([]span.Span, error) {
	if text == "" {
		return nil, nil
	}
	var area []span.Span
	for _, named := range ranges.List(text) {
		r, err := rules.ParseBounds(named.Name, named.Range)
		if err != nil {
			return nil, err
		}
		if r.Lo == -span.Inf {
			r.Lo = min(0, r.Hi)
		}
		area = append(area, r)
	}
	return area, nil
}

func parseDepth(text string) (rules.Rank, error) {
	switch k, err := strconv.Atoi(text); {
	case text == "":
		return 0, nil
	case text == "all":
		return solver.AnyDepth, nil
	case err == nil && k >= 1 && k <= rules.MaxDepth:
		return rules.L(k), nil
	}
	return 0, msg.At("--depth", msg.New("generate.bound", 1, rules.MaxDepth))
}

var layerName = regexp.MustCompile(`\b[WL]\d+\b`)

// tinted colours the layers' names for a terminal.
func tinted(text string) string {
	return layerName.ReplaceAllStringFunc(text, func(name string) string {
		colour := map[string]string{"W1": "32", "W2": "36", "L1": "97;41", "L2": "30;43"}[name]
		if colour == "" && name[0] == 'L' {
			colour = "97;44"
		}
		return "\x1b[" + colour + "m" + name + "\x1b[0m"
	})
}

var mapUsage = usage{"map FILE", 0, 1, "short.map", "long.map", "example.map"}

func (c *cli) mapCommand() *cobra.Command {
	var (
		task                     *oneTask
		format, out, area, depth string
	)
	formats := []string{"text", "svg", "png"}
	cmd := c.command(mapUsage, func(cmd *cobra.Command, args []string) error {
		format, err := chooseFormat(format, out, formats)
		if err != nil {
			return err
		}
		var part kind.Area
		if part.Depth, err = parseDepth(depth); err != nil {
			return err
		}
		if part.Ranges, err = parseArea(area); err != nil {
			return msg.At("--area", err)
		}
		game, err := c.open(cmd, task, args)
		if err != nil {
			return err
		}
		picture, err := game.Picture(part, game.lang)
		if err != nil {
			return err
		}
		if format == "text" && picture.Alt == nil {
			return msg.New("map.not_for_terminal")
		}
		write := func(_ context.Context, w io.Writer) error { return draw(w, picture, format) }
		return c.deliver(cmd.Context(), out, game.file, format, app.File{Write: write})
	})
	cmd.Flags().StringVar(&area, "area", "", c.T("flag.area"))
	cmd.Flags().StringVar(&depth, "depth", "", c.T("flag.map_depth"))
	cmd.Flags().StringVar(&format, "format", "", c.T("flag.map_format"))
	cmd.Flags().StringVarP(&out, "out", "o", "", c.T("flag.out_file"))
	task = c.addOneTask(cmd)
	complete(cmd, "format", formats...)
	return cmd
}

func draw(w io.Writer, picture app.Picture, format string) error {
	switch format {
	case "svg":
		return output.FigureSVG(w, solution.Captioned(picture.Figure, picture.Caption))
	case "png":
		return output.FigurePNG(w, solution.Captioned(picture.Figure, picture.Caption))
	}
	text := strings.Join(picture.Alt, "\n")
	if isTerminal(w) && os.Getenv("NO_COLOR") == "" {
		// A Windows console prints the codes of colours as text, unless they are translated for it.
		text, w = tinted(text), colorable.NewColorable(w.(*os.File))
	}
	_, err := io.WriteString(w, text+"\n\n"+picture.Caption+"\n")
	return err
}

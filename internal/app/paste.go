package app

import (
	"context"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/intake/document"
	"kucha/internal/intake/reader"
	"kucha/internal/kind"
	"kucha/templates/reading"
)

// PastedText is what a teacher typed, followed by the text of the file that they chose, if any.
func PastedText(ctx context.Context, typed string, file Upload) (string, error) {
	if file.Name != "" {
		text, err := document.Text(ctx, file.Name, file.Data)
		if err != nil {
			return "", msg.At(file.Name, err)
		}
		typed += "\n\n" + text
	}
	switch text := strings.TrimSpace(lineEnds.Replace(typed)); {
	case text == "":
		return "", msg.New("paste.empty")
	case len(text) > reader.MaxText:
		return "", msg.New("read.too_long", reader.MaxText>>20)
	default:
		return text, nil
	}
}

// lineEnds are made as a text box makes them, so that a text that comes back from one is the same text.
var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Piece is a marked stretch of a statement's text.
type Piece = reading.Piece

// Pieces is the statement's own text, with each phrase and each fault marked.
func (r Reading) Pieces(lang msg.Lang) []Piece { return reading.Pieces(r.Source, r.Statement, lang) }

// Reasons say why the task has no answers.
func (r Reading) Reasons() []*msg.Text { return reading.Reasons(r.Statement) }

// Plain is what was understood, without the statement's words and printed answers.
func (r Reading) Plain() game.Task { return kind.Bare(r.Task) }

// Retold is a solved task as a variant that Kucha words itself.
func (r Reading) Retold() *game.Variant {
	return game.Game{Task: r.Plain(), Answers: r.Solved.Answers}.Alone()
}

package game

import (
	"bytes"
	"errors"
	"slices"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
)

const maxFileKB = 64

// Parse reads the TOML of a task file. It checks keys and types; the solver checks their meaning.
func Parse(data []byte) (Task, error) {
	if len(data) > maxFileKB<<10 {
		return Task{}, msg.New("task.too_big", maxFileKB)
	}
	text, ok := plaintext.Decode(data, plaintext.UTF8)
	if !ok {
		return Task{}, msg.New("task.encoding")
	}
	text = bytes.ReplaceAll(text, []byte("\u00a0"), []byte(" ")) // pasted from a web page, and invisible
	var root map[string]any
	if err := toml.Unmarshal(text, &root); err != nil {
		return Task{}, syntaxError(text, err)
	}
	return decodeTask(root, writtenKeys(text))
}

func syntaxError(text []byte, err error) error {
	var located *toml.DecodeError
	if !errors.As(err, &located) {
		return msg.New("task.toml", msg.Clip(err.Error()))
	}
	row, column := located.Position()
	var line []byte
	if lines := bytes.Split(text, []byte("\n")); row >= 1 && row <= len(lines) {
		line = bytes.TrimSpace(lines[row-1])
	}
	cure := "task.cure_quotes"
	switch {
	case bytes.ContainsAny(line, "«»“”„"):
		cure = "task.cure_straight"
	case bytes.Contains([]byte(err.Error()), []byte("already")):
		cure = "task.cure_twice"
	}
	return msg.New("task.syntax", row, column, msg.Clip(string(line)), msg.New(cure))
}

// writtenKeys lists the paths of a valid document's keys in the order written,
// which a map forgets and "the first unknown" depends on.
func writtenKeys(text []byte) (paths []string) {
	var record func(prefix string, node *unstable.Node) string
	record = func(path string, node *unstable.Node) string {
		for keys := node.Key(); keys.Next(); {
			path = joinPath(path, string(keys.Node().Data))
		}
		paths = append(paths, path)
		if node.Kind == unstable.KeyValue && node.Value().Kind == unstable.InlineTable {
			for children := node.Value().Children(); children.Next(); {
				if child := children.Node(); child.Kind == unstable.KeyValue {
					record(path, child)
				}
			}
		}
		return path
	}
	var parser unstable.Parser
	parser.Reset(text)
	for section := ""; parser.NextExpression(); {
		if node := parser.Expression(); node.Kind == unstable.KeyValue {
			record(section, node)
		} else {
			section = record("", node)
		}
	}
	return slices.Clip(paths)
}

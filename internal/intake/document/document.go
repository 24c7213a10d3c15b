// Package document takes the text out of a file of statements: plain text, HTML, a Word document or a PDF.
//
// What has no plain spelling, such as a picture or an exponent, leaves a [sign] that no sentence of the reader's
// grammar has. So its sentence stays unread, and is not read without it.
package document

import (
	"bytes"
	"context"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/document/docx"
	"kucha/internal/intake/document/html"
	"kucha/internal/intake/document/pdf"
	"kucha/internal/intake/document/sign"
	"kucha/internal/intake/ooxml"
)

// MaxFile is the size of the largest file that is read, in bytes.
const MaxFile = 20 << 20

var images = []string{"\x89PNG", "\xFF\xD8\xFF", "GIF8", "II*\x00", "MM\x00*", "RIFF", "AT&TFORM"}

var imageExtensions = []string{".png", ".jpg", ".jpeg", ".bmp", ".heic", ".webp", ".djvu"}

type format uint8

const (
	plain format = iota
	portable
	word
)

// Text gives the text of a file.
func Text(ctx context.Context, name string, data []byte) (string, error) {
	switch format, err := formatOf(name, data); {
	case err != nil:
		return "", err
	case format == portable:
		return tidied(pdf.Text(ctx, data, aboutGame))
	case format == word:
		return tidied(docx.Text(data, embedded))
	}
	if text, ok := shown(data); ok {
		return text, nil
	}
	return "", msg.New("read.not_text")
}

// shown gives the text of a plain text file, or of a page of HTML.
func shown(data []byte) (string, bool) {
	text, ok := decode(html.Unpacked(data))
	if !ok || !html.Is(text) {
		return text, ok
	}
	text, err := html.Text(text)
	return text, err == nil
}

// embedded gives the text of a file that a Word document holds whole.
func embedded(data []byte) (string, bool) {
	if format, err := formatOf("", data); err != nil || format != plain {
		return "", false
	}
	return shown(data)
}

// Plain gives the text of a file, if it is a plain text file and no page of HTML.
func Plain(name string, data []byte) (text string, ok bool) {
	if format, err := formatOf(name, data); err != nil || format != plain {
		return "", false
	}
	text, ok = decode(html.Unpacked(data))
	return text, ok && !html.Is(text)
}

// formatOf goes by the content. The name only helps to word a refusal.
func formatOf(name string, data []byte) (_ format, refusal error) {
	begins := func(signature string) bool { return bytes.HasPrefix(data, []byte(signature)) }
	switch extension := strings.ToLower(filepath.Ext(name)); {
	case len(data) > MaxFile:
		refusal = msg.New("document.too_big", MaxFile>>20)
	case begins(ooxml.Zipped):
		return word, nil
	case isPDF(data):
		return portable, nil
	case begins(ooxml.Compound) && extension == ".docx":
		refusal = msg.New("document.locked_or_old")
	case begins(ooxml.Compound), begins(`{\rtf`):
		refusal = msg.New("document.old_format")
	case slices.ContainsFunc(images, begins), slices.Contains(imageExtensions, extension):
		refusal = msg.New("document.image")
	case extension == ".docx", extension == ".pdf":
		refusal = msg.New("document.damaged")
	}
	return plain, refusal
}

// isPDF allows for the stray bytes that some sites send before a PDF's header.
func isPDF(data []byte) bool { return bytes.Contains(data[:min(len(data), 1024)], []byte("%PDF-")) }

// gameStems are those of which a page must have one to tell a game or ask about it.
var gameStems = []string{"игрок", "играю", "игра ", "игры", "игре", "ыигр", "оигр", "куч", "камн", "побед", "побежд"}

// aboutGame reports whether a page speaks of a game, or the page before broke off in the middle of one.
func aboutGame(before, text string) bool {
	before = strings.ToLower(before)
	text = before[max(0, strings.LastIndex(before, "\nответ:")):] + strings.ToLower(text)
	return slices.ContainsFunc(gameStems, func(stem string) bool { return strings.Contains(text, stem) })
}

// answerBoxes matches the empty boxes that are drawn for a pupil's answer.
var answerBoxes = regexp.MustCompile(`(?m)(Ответ:)([\t _]*` + sign.Picture + `)+[\t .]*$`)

// tidied refuses a document that has only pictures, and drops the only pictures that are known to say nothing.
func tidied(text string, err error) (string, error) {
	if err == nil && !sign.HasWords(text) {
		return "", msg.New("document.scan")
	}
	return answerBoxes.ReplaceAllString(text, "$1"), err
}

// decode takes UTF-8, UTF-16 with a byte order mark, or Windows-1251.
func decode(data []byte) (text string, ok bool) {
	if utf8.Valid(data) && !slices.Contains(data, 0) {
		return string(data), true
	}
	// A wrong guess is safe: it gives no Russian words, and so no task.
	decoded, ok := plaintext.Decode(data, charmap.Windows1251)
	return string(decoded), ok
}

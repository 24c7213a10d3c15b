package chat

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strings"

	"golang.org/x/net/html"
)

var pageOpening = regexp.MustCompile(`(?i)^\s*<(!doctype html|html|head|body|div)\b`)

// shown is the text that an exported chat shows. Exports keep a hashtag apart from the rest of its line.
func shown(data []byte) (text string, exported bool) {
	switch {
	case json.Valid(data):
		var out strings.Builder
		writeJSON(&out, json.NewDecoder(bytes.NewReader(data)), "")
		return out.String(), true
	case pageOpening.Match(data):
		return ofPage(data), true
	}
	return string(data), false
}

// writeJSON writes the strings of the next value, a row for each, but the pieces of a "text" side by side.
// Telegram repeats those under "text_entities", with a "type" and an "href" for each.
func writeJSON(out *strings.Builder, d *json.Decoder, within string) {
	token, _ := d.Token() // the data is valid
	switch token {
	case json.Delim('['):
		for d.More() {
			writeJSON(out, d, within)
		}
		_, _ = d.Token()
	case json.Delim('{'):
		for d.More() {
			switch key, _ := d.Token(); {
			case key == "text_entities", within == "text" && key != "text":
				_ = d.Decode(&json.RawMessage{})
			case within == "text":
				writeJSON(out, d, within)
			default:
				writeJSON(out, d, key.(string))
				out.WriteByte('\n')
			}
		}
		_, _ = d.Token()
	}
	if text, ok := token.(string); ok {
		out.WriteString(text)
	}
}

var inline = regexp.MustCompile(`^(a|b|i|u|s|em|strong|span|code|font|wbr)$`)

func ofPage(data []byte) string {
	var out strings.Builder
	page := html.NewTokenizer(bytes.NewReader(data))
	for kind := page.Next(); kind != html.ErrorToken; kind = page.Next() {
		if kind == html.TextToken {
			out.Write(bytes.ReplaceAll(page.Text(), []byte("\n"), []byte(" ")))
		} else if name, _ := page.TagName(); !inline.Match(name) {
			out.WriteByte('\n')
			if kind == html.StartTagToken && string(name) == "blockquote" {
				out.WriteByte('>')
			}
		}
	}
	return out.String()
}

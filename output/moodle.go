package output

import (
	"context"
	"fmt"
	"io"
	"strings"

	"kucha/output/doc"
)

// moodleName is a name on one line. Moodle strips anything like a tag from names, so angle brackets become look-alikes.
func moodleName(name string) string {
	return strings.NewReplacer("<", "‹", ">", "›").Replace(strings.Join(strings.Fields(printable(name)), " "))
}

// categoryPath nests categories. A slash within a name is doubled, and set off from the separator.
func categoryPath(names []string) string {
	path := "$course$/top"
	for _, name := range names {
		name = strings.ReplaceAll(moodleName(name), "/", "//")
		if strings.HasPrefix(name, "/") || strings.HasSuffix(name, "/") {
			name = " " + name + " "
		}
		path += "/" + name
	}
	return path
}

// stampHTML says which variant a question is. Moodle's Responses report has a question's text, but not its name.
func stampHTML(q doc.Quiz, name string) string {
	if q.Origin == "" {
		return ""
	}
	return "<p>" + tagged("small", name+" · "+q.Origin) + "</p>"
}

func partHTML(p doc.Part) string {
	html := tagged("h4", p.Label) + HTML(p.Blocks, false)
	if p.Hint != "" {
		html += "<p>" + tagged("small", p.Hint) + "</p>"
	}
	return html
}

// Moodle writes Moodle XML: a cloze question for each item, with its solution as the general feedback.
// The escaping follows what Moodle reads in question/format.php and its cloze and short-answer question types.
func Moodle(ctx context.Context, w io.Writer, q doc.Quiz) error {
	// In a cloze question any braces could open a field.
	inert := strings.NewReplacer("{", "&#123;", "}", "&#125;").Replace
	// The HTML has every > of the text escaped, so it cannot close a CDATA section.
	field := func(tag, html string) string {
		return fmt.Sprintf("    <%s format=\"html\"><text><![CDATA[%s]]></text></%[1]s>\n", tag, html)
	}
	category := func(names []string) string {
		path := escape(categoryPath(names))
		return "  <question type=\"category\">\n    <category><text>" + path + "</text></category>\n  </question>\n"
	}
	const head = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n"
	return writeItems(ctx, w, q, head, "</quiz>\n", category, func(item doc.Item) string {
		text := inert(stampHTML(q, item.Name) + HTML(item.Rules, false))
		for _, p := range item.Parts {
			// One box for a list: two would give part credit, and NUMERICAL reads "32 63" as 3263.
			box := "{1:SHORTANSWER:=" + strings.Join(spellings(p), "~=") + "}"
			if numeric(p) {
				box = "{1:NUMERICAL:=" + exactNumbers(p, "~=") + "}"
			}
			text += inert(HTML(p.Rules, false) + partHTML(p))
			text += "<p>" + escape(q.Lang.T("sheet.answer")) + " " + box + "</p>"
		}
		return "  <question type=\"cloze\">\n    <name><text>" + escape(moodleName(item.Name)) + "</text></name>\n" +
			field("questiontext", text) + field("generalfeedback", HTML(item.Solution, false)) +
			"    <penalty>0</penalty>\n    <hidden>0</hidden>\n  </question>\n"
	})
}

// GIFT writes Moodle's text format. It reads one answer a question, so each part repeats the rules.
func GIFT(ctx context.Context, w io.Writer, q doc.Quiz) error {
	quote := strings.NewReplacer(
		`\`, `\\`, "~", `\~`, "=", `\=`, "#", `\#`, "{", `\{`, "}", `\}`, ":", `\:`, "\n", `\n`,
	).Replace
	// Moodle does not unescape a category, so the signs that it could misread there become look-alikes.
	plain := strings.NewReplacer(`\`, "∖", "{", "(", "}", ")").Replace
	category := func(names []string) string { return "$CATEGORY: " + plain(categoryPath(names)) + "\n\n" }
	return writeItems(ctx, w, q, "", "", category, func(item doc.Item) (text string) {
		rules, solution := HTML(item.Rules, false), quote(HTML(item.Solution, false))
		for _, p := range item.Parts {
			answer := "=" + strings.Join(spellings(p), " =")
			if numeric(p) && p.Others != nil {
				answer = "#=" + exactNumbers(p, " =")
			} else if numeric(p) {
				answer = "#" + exactNumbers(p, "")
			}
			if p.Rules != nil {
				rules = HTML(p.Rules, false)
			}
			name := q.Lang.T("quiz.part_name", item.Name, p.Label)
			question := stampHTML(q, name) + rules + partHTML(p)
			text += fmt.Sprintf("::%s::[html]%s{%s####%s}\n\n", quote(moodleName(name)), quote(question), answer, solution)
		}
		return text
	})
}

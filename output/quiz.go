package output

import (
	"context"
	"io"
	"slices"

	"kucha/internal/base/parallel"
	"kucha/output/doc"
)

// writeItems renders a quiz's items on all cores and writes them in order,
// between a head and a tail. Heading is called when the category changes.
func writeItems(
	ctx context.Context, w io.Writer, q doc.Quiz,
	head, tail string, heading func([]string) string, render func(doc.Item) string,
) error {
	if _, err := io.WriteString(w, head); err != nil {
		return err
	}
	type rendered struct {
		text     string
		category []string
	}
	produce := func(i int) (rendered, error) {
		item, err := q.Item(i)
		return rendered{render(item), item.Category}, err
	}
	var current []string
	if err := parallel.InOrder(ctx, q.Items, produce, func(r rendered) error {
		if !slices.Equal(r.category, current) {
			current, r.text = r.category, heading(r.category)+r.text
		}
		_, err := io.WriteString(w, r.text)
		return err
	}); err != nil {
		return err
	}
	_, err := io.WriteString(w, tail)
	return err
}

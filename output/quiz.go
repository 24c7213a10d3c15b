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
	const batch = 64
	if _, err := io.WriteString(w, head); err != nil {
		return err
	}
	var current []string
	for first := 0; first < q.Items; first += batch {
		texts := make([]string, min(batch, q.Items-first))
		categories := make([][]string, len(texts))
		err := parallel.For(ctx, len(texts), func(i int) error {
			item, err := q.Item(first + i)
			texts[i], categories[i] = render(item), item.Category
			return err
		})
		for i := 0; i < len(texts) && err == nil; i++ {
			if !slices.Equal(categories[i], current) {
				current, texts[i] = categories[i], heading(categories[i])+texts[i]
			}
			_, err = io.WriteString(w, texts[i])
		}
		if err != nil {
			return err
		}
	}
	_, err := io.WriteString(w, tail)
	return err
}

func numeric(p doc.Part) bool { return p.Numbers && len(p.Values) == 1 && p.Fuller == nil }

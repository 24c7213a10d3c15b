package explain

import (
	"slices"

	"kucha/internal/kind/piles/strategy"
	"kucha/internal/kind/piles/wording"
	"kucha/output/doc"
	"kucha/output/typeset"
	"kucha/solver/rules"
)

// A tree is drawn left to right, an end to a row, in millimetres and points.
const (
	treeRow    = 4.3
	treeEdge   = 8.0
	treeText   = 8.0
	partLeaves = 18
)

// parts cuts a tall tree into trees that share its trunk.
func parts(n *strategy.Node) (out []*strategy.Node) {
	if n.Leaves() <= partLeaves {
		return []*strategy.Node{n}
	}
	for _, child := range n.Children {
		for _, piece := range parts(child) {
			last := len(out) - 1
			if last >= 0 && child == piece && out[last].Leaves()+piece.Leaves() <= partLeaves {
				out[last].Children = append(out[last].Children, piece)
				continue
			}
			trunk := *n
			trunk.Children = []*strategy.Node{piece}
			out = append(out, &trunk)
		}
	}
	return out
}

type treeDrawing struct {
	*wording.Words
	doc.Figure
	root          *strategy.Node
	lefts, widths []float64 // by column
}

// treeFigure draws a strategy whose first move is made in the given turn.
func (x *Explainer) treeFigure(root *strategy.Node, first wording.Turn) doc.Figure {
	d := &treeDrawing{Words: x.Words, root: root}
	d.measure(root, 0)
	for column, width := range d.widths {
		d.lefts = append(d.lefts, d.Width+0.3)
		if column > 0 {
			name := x.Player(first + wording.Turn(column-1))
			d.Add(doc.Label(d.Width+0.3+width/2, 1.6, name, treeText, doc.Italic))
		}
		d.Width += width + treeEdge
	}
	d.Width, d.Height = d.Width-treeEdge+0.6, 3.6
	d.node(root, 0)
	d.Alt = append([]string{x.Place(root.To.Piles)}, d.outline(root, first, "")...)
	return d.Figure
}

// label names a position, with its layer wherever the next move does not make that plain.
func (d *treeDrawing) label(n *strategy.Node) string {
	text := d.Place(n.To.Piles)
	if n != d.root && (n.Rank > rules.W(1) || n.Rank == rules.W(1) && slices.Contains(d.root.Children, n)) {
		text += " " + n.Rank.String()
	}
	if n.Continued {
		text += " …"
	}
	return text
}

func (d *treeDrawing) measure(n *strategy.Node, column int) {
	if column == len(d.widths) {
		d.widths = append(d.widths, 7.5)
	}
	d.widths[column] = max(d.widths[column], typeset.Width(d.label(n), treeText, doc.Bold)+1.6)
	for _, child := range n.Children {
		d.measure(child, column+1)
	}
}

// node draws a subtree below what is drawn so far, and returns the height of its root.
func (d *treeDrawing) node(n *strategy.Node, column int) (y float64) {
	left, right := d.lefts[column], d.lefts[column]+d.widths[column]
	stroke := 0.15
	if n.Rank.Wins() {
		stroke = 0.5
	}
	var top, bottom float64
	for i, child := range n.Children {
		bottom = d.node(child, column+1)
		if i == 0 {
			top = bottom
		}
		d.Add(doc.Line(right+1.5, bottom, right+treeEdge, bottom, stroke),
			doc.Text(right+treeEdge/2+0.7, bottom-0.7, d.Sign(child.Ply), 6.5, doc.Regular, doc.Centre))
	}
	fill, ink, face := doc.White, doc.Black, doc.Regular
	if len(n.Children) > 0 {
		y = (top + bottom) / 2
		d.Add(doc.Line(right, y, right+1.5, y, stroke), doc.Line(right+1.5, top, right+1.5, bottom, stroke))
	} else {
		y, d.Height = d.Height+treeRow/2, d.Height+treeRow
		if !n.Continued {
			fill, ink, face = doc.RGB(0x222222), doc.White, doc.Bold
		}
	}
	d.Add(doc.Rect(left, y-1.8, right-left, 3.6, fill, 0.15))
	d.Add(doc.Label((left+right)/2, y, d.label(n), treeText, face).In(ink))
	return y
}

// outline is the tree in characters.
func (d *treeDrawing) outline(n *strategy.Node, t wording.Turn, indent string) (lines []string) {
	for i, child := range n.Children {
		branch, stem := "├─ ", "│  "
		if i == len(n.Children)-1 {
			branch, stem = "└─ ", "   "
		}
		line := indent + branch + doc.Sentences(d.Player(t)+":", d.Sign(child.Ply), "→", d.label(child))
		if len(child.Children) == 0 && !child.Continued {
			line += " — " + d.About("tree.won", t+1+wording.Turn(child.Rank%2))
		}
		lines = append(append(lines, line), d.outline(child, t+1, indent+stem)...)
	}
	return lines
}

package picture

import (
	"strconv"

	"kucha/internal/base/choose"
	"kucha/internal/kind/circle/games"
	"kucha/internal/kind/circle/proof"
	"kucha/output/doc"
	"kucha/output/typeset"
)

// Tree says how to draw a game tree.
type Tree struct {
	// Given is how many moves belong to the start.
	Given int
	// Letters and Names give each outcome in short and in full. Without them, the nodes are left to be labelled.
	Letters, Names map[games.Outcome]string
	// Continued marks a node whose branches are in a figure of their own.
	Continued string
}

// The most that one figure holds.
const mostLeaves, mostLevels = 8, 5

var outcomeFills = map[games.Outcome]doc.Colour{
	games.Win: goodFill, games.Draw: shadeFill, games.Loss: doc.RGB(0x9E1B25),
}

// Figures draws a tree, root at the top. What does not fit in one figure follows in others.
func (t Tree) Figures(root *proof.Node) (figures []doc.Figure) {
	for queue := []*proof.Node{root}; len(queue) > 0; queue = queue[1:] {
		s := t.newSheet(queue[0])
		s.place(queue[0], 0, "")
		figures, queue = append(figures, s.Figure), append(queue, s.cut...)
	}
	return figures
}

// sheet is one figure of a tree.
type sheet struct {
	Tree
	doc.Figure
	root *proof.Node
	// open holds the nodes whose children are drawn here, and cut lists those whose children are not.
	open map[*proof.Node]bool
	cut  []*proof.Node
	// A node has a column's width and a board's height; leaves counts the columns used so far.
	column, side, boardHeight float64
	leaves                    int
}

// The heights of the parts of a level: the lines from the parent, the move's name, and the label under the board.
const linesHeight, nameHeight, labelHeight = 4, 3.6, 4.6

func (t Tree) newSheet(root *proof.Node) *sheet {
	s := &sheet{Tree: t, root: root, open: map[*proof.Node]bool{}}
	leaves, level := 1, []*proof.Node{root}
	for depth := 1; depth < mostLevels; depth++ {
		var next []*proof.Node
		for _, n := range level {
			if more := len(n.Children) - 1; more >= 0 && (n == root || more == 0 || leaves+more <= mostLeaves) {
				s.open[n], leaves, next = true, leaves+more, append(next, n.Children...)
			}
		}
		level = next
	}
	s.column = min(25, max(16, typeset.LineWidth/float64(leaves)))
	s.side = min(19, s.column-3)
	s.Width, s.boardHeight = s.column*float64(leaves), s.board(root).Height
	return s
}

func (s *sheet) board(n *proof.Node) doc.Figure {
	return Draw(View{Position: n.Position, Given: s.Given, Side: s.side, Small: true}).Figure
}

// place draws a node over its branches, and gives the middle of its top.
func (s *sheet) place(n *proof.Node, top float64, indent string) point {
	line := len(s.Alt)
	s.Alt = append(s.Alt, "")
	bottom, x := top+s.boardHeight+labelHeight+1, (float64(s.leaves)+0.5)*s.column
	var children []point
	if s.open[n] {
		for _, child := range n.Children {
			children = append(children, s.place(child, bottom+linesHeight+nameHeight, indent+"  "))
		}
		x = between(children[0], children[len(children)-1]).x
	} else {
		s.leaves++
	}
	for i, child := range children {
		fork := bottom + linesHeight/2
		s.Add(doc.Line(x, bottom, x, fork, 0.2), doc.Line(min(x, child.x), fork, max(x, child.x), fork, 0.2))
		s.Add(doc.Line(child.x, fork, child.x, child.y-nameHeight, 0.2))
		s.Add(doc.Label(child.x, child.y-nameHeight/2, n.Write(n.Children[i].Move()), 8, doc.Regular))
	}
	s.node(n, point{x, top})
	s.Alt[line] = indent + doc.Sentences("("+strconv.Itoa(n.Number)+")", s.moveTo(n), s.Names[n.Outcome])
	if !s.open[n] && n.Children != nil {
		s.cut, s.Alt[line] = append(s.cut, n), s.Alt[line]+", "+s.Continued
		s.Add(doc.Label(x, bottom+2, s.Continued, 8, doc.Italic))
		bottom += 4
	}
	s.Height = max(s.Height, bottom+1)
	return point{x, top}
}

func (s *sheet) moveTo(n *proof.Node) string {
	if n == s.root {
		return ""
	}
	return n.Write(n.Move())
}

// node is a small board over a strip with its number and its label.
func (s *sheet) node(n *proof.Node, top point) {
	board := s.board(n)
	width := max(board.Width+1, 12)
	left, strip := top.x-width/2, top.y+s.boardHeight+1
	s.Add(doc.Rect(left, top.y, width, s.boardHeight+1, 0, 0.2).In(doc.Grey))
	for _, shape := range board.Shapes {
		s.Add(shape.Moved(top.x-board.Width/2, top.y+0.5, 1))
	}
	fill, ink := doc.Colour(0), doc.Black
	if s.Letters != nil {
		fill, ink = outcomeFills[n.Outcome], choose.If(n.Outcome == games.Loss, doc.White, doc.Black)
	}
	baseline := strip + labelHeight - 1.2
	s.Add(
		doc.Rect(left, strip, width, labelHeight, fill, 0.2).In(doc.Grey),
		doc.Text(left+1, baseline, strconv.Itoa(n.Number), 8, doc.Regular, doc.Left).In(ink),
		doc.Text(left+width-1.2, baseline, s.Letters[n.Outcome], 9, doc.Bold, doc.Right).In(ink),
	)
}

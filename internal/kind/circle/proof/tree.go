package proof

import (
	"slices"

	"kucha/internal/kind/circle/games"
)

// Node is a position of a game tree. Of moves that mirror each other, the tree has one.
type Node struct {
	games.Position
	Children []*Node
	// Outcome is for the player to move.
	Outcome games.Outcome
	// Height is the longest way down to a leaf, and Number the node's place in the order of labelling, from 1.
	Height, Number int
}

// Move is the move that led to a node other than the root.
func (n *Node) Move() games.Move { return n.Played[len(n.Played)-1] }

// Leaves counts the ends of the branches.
func (n *Node) Leaves() (count int) {
	for _, child := range n.Children {
		count += child.Leaves()
	}
	return max(1, count)
}

// Nodes lists a tree in the order of labelling: the leaves, then what leads only to them, and so on.
func (n *Node) Nodes() []*Node {
	var nodes []*Node
	for _, child := range n.Children {
		nodes = append(nodes, child.Nodes()...)
	}
	nodes = append(nodes, n)
	slices.SortStableFunc(nodes, func(a, b *Node) int { return a.Height - b.Height })
	return nodes
}

// Losing lists the nodes in which the player to move loses, in the order of labelling.
func (n *Node) Losing() []*Node {
	return slices.DeleteFunc(n.Nodes(), func(node *Node) bool { return node.Outcome != games.Loss })
}

// Distinct lists a position's moves, leaving out the mirror images of earlier ones.
func Distinct(p games.Position) (moves []games.Move) {
	symmetries := slices.DeleteFunc(p.Symmetries(), func(s games.Symmetry) bool { return !p.Keeps(s) })
	seen := map[games.Move]bool{}
	var see func(games.Move)
	see = func(m games.Move) {
		if !seen[m] {
			seen[m] = true
			for _, s := range symmetries {
				see(s.Image(m))
			}
		}
	}
	for _, m := range p.Legal() {
		if !seen[m] {
			moves = append(moves, m)
			see(m)
		}
	}
	return moves
}

// Whole is the labelled tree of all the games from a position; nil if it has more than so many nodes.
func Whole(p games.Position, most int) *Node { return Tree(p, most, Distinct) }

// Tree is Whole with only some branches. Its labels still come from the leaves, so it checks whatever chose them.
func Tree(p games.Position, most int, branches func(games.Position) []games.Move) *Node {
	if _, continuous := p.Rules.(games.Coins); continuous || !games.Drawable(p.Rules) {
		return nil
	}
	root := grow(p, new(most-1), branches)
	if root != nil {
		for i, n := range root.Nodes() {
			n.Number = i + 1
		}
	}
	return root
}

// grow takes the nodes that it makes out of the room that is left.
func grow(p games.Position, room *int, branches func(games.Position) []games.Move) *Node {
	moves := branches(p)
	if *room -= len(moves); *room < 0 {
		return nil
	}
	if len(moves) == 0 {
		return &Node{Position: p, Outcome: p.Ending()}
	}
	n := &Node{Position: p, Outcome: games.Loss}
	for _, m := range moves {
		child := grow(p.After(m), room, branches)
		if child == nil {
			return nil
		}
		n.Children = append(n.Children, child)
		n.Outcome, n.Height = max(n.Outcome, -child.Outcome), max(n.Height, child.Height+1)
	}
	return n
}

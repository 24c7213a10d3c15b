// Package strategy turns the solver's ranks into games and game trees.
package strategy

import (
	"slices"

	"kucha/internal/base/choose"
	"kucha/solver"
	"kucha/solver/rules"
)

// Node is a position of a strategy, with the move that led to it.
type Node struct {
	rules.Ply
	Rank rules.Rank
	// Children holds one move of the winner's, or every move of the loser's.
	Children []*Node
	// Continued marks a losing position that the next trees take further.
	Continued bool
}

// Leaves counts the tree's ends.
func (n *Node) Leaves() int {
	total := 0
	for _, child := range n.Children {
		total += child.Leaves()
	}
	return max(1, total)
}

// The most moves and ends that are drawn as one tree, and the most ends in a chain of small ones.
const (
	wholeMoves    = 7
	wholeLeaves   = 70
	chainedLeaves = 160
)

type builder struct {
	solver *solver.Solver
	depth  rules.Rank
	leaves int
	// err is the first search that failed. Growth then stops, as if every game had ended.
	err error
}

// Trees gives the winner's strategy from a position that is decided within the
// depth. Where one tree would be too large it gives a small tree for each
// losing position on the way, and says whether those reach the end of the game.
func Trees(s *solver.Solver, from rules.Pos, depth rules.Rank) (trees []*Node, complete bool, err error) {
	root := Node{Ply: rules.Ply{To: from}}
	if root.Rank, err = s.Rank(from, depth); err != nil || root.Rank == rules.Undecided {
		return nil, false, err
	}
	b := builder{solver: s, depth: depth}
	if whole := root; b.grow(&whole, wholeMoves) && b.leaves <= wholeLeaves {
		return []*Node{&whole}, true, b.err
	}
	b.leaves = 0
	queued := map[rules.Pos]bool{}
	for queue := []Node{root}; len(queue) > 0; queue = queue[1:] {
		tree := queue[0]
		b.grow(&tree, 2+int(1-tree.Rank%2))
		if b.leaves > chainedLeaves {
			return trees, false, b.err
		}
		trees = append(trees, &tree)
		for _, end := range tree.Unfinished(nil) {
			if !queued[end.To] {
				queued[end.To] = true
				queue = append(queue, Node{Ply: rules.Ply{To: end.To}, Rank: end.Rank})
			}
		}
		slices.SortStableFunc(queue[1:], func(x, y Node) int { return int(y.Rank - x.Rank) })
	}
	return trees, true, b.err
}

// Small is the winner's strategy in a tree that is taken in at a glance: whole, or else cut after the winner's
// first reply. It is nil if even that is too large, or if the position is not decided within the depth.
func Small(s *solver.Solver, from rules.Pos, depth rules.Rank) (*Node, error) {
	const most, leaves = 4, 8
	rank, err := s.Rank(from, depth)
	if err != nil || rank == rules.Undecided {
		return nil, err
	}
	for _, moves := range []int{most, 2 + int(1-rank%2)} {
		b, tree := builder{solver: s, depth: depth}, &Node{Ply: rules.Ply{To: from}, Rank: rank}
		if whole := b.grow(tree, moves); b.err != nil || b.leaves <= leaves && (whole || moves < most) {
			return tree, b.err
		}
	}
	return nil, nil
}

// Unfinished adds the tree's Continued ends to a list.
func (n *Node) Unfinished(found []*Node) []*Node {
	if n.Continued {
		return append(found, n)
	}
	for _, child := range n.Children {
		found = child.Unfinished(found)
	}
	return found
}

// grow extends a node by so many moves, and reports whether that reached the end of every game.
func (b *builder) grow(n *Node, moves int) (finished bool) {
	choices := b.choices(n.To, n.Rank)
	n.Continued = len(choices) > 0 && (moves == 0 || b.leaves > chainedLeaves)
	if len(choices) == 0 || n.Continued {
		b.leaves++
		return !n.Continued
	}
	if n.Rank.Wins() {
		choices = []solver.Choice{solver.Best(choices)}
	}
	finished = true
	for _, c := range choices {
		child := &Node{Ply: c.Ply, Rank: c.Rank}
		n.Children = append(n.Children, child)
		finished = b.grow(child, moves-1) && finished
	}
	return finished
}

func (b *builder) choices(p rules.Pos, rank rules.Rank) (choices []solver.Choice) {
	if b.err == nil {
		choices, b.err = b.solver.Choices(p, choose.If(b.depth == solver.AnyDepth, b.depth, rank))
	}
	return choices
}

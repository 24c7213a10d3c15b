package grammar

import (
	"fmt"
	"slices"
	"strings"
)

// Node is a tagged run of tokens. It remembers which of its children have been taken, so that a reader
// can prove that it has given a meaning to all that was matched. A nil node has no children.
type Node struct {
	Tag      string
	From, To int
	kids     []*Node
	taken    bool
}

// Take gives the first child not yet taken that has one of the tags, or any tag if none is named. It may be nil.
func (n *Node) Take(tags ...string) *Node {
	if n == nil {
		return nil
	}
	for _, kid := range n.kids {
		if !kid.taken && (len(tags) == 0 || slices.Contains(tags, kid.Tag)) {
			kid.taken = true
			return kid
		}
	}
	return nil
}

// TakeAll is Take for as long as there is a child to take.
func (n *Node) TakeAll(tags ...string) (kids []*Node) {
	for kid := n.Take(tags...); kid != nil; kid = n.Take(tags...) {
		kids = append(kids, kid)
	}
	return kids
}

// Flag takes one child with the tag, and reports whether there was one.
func (n *Node) Flag(tag string) bool { return n.Take(tag) != nil }

// Flags takes every child with one of the tags, and reports whether there were any.
func (n *Node) Flags(tags ...string) bool { return len(n.TakeAll(tags...)) > 0 }

// Has reports whether there is a node with one of the tags at any depth. It takes nothing.
func (n *Node) Has(tags ...string) bool {
	return n != nil && slices.ContainsFunc(n.kids, func(kid *Node) bool {
		return slices.Contains(tags, kid.Tag) || kid.Has(tags...)
	})
}

// Own reports whether a child has the tag. It takes nothing.
func (n *Node) Own(tag string) bool {
	return n != nil && slices.ContainsFunc(n.kids, func(kid *Node) bool { return kid.Tag == tag })
}

// Is reports whether there is a node, and it has one of the tags.
func (n *Node) Is(tags ...string) bool { return n != nil && slices.Contains(tags, n.Tag) }

// Skip takes the children that have one of the tags, or any tag if none is named, and all that is below them.
func (n *Node) Skip(tags ...string) {
	for _, kid := range n.TakeAll(tags...) {
		kid.Skip()
	}
}

// Spent reports whether all that is below the node has been taken.
func (n *Node) Spent() bool {
	return !slices.ContainsFunc(n.kids, func(kid *Node) bool { return !kid.taken || !kid.Spent() })
}

// String shows the tags of the tree.
func (n *Node) String() string {
	if len(n.kids) == 0 {
		return n.Tag
	}
	return n.Tag + "(" + strings.Trim(fmt.Sprint(n.kids), "[]") + ")"
}

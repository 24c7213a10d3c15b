package chat

import (
	"regexp"

	"github.com/agnivade/levenshtein"

	"kucha/game"
)

const (
	// codeReach is how far from its tag a code may end, in bytes.
	codeReach = 100
	// mostSlips leaves a spoilt code nearer to its own paper's than a classmate's is.
	mostSlips = 2
	// mostCompared bounds the papers among which the nearest code is sought.
	mostCompared = 1000
)

var symbols = regexp.MustCompile(`[\pL\d]+`)

// head is the beginning of a line, where its code is.
func (l Line) head() string { return l.text[:min(len(l.text), codeReach)] }

// SetCode is the folded beginning of the line's code, which names its set whatever the rest is.
func (l Line) SetCode() string {
	const length = 6
	code := game.FoldCode(l.head())
	return code[:min(len(code), length)]
}

// paper finds the line's paper, and where its code ends. A code may have gaps, so each further word is tried.
func (r *Reader) paper(l Line) (v *game.Variant, end int) {
	head, code := l.head(), ""
	for {
		word := symbols.FindStringIndex(head[end:])
		if word == nil {
			return nil, 0
		}
		code, end = code+game.FoldCode(head[end:][word[0]:word[1]]), end+word[1]
		if v := r.papers[code]; v != nil {
			return v, end
		}
	}
}

// Knows reports whether the line has the code of one of the set's papers.
func (r *Reader) Knows(l Line) bool {
	v, _ := r.paper(l)
	return v != nil
}

// nearest is the one paper whose code is a slip or two from a spoilt one, or nil.
func (r *Reader) nearest(spoilt string) (near *game.Variant) {
	if len(r.papers) > mostCompared {
		return nil
	}
	spoilt, least := game.FoldCode(spoilt), mostSlips+1
	for code, v := range r.papers {
		if slips := levenshtein.ComputeDistance(code, spoilt); slips < least {
			near, least = v, slips
		} else if slips == least && v != near {
			near = nil
		}
	}
	return near
}

// isOfAnotherSet reports whether a code is well formed, and too far from the set's to be a slip.
func (r *Reader) isOfAnotherSet(code string) bool {
	own, other := game.FoldCode(r.set.Code), game.FoldCode(code)
	return opening.MatchString(code) && levenshtein.ComputeDistance(own, other[:min(len(own), len(other))]) > mostSlips
}

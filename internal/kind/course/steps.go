package course

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/solver"
	"kucha/solver/rules"
)

// A stored sheet opens only if it has the steps that this file gives. To ask otherwise, add a sheet.

// step is a question that comes before the exam's own.
type step struct {
	game.Question
	// layer is the one whose starts are asked for. A step without one is a drill, and all drills come first.
	layer rules.Rank
	// stage and advice are those of its kind.Form, and common marks an answer that is the same for all.
	stage, advice string
	common        bool
	// ask and brief are the keys of the question, which may name a start: from. Without them piles words it.
	ask, brief string
	from       int64
	// why explains the answer to a drill.
	why func(*tutor) string
	// gap finds the number that the sheet's program leaves out.
	gap *regexp.Regexp
}

// layerWords are the keys of what is said of a layer: its definition, and how to find it.
var layerWords = map[rules.Rank]struct{ meaning, advice string }{
	rules.W(1): {"course.is_w1", "course.find_w1"},
	rules.L(1): {"course.is_l1", "course.find_l1"},
	rules.W(2): {"course.is_w2", "course.find_w2"},
	rules.L(2): {"course.is_l2", "course.find_l2"},
}

// layers are in the order in which they are found.
var layers = []rules.Rank{rules.W(1), rules.L(1), rules.W(2), rules.L(2)}

func stepsOf(sheet string, g *rules.Game) (steps []step, err error) {
	if sheet == staged {
		for _, rank := range layers {
			steps = append(steps, layerStep(g, rank))
		}
		return steps, nil
	}
	t := newTutor(g, solver.Full, msg.English)
	hasAll := t.hasAllLayers()
	switch {
	case t.err != nil:
		return nil, t.err
	case sheet == gaps && isUsual(g) && len(t.layer(rules.W(2))) > 0 && len(t.layer(rules.L(2))) > 0:
		steps = programSteps(t)
	case sheet == gaps:
		return nil, msg.New("course.needs_program")
	case g.Piles == 1 && isUsual(g) && hasAll:
		steps = sampleSteps(t)
	default:
		return nil, msg.New("course.needs_one_pile")
	}
	return steps, t.err
}

// HasAllLayers reports whether each of the four layers has a start.
func HasAllLayers(g *rules.Game, effort solver.Effort) bool {
	return g.Starts.Axis >= 0 && newTutor(g, effort, msg.English).hasAllLayers()
}

func (t *tutor) hasAllLayers() bool {
	return !slices.ContainsFunc(layers, func(rank rules.Rank) bool { return len(t.layer(rank)) == 0 })
}

// isUsual reports whether the definitions of the memo hold as they stand: the last move wins, and no move is banned.
func isUsual(g *rules.Game) bool { return g.Normal() && !rules.Remembers(g) && g.Direction() != 0 }

func layerStep(g *rules.Game, rank rules.Rank) step {
	s := step{Question: game.Question{Find: rules.All, Where: rank.String()}, layer: rank, stage: rank.String()}
	if isUsual(g) {
		s.ask, s.advice = "course.ask_layer", layerWords[rank].advice
	}
	return s
}

// sampleSteps ask for the moves from one position, and then about a few numbers at an edge of each layer.
func sampleSteps(t *tutor) []step {
	const sampled = 5
	from := t.doubtful()
	steps := []step{{
		Question: t.successors(from, "True"), stage: "moves", from: from,
		ask: "course.ask_moves", brief: "course.brief_moves", advice: "course.advice_moves",
		why: func(t *tutor) string { return t.T("course.why_moves", t.signedMoves(t.at(from))) },
	}}
	starts := t.g.Starts.Ranges[0]
	for _, rank := range layers {
		edge := t.edge(rank)
		lo := max(starts.Lo, edge-1-(edge+int64(rank))%(sampled-2))
		s := layerStep(t.g, rank)
		s.ask, s.Vary = "course.ask_sample", unknown("S", lo, min(starts.Hi, lo+sampled-1))
		steps = append(steps, s)
	}
	return steps
}

// lasts holds if K is the number of moves, of both players, that the game takes.
const lasts = "K == 1 and W1 or K == 2 and L1 or K == 3 and W2 or K == 4 and L2"

// programSteps are the gaps of the program, and then two calls to trace.
func programSteps(t *tutor) []step {
	length := func(from int64, of string) game.Question {
		return game.Question{Find: rules.Min, Where: lasts, Of: of, Start: t.fixed(from), Vary: unknown("K", 1, 4)}
	}
	gap := func(q game.Question, pattern, ask, advice string) step {
		return step{
			Question: q, gap: regexp.MustCompile(pattern), common: q.Where == lasts,
			ask: ask, brief: "course.brief_gap", advice: advice, why: func(t *tutor) string { return t.T(advice) },
		}
	}
	won, lost, traced := t.edge(rules.W(2)), t.edge(rules.L(2)), t.doubtful()
	timed := cmp.Or(t.edge(layers[traced%int64(len(layers))]), won)
	return []step{
		gap(t.threshold(), `[<>]= (\d+):`, "course.gap_end", "course.why_end"),
		gap(length(lost, "K % 2"), `return m % 2 == (\d)`, "course.gap_winner", "course.why_winner"),
		gap(t.factor(), `(?:\*|//) (\d+)`, "course.gap_factor", "course.why_factor"),
		gap(length(won, "K % 2"), `if m % 2 == (\d)`, "course.gap_any", "course.why_any"),
		gap(length(won, ""), `(?s)^.*?\) and f\([^)]*(\d)\)`, "course.gap_20", "course.why_20"),
		gap(length(lost, "K - 2"), `(?s)^.*not f\([^)]*(\d)\) and f\(`, "course.gap_21", "course.why_21"),
		{
			Question: t.successors(traced, "W1"), from: traced,
			ask: "course.ask_trace", brief: "course.brief_trace", advice: "course.advice_trace",
			why: func(t *tutor) string { return t.allMoves(t.at(traced), rules.W(1)) + " " + t.T("course.advice_trace") },
		},
		{
			Question: length(timed, ""), from: timed, common: true,
			ask: "course.ask_length", brief: "course.brief_length", advice: "course.advice_length",
			why: func(t *tutor) string { return t.reason(t.at(timed)) + " " + t.T("course.advice_length") },
		},
	}
}

func unknown(name string, lo, hi int64) []game.Unknown {
	return []game.Unknown{{Name: name, Range: rules.FormatRange(span.Span{Lo: lo, Hi: hi}, false)}}
}

// fixed writes the start at one value of S.
func (t *tutor) fixed(value int64) string {
	piles := make([]string, t.g.Piles)
	for i := range piles {
		piles[i] = fmt.Sprint(t.g.Starts.Base[i])
	}
	piles[t.g.Starts.Axis] = fmt.Sprint(value)
	return strings.Join(piles, ", ")
}

// total is the formula of all the stones.
func (t *tutor) total() string { return strings.Join(rules.PileNames[:t.g.Piles], " + ") }

// successors asks how many stones there may be after a move to a position that meets a condition.
func (t *tutor) successors(from int64, where string) game.Question {
	var most int64
	for _, c := range t.choices(t.at(from)) {
		most = max(most, c.To.Piles[0]+c.To.Piles[1]+c.To.Piles[2])
	}
	return game.Question{
		Find: rules.All, Where: fmt.Sprintf("some(%s == K and %s)", t.total(), where),
		Start: t.fixed(from), Vary: unknown("K", 0, 2*most),
	}
}

// threshold asks for the first total past those at which the game goes on.
func (t *tutor) threshold() game.Question {
	if t.grows() {
		return game.Question{Find: rules.Max, Where: "True", Of: t.total() + " + 1"}
	}
	return game.Question{Find: rules.Min, Where: "True", Of: t.total() + " - 1"}
}

// factor asks by how much a pile is multiplied or divided. The pile is too large for another move to do the same.
func (t *tutor) factor() game.Question {
	const divisible, largest = 232_792_560, 20 // by every number up to the largest
	from, sign := int64(divisible), "//"
	if t.grows() {
		from, sign = t.g.Starts.Ranges[0].Hi, "*"
	}
	return game.Question{
		Find: rules.Min, Where: fmt.Sprintf("some(%s == %d %s K)", rules.PileNames[t.g.Starts.Axis], from, sign),
		Start: t.fixed(from), Vary: unknown("K", 2, largest),
	}
}

// fills reports whether a program has a gap, with this answer in every place of it.
func fills(gap *regexp.Regexp, program string, answer []int64) bool {
	places := gap.FindAllStringSubmatch(program, -1)
	return places != nil && !slices.ContainsFunc(places, func(p []string) bool { return p[1] != msg.Join(answer, " ") })
}

// gapName is a letter, since a number in a gap would look like its answer.
func gapName(step int) string { return string(rune('A' + step)) }

// withGaps leaves the steps' numbers out of a program.
func withGaps(program string, steps []step) string {
	for i, s := range steps {
		if s.gap == nil {
			continue
		}
		for _, place := range slices.Backward(s.gap.FindAllStringSubmatchIndex(program, -1)) {
			program = program[:place[2]] + "__" + gapName(i) + "__" + program[place[3]:]
		}
	}
	return program
}

package explain_test

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/internal/kind/piles/derive"
	"kucha/internal/kind/piles/explain"
	"kucha/internal/kind/piles/wording"
	"kucha/internal/testing/testdocs"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
)

// reader takes a solution's English sentences at their word, and asks the solver whether they are true.
type reader struct {
	*testing.T
	*wording.Words
	solver *solver.Solver
	starts *rules.Starts
	// layer is the one being found, as "W2", or empty for an unlucky move.
	layer    string
	sentence string
	read     map[string]int
	deepest  rules.Rank
	ranks    map[rules.Pos]string
	parsed   map[string]ast.Expr
}

var (
	number     = regexp.MustCompile(`\d+`)
	layerName  = regexp.MustCompile(`^[WL]\d`)
	factor     = regexp.MustCompile(`(\d+)S`)
	comparison = regexp.MustCompile(` [≤≥<>=] `)
	valueList  = regexp.MustCompile(`^(?:(.*) is one of |(S) = |the values |)((?:\d+(?:–\d+| and above)?(?:, )?)+)$`)
	goSigns    = strings.NewReplacer("−", "-", "·", "*", "//", "/")
)

func (r *reader) want(ok bool, s int64) {
	if !ok {
		r.Fatalf("%s\nis false at %d: %s", kit.Must(r.Game().Task.MarshalJSON())(r), s, r.sentence)
	}
}

// evaluate works out a side of an inequality.
func (r *reader) evaluate(text string, s int64) int64 {
	if r.parsed[text] == nil {
		r.parsed[text] = kit.Must(parser.ParseExpr(goSigns.Replace(factor.ReplaceAllString(text, "($1*S)"))))(r)
	}
	return valueOf(r.parsed[text], s)
}

func valueOf(e ast.Expr, s int64) int64 {
	switch e := e.(type) {
	case *ast.BasicLit:
		n, _ := strconv.ParseInt(e.Value, 10, 64)
		return n
	case *ast.ParenExpr:
		return valueOf(e.X, s)
	case *ast.UnaryExpr:
		return -valueOf(e.X, s)
	case *ast.CallExpr:
		args := lists.Map(e.Args, func(arg ast.Expr) int64 { return valueOf(arg, s) })
		return map[string]int64{"min": slices.Min(args), "max": slices.Max(args)}[fmt.Sprint(e.Fun)]
	case *ast.BinaryExpr:
		x, y := valueOf(e.X, s), valueOf(e.Y, s)
		if e.Op == token.QUO {
			return span.FloorDiv(x, y)
		}
		return map[token.Token]int64{token.ADD: x + y, token.SUB: x - y, token.MUL: x * y}[e.Op]
	}
	return s
}

// holds reads a condition on S.
func (r *reader) holds(text string, s int64) bool {
	if first, rest, found := strings.Cut(text, " or "); found {
		return r.holds(first, s) || r.holds(rest, s)
	}
	if list := valueList.FindStringSubmatch(text); list != nil {
		subject := cmp.Or(list[1], "S")
		return slices.ContainsFunc(strings.Split(list[3], ", "), func(item string) bool {
			ends := number.FindAllString(item, 2)
			value := r.evaluate(subject, s)
			return value >= r.evaluate(ends[0], s) &&
				(strings.HasSuffix(item, "above") || value <= r.evaluate(ends[len(ends)-1], s))
		})
	}
	if first, rest, found := strings.Cut(text, " and "); found {
		return r.holds(first, s) && r.holds(rest, s)
	}
	if text == "any S" || text == "none" || strings.HasPrefix(text, "there is no") {
		return text == "any S"
	}
	sides := comparison.Split(text, -1)
	for i, sign := range comparison.FindAllString(text, -1) {
		order := cmp.Compare(r.evaluate(sides[i], s), r.evaluate(sides[i+1], s))
		if !strings.ContainsAny(sign, []string{"<≤", "≤=≥", "≥>"}[order+1]) {
			return false
		}
	}
	return len(sides) > 1
}

// place puts a value into a position such as "(17, 2S)".
func (r *reader) place(text string, s int64) string {
	if r.Game().Piles == 1 {
		return doc.Number(r.evaluate(text, s))
	}
	piles := strings.Split(text[1:len(text)-1], ", ")
	sizes := lists.Map(piles, func(pile string) int64 { return r.evaluate(pile, s) })
	return "(" + strings.Join(doc.Numbers(sizes), ", ") + ")"
}

func (r *reader) rank(p rules.Pos) string {
	if r.ranks[p] == "" {
		r.ranks[p] = kit.Must(r.solver.Rank(p, r.deepest))(r).String()
	}
	return r.ranks[p]
}

func (r *reader) over(p rules.Pos) bool {
	return kit.Must(rules.IsOver(r.Game(), p, rules.PositionMeter()))(r)
}

func (r *reader) moves(p rules.Pos) []rules.Ply {
	return kit.Must(rules.LegalMoves(r.Game(), p, rules.PositionMeter()))(r)
}

// reached lists the layers to which lead the moves of this sign and to this place, either of which may be empty.
func (r *reader) reached(p rules.Pos, sign, place string, s int64) (layers []string) {
	for _, ply := range r.moves(p) {
		if (sign == "" || r.Sign(ply) == sign) && (place == "" || r.Place(ply.To.Piles) == r.place(place, s)) {
			layers = append(layers, r.rank(ply.To))
		}
	}
	return layers
}

// claim is a kind of sentence, with its truth at one unfinished start.
type claim struct {
	name, pattern string
	isTrue        func(r *reader, said []string, p rules.Pos, s int64) bool
}

const aMove = `the (?:move(?: ([^t ]\S*))?|pass)(?: to (\([^:]*?\)))?`

var claims = []claim{
	{"layer", `The layer (\w+)(?:: (.*?)\.| is empty)`, func(r *reader, said []string, p rules.Pos, s int64) bool {
		return (said[2] != "" && r.holds(said[2], s)) == (r.rank(p) == said[1])
	}},
	{"strongest", `strongest move, (\S+?)(?: in .*?)?: (.*?)(?:, so (.*?))?\. `,
		func(r *reader, said []string, p rules.Pos, s int64) bool {
			wins := r.rank(p) == "W1"
			return r.holds(said[2], s) == wins && (said[3] == "" || r.holds(said[3], s) == wins) &&
				slices.Contains(r.reached(p, said[1], "", s), "L0") == wins
		}},
	{"weakest", `falls short: (.*?)\. .* weakest move, (\S+?)(?: in .*?)?, .* from (.*) by his strongest: (.*?)\. `,
		func(r *reader, said []string, p rules.Pos, s int64) bool {
			loses := r.rank(p) == "L1"
			return r.holds(said[1], s) == (r.rank(p) != "W1") && (r.holds(said[1], s) && r.holds(said[4], s)) == loses &&
				(!loses || slices.Contains(r.reached(p, said[2], said[3], s), "W1"))
		}},
	{"quickest", `like this\. Petya .*?: (.*?), so (.*?)\.(?: Any other .* needs (.*?)\.)?$`,
		func(r *reader, said []string, p rules.Pos, s int64) bool {
			gifts := len(lists.Filter(r.reached(p, "", "", s), func(layer string) bool { return layer == "W1" }))
			ends := r.holds(said[1], s)
			return ends == r.holds(said[2], s) && (ends == (gifts > 0) || ends && r.rank(p) == "W1") &&
				(said[3] == "" || gifts < 2 || r.holds(said[3], s))
		}},
	{"move", `^` + aMove + `: (.*?)(?:, but after .* already (.*?))?` +
		`(?:, so (.*?)|, no solution)(?:; but .* at (.*))?[;.]$`,
		func(r *reader, said []string, p rules.Pos, s int64) bool {
			solved := said[5] != "" && r.holds(said[5], s)
			if solved != (r.holds(said[3], s) && (said[4] == "" || r.holds(said[4], s))) {
				return false
			}
			into := map[string]string{"": "W1", "W1": "L0", "W2": "L1", "W3": "L2"}[r.layer]
			return into == "" || said[1] == "" || slices.Contains(r.reached(p, said[1], said[2], s), into) ==
				(solved && (said[6] == "" || !r.holds(said[6], s))) || r.ambiguous(p, said[1], said[2], s)
		}},
	{"sieve", `with one: ` + aMove + ` .*? only if (.*?)(?:;.*?)?\.(?: Outside .*? candidates (.*?)\.)?`,
		func(r *reader, said []string, p rules.Pos, s int64) bool {
			made := said[1] != "" && r.reached(p, said[1], said[2], s) != nil
			return r.rank(p) != r.layer || said[4] != "" && r.holds(said[4], s) && (!made || r.holds(said[3], s))
		}},
	{"weak in a row", `to (\([^:]*?\)): (.*?), but after the weak move to (.*?) already (.*?), so S = (\d+)[;.]`,
		func(r *reader, said []string, _ rules.Pos, _ int64) bool {
			s := r.evaluate(said[5], 0)
			return r.isWeakest(r.position(r.place(said[1], s)), said[2], said[3], said[4], s)
		}},
	{"taken", `[:;] ([^:;]*?) is in (\w+)`, func(r *reader, said []string, p rules.Pos, s int64) bool {
		return !r.holds(said[1], s) || r.rank(p) == said[2]
	}},
	{"no move", `[:;] at ([^:;]*?) no move leads to (\w+)`, func(r *reader, said []string, p rules.Pos, s int64) bool {
		return !r.holds(said[1], s) || !slices.Contains(r.reached(p, "", "", s), said[2])
	}},
	{"escape", `[:;] at ([^:;]*?\d) ` + aMove + ` does not lead to ([^;.]*)`,
		func(r *reader, said []string, p rules.Pos, s int64) bool {
			escapes := func(layer string) bool { return !strings.Contains(said[4], layer) }
			return !r.holds(said[1], s) || slices.ContainsFunc(r.reached(p, said[2], said[3], s), escapes)
		}},
	{"play", `From (\(.*?\)|\d+) (?:Vanya wins|Petya moves to (\(.*?\)|\d+)[^.]*?, (?:which is in (\w+)|and Vanya))`,
		func(r *reader, said []string, p rules.Pos, s int64) bool {
			if r.Place(p.Piles) != said[1] {
				return true
			}
			if said[2] == "" {
				return strings.HasPrefix(r.rank(p), "L")
			}
			reached := r.reached(p, "", said[2], s)
			return slices.Contains(reached, said[3]) || said[3] == "" && slices.Contains(reached, "W1")
		}},
	{"loose end", `(?:^|example, )(\(.*?\)): (.*), but after the weak move to (.*) already (.*)[;.]$`,
		func(r *reader, said []string, _ rules.Pos, s int64) bool {
			end := r.position(said[1])
			return r.rank(end) == "L1" && r.holds(said[2], s) && r.holds(said[4], s) &&
				r.isWeakest(end, said[2], said[3], said[4], s)
		}},
}

func (r *reader) position(place string) (p rules.Pos) {
	for i, pile := range number.FindAllString(place, -1) {
		p.Piles[i] = r.evaluate(pile, 0)
	}
	return p
}

// isWeakest holds a test of L1 to the letter, where the end is a sum: its first inequality is that of the move that
// goes furthest, and its second that of the furthest reply to the move that leaves the least.
func (r *reader) isWeakest(from rules.Pos, short, weak, enough string, s int64) bool {
	if !r.Game().End.SumOfAll(r.Game().Piles) || rules.Remembers(r.Game()) {
		return r.reached(from, "", weak, s) != nil
	}
	sign := int64(r.Game().Direction())
	furthest := func(p rules.Pos) int64 {
		if r.over(p) {
			return span.Inf
		}
		total := func(m rules.Ply) int64 { return sign * (m.To.Piles[0] + m.To.Piles[1] + m.To.Piles[2]) }
		return slices.Max(lists.Map(r.moves(p), total))
	}
	side := func(inequality string) int64 { return sign * r.evaluate(comparison.Split(inequality, 2)[0], s) }
	least := slices.Min(lists.Map(r.moves(from), func(m rules.Ply) int64 { return furthest(m.To) }))
	return r.reached(from, "", weak, s) != nil && side(short) == furthest(from) &&
		side(enough) == least && furthest(r.position(r.place(weak, s))) == least
}

// ambiguous reports that a sign and a place do not tell one move from another.
func (r *reader) ambiguous(p rules.Pos, sign, place string, s int64) bool {
	return len(r.reached(p, sign, place, s)) > 1
}

var patterns = lists.Map(claims, func(c claim) *regexp.Regexp { return regexp.MustCompile(c.pattern) })

// check tries a sentence on both sides of every number that it names, where a mistake would show.
func (r *reader) check(sentence string) {
	r.sentence = sentence
	var values []int64
	for _, text := range number.FindAllString(sentence, -1) {
		n, _ := strconv.ParseInt(text, 10, 64)
		values = append(values, n-1, n, n+1)
	}
	slices.Sort(values)
	values = lists.Filter(slices.Compact(values), r.starts.Ranges[0].Has)
	for i, c := range claims {
		for _, said := range patterns[i].FindAllStringSubmatch(sentence, -1) {
			r.read[c.name]++
			for _, s := range values {
				p := kit.Must(rules.StartAt(r.starts, rules.Values{s}))(r)
				r.want(r.over(p) || c.isTrue(r, said, p, s), s)
			}
		}
	}
}

var treeLine = regexp.MustCompile(
	`^(.*?)[├└]─ \w+: (?:(\S+) )?→ (\(.*?\)|\S+)(?: ([WL]\d+))?( …)?(?: — (\w+) has won)?$`)

// tree checks that each move is legal, each layer and each end true, and that no move of the loser's is missing.
func (r *reader) tree(from rules.Pos, lines []string, depth int, unlucky bool) {
	shown := map[rules.Pos]bool{}
	for i, line := range lines {
		said := treeLine.FindStringSubmatch(line)
		if len([]rune(said[1])) < 3*depth {
			break
		} else if len([]rune(said[1])) > 3*depth {
			continue
		}
		r.sentence = line
		at := slices.IndexFunc(r.moves(from), func(ply rules.Ply) bool {
			return r.Sign(ply) == said[2] && r.Place(ply.To.Piles) == said[3]
		})
		r.want(at >= 0, 0)
		to := r.moves(from)[at].To
		shown[to] = true
		r.want((said[4] == "" || said[4] == r.rank(to)) && r.over(to) == (said[6] != ""), 0)
		if said[6] != "" {
			r.want((said[6] == r.Player(wording.Turn(depth))) == (r.rank(to) == "L0"), 0)
		} else if said[5] == "" {
			r.tree(to, lines[i+1:], depth+1, false)
		}
	}
	if !unlucky && !r.over(from) && strings.HasPrefix(r.rank(from), "L") {
		r.want(lists.All(r.moves(from), func(ply rules.Ply) bool { return shown[ply.To] }), 0)
	}
	r.read["tree"]++
}

func (r *reader) figure(f doc.Figure, q *rules.Question) {
	if len(f.Alt) < 2 || !treeLine.MatchString(f.Alt[1]) {
		return
	}
	s := kit.Must(strconv.ParseInt(number.FindAllString(f.Alt[0], -1)[q.Starts.Axis], 10, 64))(r)
	r.tree(kit.Must(rules.StartAt(q.Starts, rules.Values{s}))(r), f.Alt[1:], 0, q.Cond.IsBlunder())
}

var equatedRange = regexp.MustCompile(`= (\d+, )*\d+–|(\dS|S [+−] \d+|// \d+) = \d+, \d`)

// follow reads one task's short solution, and counts the claims of each kind.
func follow(t *testing.T, task game.Task, read map[string]int) {
	g := kit.Must(rules.Compile(task))(t)
	s, words := solver.New(g, solver.Full), wording.New(g, wording.Voice{}, msg.English)
	key, err := s.Key()
	if err != nil {
		return
	}
	short := explain.New(words, s).Short(key)
	text := testdocs.Text(t, short)
	if found := equatedRange.FindString(text); found != "" || !strings.Contains(text, "print(") {
		t.Errorf("the solution has no program, or has %q:\n%s", found, text)
	}
	inS := func(q *rules.Question) bool {
		return q.Starts.Axis >= 0 && q.Starts.Names[0] == "S" && !q.Cond.Unbounded()
	}
	if derive.Of(g) == nil || !lists.All(g.Questions, inS) {
		return
	}
	r, question := &reader{T: t, Words: words, solver: s, read: read, deepest: rules.L(2)}, -1
	r.ranks, r.parsed = map[rules.Pos]string{}, map[string]ast.Expr{}
	for _, q := range g.Questions {
		r.deepest = max(r.deepest, q.Cond.Reach())
	}
	for _, block := range short {
		switch b := block.(type) {
		case doc.Heading:
			question++
			r.starts = g.Questions[question].Starts
		case doc.Paragraph:
			if strings.HasPrefix(b.Lead, "Task") {
				question++
				r.starts = g.Questions[question].Starts
			} else if b.Lead != "" {
				r.layer = layerName.FindString(b.Lead)
			}
			if question >= 0 {
				r.check(b.Text)
			}
		case doc.List:
			for _, item := range b {
				r.check(item)
			}
		case doc.Figures:
			for _, f := range b {
				r.figure(f, g.Questions[question])
			}
		}
	}
}

func TestEverySentenceIsTrue(t *testing.T) {
	t.Parallel()
	var tasks []game.Task
	for _, named := range kit.Published(t, "*") {
		if named.Game == "" {
			tasks = append(tasks, named.Task)
		}
	}
	for family, count := range map[string]int{"two-piles": 20, "exam": 20, "all": 42} {
		for _, v := range testsets.Generated(t, family, count, 22).Variants {
			tasks = append(tasks, v.Games[0].Task)
		}
	}
	for _, v := range testsets.Generated(t, "", 30, 11).Variants {
		tasks = append(tasks, v.Games[0].Task)
	}
	read := map[string]int{}
	for _, task := range tasks {
		follow(t, task, read)
	}
	for _, c := range append(claims, claim{name: "tree"}) {
		if read[c.name] < 30 {
			t.Errorf("only %d sentences of the kind %q were read", read[c.name], c.name)
		}
	}
	t.Log(len(tasks), read)
}

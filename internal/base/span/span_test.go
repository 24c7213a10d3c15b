package span

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func randomSpan(r *rand.Rand) Span {
	lo := r.Int64N(41) - 20
	return Span{lo, lo + r.Int64N(6)}
}

func TestArithmeticCoversEveryResult(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		s, u := randomSpan(r), randomSpan(r)
		x, y := s.Lo+r.Int64N(s.Len()), u.Lo+r.Int64N(u.Len())
		if r.IntN(3) == 0 {
			s.Hi, x = Inf, x+r.Int64N(1e12)
		}
		if r.IntN(3) == 0 {
			u.Hi, y = Inf, y+r.Int64N(1e5)
		}
		covered := s.Add(u).Has(x+y) && s.Mul(u).Has(x*y) && s.Neg().Has(-x) && s.Hull(u).Has(y)
		if !covered || y != 0 && !s.Div(u).Has(FloorDiv(x, y)) {
			t.Fatalf("%d of %v with %d of %v is not covered", x, s, y, u)
		}
	}
}

func TestFirstSearchesPast32Bits(t *testing.T) {
	s := Span{3, 1 << 50}
	for edge, want := range map[int64]int64{0: 3, 3: 3, 4: 4, 1<<32 + 2: 1<<32 + 2, s.Hi: s.Hi, Inf: s.Hi + 1} {
		if got := s.First(func(n int64) bool { return n >= edge }); got != want {
			t.Errorf("from %d: got %d, want %d", edge, got, want)
		}
	}
}

func TestIntDoesNotWrapRound(t *testing.T) {
	if Int(-7) != -7 || Int(1<<32+2) < 1<<31-1 || Int(-1<<32+2) > -1<<31 {
		t.Error(Int(-7), Int(1<<32+2), Int(-1<<32+2))
	}
}

func TestRoundingAndSaturation(t *testing.T) {
	got := []int64{
		FloorDiv(-7, 2), FloorDiv(7, -2), FloorDiv(-6, 2), CeilDiv(7, 2), CeilDiv(-7, 2),
		Times(1<<40, 1<<40), Times(-1<<40, 1<<40), All.Len(), Span{3, 2}.Len(),
	}
	if want := []int64{-4, -4, -3, 4, -3, Inf, -Inf, Inf, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSetAlgebraAgreesWithMembership(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	random := func() Set {
		spans := make([]Span, r.IntN(6))
		for i := range spans {
			spans[i] = randomSpan(r)
		}
		return Normal(spans)
	}
	type result struct {
		got  Set
		want []int64
	}
	var arena Arena
	var results []result // checked at the end, since a later result must not overwrite an earlier one
	for range 500 {
		x, y := random(), random()
		union, both, minus := result{got: arena.Union(x, y)}, result{got: arena.Both(x, y)}, result{got: arena.Minus(x, y)}
		for n := int64(-25); n < 30; n++ {
			inX, inY := x.Has(n), y.Has(n)
			for res, member := range map[*result]bool{&union: inX || inY, &both: inX && inY, &minus: inX && !inY} {
				if member {
					res.want = append(res.want, n)
				}
			}
		}
		results = append(results, union, both, minus)
	}
	for _, res := range results {
		if !slices.Equal(res.got.First(99), res.want) || !slices.Equal(res.got.Last(2), res.want[max(0, len(res.want)-2):]) ||
			res.got.Len() != int64(len(res.want)) || !slices.Equal(Normal(slices.Clone(res.got)), res.got) {
			t.Fatalf("got %v, want %v", res.got, res.want)
		}
	}
}

func TestOpenSets(t *testing.T) {
	var arena Arena
	holed := arena.Minus(Set{{0, Inf}}, Set{{1, 9}})
	if !holed.Open() || holed.Len() != Inf || !slices.Equal(holed.First(3), []int64{0, 10, 11}) {
		t.Errorf("0.. without 1..9 is %v", holed)
	}
	if closed := arena.Minus(holed, Set{{12, Inf}}); !slices.Equal(closed, Set{{0, 0}, {10, 11}}) {
		t.Errorf("cut at 12 it is %v", closed)
	}
}

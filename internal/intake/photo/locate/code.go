package locate

import (
	"math"
	"math/cmplx"
	"slices"

	"github.com/makiuchi-d/gozxing/qrcode/decoder"

	"kucha/internal/intake/photo/raster"
	"kucha/output/form"
)

// The library's own search needs three or four pixels to a module, and a messenger leaves two.
// So the modules are found and sampled here, and the library decodes them.

// code is a QR code that was read.
type code struct {
	text    string
	corners quad
}

// grid is a guess at a QR code: its modules to a side, and where its squares' middles and a fourth such point are.
type grid struct {
	size int
	at   quad
	fit  float64
}

// modules maps the code's modules to the view.
func (g *grid) modules() raster.Map {
	return perspective(corners(form.Area{X: 3.5, Y: 3.5, W: float64(g.size - 7), H: float64(g.size - 7)}), g.at)
}

// codes reads the view's QR codes, and counts those that it cannot.
func (v view) codes() (codes []code, unread int) {
	const mostTries, plainFit = 80, 0.6
	var read, failed []raster.Point
	for _, g := range least(v.grids(), mostTries, func(g grid) float64 { return -g.fit }) {
		taken := func(p raster.Point) bool { return slices.Contains(g.at[:3], p) }
		if slices.ContainsFunc(read, taken) {
			continue
		}
		fitted, module := g, cmplx.Abs(g.at[1]-g.at[0])/float64(g.size-7)
		fit := climb(fitted.at[:], module/2, module/20, func() float64 { return v.fit(&fitted) })
		if c, ok := v.decode(fitted); ok {
			codes, read = append(codes, c), append(read, g.at[:3]...)
			failed = slices.DeleteFunc(failed, taken)
		} else if fit > plainFit && !slices.ContainsFunc(failed, taken) {
			failed = append(failed, g.at[0])
		}
	}
	return codes, len(failed)
}

// grids lists the ways in which three squares may be a QR code of one of the sizes that papers have.
func (v view) grids() (grids []grid) {
	const leastFit = 0.3
	finders := v.finders()
	for _, a := range finders {
		// A code's squares are of about one size, and 14 to 30 modules apart.
		others := slices.DeleteFunc(slices.Clone(finders), func(o spot) bool {
			modules := 3 * cmplx.Abs(o.at-a.at) / a.side
			return modules < 8 || modules > 45 || max(a.side, o.side) > 1.7*min(a.side, o.side)
		})
		for _, b := range others {
			for _, c := range others {
				across, down := b.at-a.at, c.at-a.at
				if cmplx.Abs(cmplx.Log(down/across/1i)) > 0.7 { // far from a right angle between equal sides
					continue
				}
				modules := 4.5 * (cmplx.Abs(across) + cmplx.Abs(down)) / (a.side + b.side + c.side)
				for size := 21; size <= 37; size += 4 {
					g := grid{size: size, at: quad{a.at, b.at, c.at, b.at + down}}
					if math.Abs(math.Log(modules/float64(size-7))) > 0.35 {
						continue
					}
					if g.fit = v.fit(&g); g.fit > leastFit {
						grids = append(grids, g)
					}
				}
			}
		}
	}
	return grids
}

// fit is the correlation of the view with the modules that every code of the grid's size has.
func (v view) fit(g *grid) float64 {
	var n, dark, sum, squares, darkSum float64
	modules, last := g.modules(), g.size-4
	sample := func(x, y int, isDark bool) {
		tone := raster.At(v.flat, modules(complex(float64(x)+0.5, float64(y)+0.5)))
		n, sum, squares = n+1, sum+tone, squares+tone*tone
		if isDark {
			dark, darkSum = dark+1, darkSum+tone
		}
	}
	for dy := -4; dy <= 4; dy++ {
		for dx := -4; dx <= 4; dx++ {
			ring := max(dx, -dx, dy, -dy)
			for _, middle := range [...][2]int{{3, 3}, {last, 3}, {3, last}} {
				sample(middle[0]+dx, middle[1]+dy, ring != 2 && ring != 4)
			}
			if ring <= 2 && g.size > 21 { // the small square
				sample(last-3+dx, last-3+dy, ring != 1)
			}
		}
	}
	for i := 8; i < g.size-8; i++ { // the dotted lines
		sample(i, 6, i%2 == 0)
		sample(6, i, i%2 == 0)
	}
	return (dark*sum - n*darkSum) / math.Sqrt((n*squares-sum*sum+1)*dark*(n-dark))
}

// decode tries ever stronger guesses at how far each module is blurred into its neighbours, and several thresholds.
func (v view) decode(g grid) (code, bool) {
	modules, side := g.modules(), g.size+2
	tones := make([]float64, side*side) // with a margin
	for i := range tones {
		tones[i] = raster.At(v.flat, modules(complex(float64(i%side)-0.5, float64(i/side)-0.5)))
	}
	for _, spill := range []float64{0.12, 0.2, 0.03, 0.26} {
		sharp := unblurred(tones, side, spill)
		sorted := slices.Sorted(slices.Values(sharp))
		for _, darkShare := range []float64{0.52, 0.48, 0.56} {
			bits := make([][]bool, g.size)
			for i, tone := range sharp {
				bits[i/g.size] = append(bits[i/g.size], tone < sorted[int(darkShare*float64(len(sorted)))])
			}
			if result, err := decoder.NewDecoder().DecodeBoolMapWithoutHint(bits); err == nil {
				c := code{result.GetText(), corners(form.Area{W: float64(g.size), H: float64(g.size)})}
				for i, p := range c.corners {
					c.corners[i] = modules(p)
				}
				if result.GetOther() != nil { // a mirror image, as a front camera takes
					c.corners[1], c.corners[2] = c.corners[2], c.corners[1]
				}
				return c, true
			}
		}
	}
	return code{}, false
}

// unblurred seeks the modules inside a margin which, each spilling a share over every side, would give these tones.
// That none is darker than ink or lighter than paper keeps noise from growing, as it would under plain sharpening.
func unblurred(tones []float64, side int, spill float64) (modules []float64) {
	const rounds = 12
	guess, weights := slices.Clone(tones), [...]float64{spill, 1 - 2*spill, spill}
	ink, paper := slices.Min(tones), slices.Max(tones)
	for range rounds {
		modules = modules[:0]
		for i := range (side - 2) * (side - 2) {
			at, blurred := (i/(side-2)+1)*side+i%(side-2)+1, 0.0
			for n := range 9 {
				blurred += weights[n/3] * weights[n%3] * guess[at+(n/3-1)*side+n%3-1]
			}
			wanted := guess[at] + tones[at] - blurred
			modules, guess[at] = append(modules, wanted), max(ink, min(paper, wanted))
		}
	}
	return modules
}

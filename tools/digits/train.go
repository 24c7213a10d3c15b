package main

import (
	"log"
	"math"
	"math/rand/v2"

	"kucha/internal/intake/photo/digits/network"
)

const (
	chunk    = 4 // boxes that go through the network together, and fit the cache
	batch    = 128
	momentum = 0.85
	decay    = 0.025
)

// learner is a layer with all that training keeps for it. A convolution is a product of matrices
// once the inputs under the kernel are copied into a row for each place of the output.
type learner struct {
	network.Layer
	weights, flipped          matrix // flipped is the transpose
	patches, out              matrix
	patchSlope, outSlope      matrix // slopes are those of the loss
	weightSlope, weightMotion matrix
	biasSlope, biasMotion     []float32
}

func newLearners(net network.Network) []*learner {
	var all []*learner
	for _, layer := range net {
		depth := layer.Out.Channels
		places, taps := chunk*layer.Out.Width*layer.Out.Height, len(layer.Weights)/depth
		weights := matrix{taps, depth, layer.Weights}
		all = append(all, &learner{
			Layer: layer, weights: weights, flipped: weights.transposed(),
			patches: newMatrix(places, taps), out: newMatrix(places, depth),
			patchSlope: newMatrix(places, taps), outSlope: newMatrix(places, depth),
			weightSlope: newMatrix(taps, depth), weightMotion: newMatrix(taps, depth),
			biasSlope: make([]float32, depth), biasMotion: make([]float32, depth),
		})
	}
	return all
}

// untrained is a network with small random weights.
func untrained(r *rand.Rand) network.Network {
	net := network.New()
	for _, layer := range net {
		taps := len(layer.Weights) / layer.Out.Channels
		for i := range layer.Weights {
			layer.Weights[i] = float32(r.NormFloat64() * math.Sqrt(0.4/float64(taps)))
		}
	}
	return net
}

// schedule is a course of so many boxes. The rate rises to top, and falls in a line that would end at zeroAt boxes.
type schedule struct {
	boxes, zeroAt int
	top           float32
}

// train shows the network each box once.
func train(net network.Network, plan schedule, next func() (input []float32, class int)) {
	layers := newLearners(net)
	loss := 0.0
	for step := range plan.boxes / batch {
		for range batch / chunk {
			var inputs []float32
			var classes []int
			for range chunk {
				input, class := next()
				inputs, classes = append(inputs, input...), append(classes, class)
			}
			loss += study(layers, inputs, classes)
		}
		rate := plan.top * min(float32(step+1)/30, 1-float32(step)/float32(plan.zeroAt/batch))
		for _, l := range layers {
			l.update(rate)
		}
		if (step+1)%200 == 0 {
			log.Printf("%d boxes, loss %.4f", (step+1)*batch, loss/200/batch)
			loss = 0
		}
	}
}

// study adds the slopes for a chunk of boxes to the layers', and returns its loss: the cross-entropy.
func study(layers []*learner, values []float32, classes []int) (loss float64) {
	last := layers[len(layers)-1]
	for _, l := range layers {
		l.forward(values)
		values = l.out.values
		if l != last {
			for i, v := range values {
				values[i] = keepIf(v, v)
			}
		}
	}
	copy(last.outSlope.values, values)
	for i, class := range classes {
		chances := last.outSlope.row(i)
		network.Softmax(chances)
		loss -= math.Log(float64(chances[class]) + 1e-12)
		chances[class]--
		// Slopes that are next to nothing would become denormal numbers, which are slow.
		for j, c := range chances {
			if c*c < 1e-16 {
				chances[j] = 0
			}
		}
	}
	for i := len(layers) - 1; i >= 0; i-- {
		layers[i].addSlopes()
		if i > 0 {
			layers[i].backward(layers[i-1])
		}
	}
	return loss
}

// keepIf is v where sign is positive, and else 0. It has no branch, which would be mispredicted half the time.
func keepIf(sign, v float32) float32 {
	return math.Float32frombits(math.Float32bits(v) &^ uint32((int64(int32(math.Float32bits(sign)))-1)>>63))
}

// runs is Runs for a whole chunk: from is an index of the input, and to of the patches.
func (l *learner) runs(visit func(from, to, length int)) {
	inputs, patches := l.In.Len(), len(l.patches.values)/chunk
	l.Runs(func(place, from, tap, length int) {
		for box := range chunk {
			visit(box*inputs+from, box*patches+place*l.patches.columns+tap, length)
		}
	})
}

func (l *learner) forward(in []float32) {
	l.runs(func(from, to, length int) { copy(l.patches.values[to:], in[from:][:length]) })
	for i := range l.out.rows {
		copy(l.out.row(i), l.Biases)
	}
	l.out.addProduct(l.patches, l.weights)
}

func (l *learner) addSlopes() {
	l.weightSlope.addTransposedProduct(l.patches, l.outSlope)
	for i := range l.out.rows {
		add(l.biasSlope, l.outSlope.row(i))
	}
}

func (l *learner) backward(below *learner) {
	slope := below.outSlope.values
	clear(slope)
	clear(l.patchSlope.values)
	l.patchSlope.addProduct(l.outSlope, l.flipped)
	l.runs(func(from, to, length int) { add(slope[from:][:length], l.patchSlope.values[to:]) })
	for i, v := range below.out.values {
		slope[i] = keepIf(v, slope[i])
	}
}

func add(sums, values []float32) {
	for i := 0; i < len(sums); i += 4 {
		s, v := sums[i:i+4:i+4], values[i:i+4:i+4]
		s[0], s[1], s[2], s[3] = s[0]+v[0], s[1]+v[1], s[2]+v[2], s[3]+v[3]
	}
}

// update is a step of the Muon optimiser: momentum, made about equally long in every direction.
func (l *learner) update(rate float32) {
	accelerate(l.weightSlope.values, l.weightMotion.values)
	for i, v := range orthogonal(l.weightSlope).values {
		l.Weights[i] -= rate * (v + decay*l.Weights[i])
	}
	accelerate(l.biasSlope, l.biasMotion)
	for i, v := range l.biasSlope {
		l.Biases[i] -= rate * v / 2
	}
	l.flipped = l.weights.transposed()
	clear(l.weightSlope.values)
	clear(l.biasSlope)
}

// accelerate adds the slope to the motion, and replaces it with the direction of Nesterov's step, of length 1.
func accelerate(slope, motion []float32) {
	squares := 1e-20
	for i := range slope {
		motion[i] = momentum*motion[i] + slope[i]
		if motion[i]*motion[i] < 1e-24 {
			motion[i] = 0
		}
		slope[i] += momentum * motion[i]
		squares += float64(slope[i] * slope[i])
	}
	scale := float32(1 / math.Sqrt(squares))
	for i := range slope {
		slope[i] *= scale
	}
}

// orthogonal brings the singular values of x near to 1, by the Newton–Schulz iteration x ← x(a + bG + cG²), G = xᵀx.
func orthogonal(x matrix) matrix {
	const a, b, c = 3.4445, -4.775, 2.0315
	n := x.columns
	for range 4 {
		gram, factor, next := newMatrix(n, n), newMatrix(n, n), newMatrix(x.rows, n)
		gram.addTransposedProduct(x, x)
		factor.addProduct(gram, gram)
		for i, g := range gram.values {
			factor.values[i] = b*g + c*factor.values[i]
		}
		for i := range n {
			factor.row(i)[i] += a
		}
		next.addProduct(x, factor)
		x = next
	}
	return x
}

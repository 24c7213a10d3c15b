package main

import (
	"math"

	"kucha/internal/intake/photo/digits/network"
)

// chunk is how many boxes go through the network together. They fit the cache.
const chunk = 4

// learner is a layer with what one worker keeps to find its slopes. A convolution is a product of matrices
// once the inputs under the kernel are copied into a row for each place of the output.
type learner struct {
	network.Layer
	weights, flipped     matrix // flipped is the transpose
	patches, out         matrix
	patchSlope, outSlope matrix // slopes are those of the loss
	weightSlope          matrix
	biasSlope            []float32
}

// learners are a network's layers.
type learners []*learner

func newLearners(net network.Network) (all learners) {
	for _, layer := range net {
		depth := layer.Out.Channels
		places, taps := chunk*layer.Out.Width*layer.Out.Height, len(layer.Weights)/depth
		all = append(all, &learner{
			Layer: layer, weights: matrix{taps, depth, layer.Weights},
			patches: newMatrix(places, taps), out: newMatrix(places, depth),
			patchSlope: newMatrix(places, taps), outSlope: newMatrix(places, depth),
			weightSlope: newMatrix(taps, depth), biasSlope: make([]float32, depth),
		})
	}
	return all
}

// begin readies the layers for a step, after the weights have changed.
func (ls learners) begin() {
	for _, l := range ls {
		l.flipped = l.weights.transposed()
		clear(l.weightSlope.values)
		clear(l.biasSlope)
	}
}

// guess gives a row of the classes' chances for each lesson of a chunk.
func (ls learners) guess(lessons []lesson) matrix {
	var inputs [chunk][]float32
	for i := range inputs {
		inputs[i] = lessons[i].input
	}
	last := ls[len(ls)-1]
	for _, l := range ls[:len(ls)-1] {
		l.forward(inputs)
		for i, v := range l.out.values {
			l.out.values[i] = keepIf(v, v)
		}
		for i := range inputs {
			inputs[i] = l.out.values[i*l.Out.Len():]
		}
	}
	last.forward(inputs)
	for i := range chunk {
		network.Softmax(last.out.row(i))
	}
	return last.out
}

// study adds the slopes of a chunk's cross-entropy to the layers'.
func (ls learners) study(lessons []lesson) {
	slopes := ls[len(ls)-1].outSlope
	copy(slopes.values, ls.guess(lessons).values)
	for i, lesson := range lessons {
		row := slopes.row(i)
		row[lesson.class]--
		for j, slope := range row {
			row[j] = slope * lesson.weight
			if slope*slope < 1e-16 { // it would become a denormal number, and those are slow
				row[j] = 0
			}
		}
	}
	for i := len(ls) - 1; i >= 0; i-- {
		ls[i].addSlopes()
		if i > 0 {
			ls[i].backward(ls[i-1])
		}
	}
}

// keepIf is v where sign is positive, and else 0. It has no branch, which would be mispredicted half the time.
func keepIf(sign, v float32) float32 {
	return math.Float32frombits(math.Float32bits(v) &^ uint32((int64(int32(math.Float32bits(sign)))-1)>>63))
}

// patch is the row of a box's place, from a tap on.
func (l *learner) patch(m matrix, box, place, tap int) []float32 {
	return m.values[(box*m.rows/chunk+place)*m.columns+tap:]
}

func (l *learner) forward(inputs [chunk][]float32) {
	l.Runs(func(place, from, tap, length int) {
		for box, input := range inputs {
			copy(l.patch(l.patches, box, place, tap), input[from:][:length])
		}
	})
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
	l.Runs(func(place, from, tap, length int) {
		for box := range chunk {
			add(slope[box*l.In.Len()+from:][:length], l.patch(l.patchSlope, box, place, tap))
		}
	})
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

// Package network is the convolutional network that tells what a box holds. tools/digits trains it.
package network

import (
	"encoding/binary"
	"math"
	"slices"
)

// The classes that follow the ten digits.
const (
	Empty = 10 + iota
	Spoilt
	Overwritten
	Crowded // two digits, or one astride the box's line
	Sign
	Letter
	Classes
)

// Grid is the size of a layer's input or output. Its values are stored by row, then column, then channel.
type Grid struct{ Width, Height, Channels int }

// Len is the number of values.
func (g Grid) Len() int { return g.Width * g.Height * g.Channels }

// Layer is a convolution. Every layer but the last then sets its negative values to zero.
type Layer struct {
	In, Out             Grid
	Kernel, Stride, Pad int
	Weights             []float32 // by the kernel's row and column, then input channel, then output channel
	Biases              []float32
}

// Network is its layers, in order.
type Network []Layer

// New is the network with all its weights zero.
func New() Network {
	var net Network
	in := Grid{width, height, channels}
	for _, l := range []struct{ kernel, stride, pad, channels int }{
		{6, 3, 2, 32}, // 18 × 20
		{3, 2, 1, 64}, // 9 × 10
		{3, 1, 1, 64},
		{3, 2, 1, 96}, // 5 × 5
		{3, 1, 1, 96},
		{3, 2, 1, 96},  // 3 × 3
		{3, 1, 0, 128}, // 1 × 1
		{1, 1, 0, Classes},
	} {
		steps := func(n int) int { return (n+2*l.pad-l.kernel)/l.stride + 1 }
		out := Grid{steps(in.Width), steps(in.Height), l.channels}
		net = append(net, Layer{
			In: in, Out: out, Kernel: l.kernel, Stride: l.stride, Pad: l.pad,
			Weights: make([]float32, l.kernel*l.kernel*in.Channels*out.Channels),
			Biases:  make([]float32, out.Channels),
		})
		in = out
	}
	return net
}

// Chances gives the probability of each class for an Input.
func (n Network) Chances(values []float32) []float32 {
	for _, layer := range n {
		values = layer.apply(values)
	}
	Softmax(values)
	return values
}

// apply skips the inputs that are not positive, which is both the activation and half the speed.
func (l Layer) apply(in []float32) []float32 {
	out := slices.Repeat(l.Biases, l.Out.Width*l.Out.Height)
	depth := l.Out.Channels
	l.Runs(func(place, from, tap, length int) {
		sums := out[place*depth:][:depth]
		var by [4]float32
		var rows [4][]float32
		count := 0
		for i, value := range in[from:][:length] {
			if value <= 0 {
				continue
			}
			by[count], rows[count] = value, l.Weights[(tap+i)*depth:]
			if count++; count == len(by) {
				addFour(sums, &rows, &by)
				count = 0
			}
		}
		for i := range count {
			for j, weight := range rows[i][:depth] {
				sums[j] += by[i] * weight
			}
		}
	})
	return out
}

// addFour adds four scaled rows in one pass, which saves a third of the time.
func addFour(sums []float32, rows *[4][]float32, by *[4]float32) {
	n := len(sums)
	a, b, c, d := rows[0][:n], rows[1][:n], rows[2][:n], rows[3][:n]
	ka, kb, kc, kd := by[0], by[1], by[2], by[3]
	for i := range sums {
		sums[i] += (ka*a[i] + kb*b[i]) + (kc*c[i] + kd*d[i])
	}
}

// Runs visits, for each place of the output, each row of the kernel that lies on the input:
// length values from index from of the input meet the kernel's values from index tap.
func (l Layer) Runs(visit func(place, from, tap, length int)) {
	depth := l.In.Channels
	for y := range l.Out.Height {
		for x := range l.Out.Width {
			left, top := x*l.Stride-l.Pad, y*l.Stride-l.Pad
			first, end := max(left, 0), min(left+l.Kernel, l.In.Width)
			for row := max(top, 0); row < min(top+l.Kernel, l.In.Height); row++ {
				visit(y*l.Out.Width+x, (row*l.In.Width+first)*depth, ((row-top)*l.Kernel+first-left)*depth, (end-first)*depth)
			}
		}
	}
}

// Softmax turns scores into probabilities, in place.
func Softmax(scores []float32) {
	top, sum := slices.Max(scores), float32(0)
	for i, score := range scores {
		scores[i] = float32(math.Exp(float64(score - top)))
		sum += scores[i]
	}
	for i := range scores {
		scores[i] /= sum
	}
}

// unit is the weight 1 in a file, which holds each layer's weights and then its biases as little-endian int16.
const unit = 4096

// Encode is the network as a file.
func (n Network) Encode() []byte {
	var file []byte
	for _, layer := range n {
		for _, w := range slices.Concat(layer.Weights, layer.Biases) {
			fixed := min(max(math.Round(float64(w)*unit), math.MinInt16), math.MaxInt16)
			file = binary.LittleEndian.AppendUint16(file, uint16(int16(fixed)))
		}
	}
	return file
}

// Decode is the reverse of Encode.
func Decode(file []byte) Network {
	net := New()
	for _, layer := range net {
		for _, values := range [][]float32{layer.Weights, layer.Biases} {
			for i := range values {
				values[i] = float32(int16(binary.LittleEndian.Uint16(file))) / unit
				file = file[2:]
			}
		}
	}
	return net
}

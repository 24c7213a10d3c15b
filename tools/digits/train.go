package main

import (
	"log"
	"math"
	"math/rand/v2"
	"sync"

	"kucha/internal/intake/photo/digits/network"
)

const (
	// workers does not follow the processor, since the weights depend on it.
	workers  = 2
	topRate  = 0.012
	momentum = 0.9
	decay    = 0.05
)

// untrained is a network with small random weights.
func untrained(r *rand.Rand) network.Network {
	net := network.New()
	for _, layer := range net {
		taps := len(layer.Weights) / layer.Out.Channels
		for i := range layer.Weights {
			layer.Weights[i] = float32(r.NormFloat64() * math.Sqrt(1/float64(taps)))
		}
	}
	return net
}

// worker finds the slopes for its share of a step's boxes.
type worker struct {
	dice
	layers learners
	write  hand
	chosen []lesson // wait for a chunk to fill
	loss   float64
}

// work makes so many lessons. Most are soon known and teach little, so one is studied with a chance
// that grows with the network's doubt, and stands for those that were passed over.
func (w *worker) work(boxes int) {
	const leastChance, surelyAt = 0.03, 0.15
	w.layers.begin()
	for range boxes / chunk {
		lessons := make([]lesson, chunk)
		for i := range lessons {
			lessons[i] = newLesson(w.dice, w.write)
		}
		guesses := w.layers.guess(lessons)
		for i, lesson := range lessons {
			right := float64(guesses.row(i)[lesson.class])
			w.loss -= math.Log(right + 1e-12)
			if chance := min(leastChance+(1-right)/surelyAt, 1); w.chance(chance) {
				lesson.weight = float32(1 / chance)
				w.chosen = append(w.chosen, lesson)
			}
		}
		if len(w.chosen) >= chunk {
			w.layers.study(w.chosen[:chunk])
			w.chosen = w.chosen[chunk:]
		}
	}
}

// course is so many steps of so many boxes, each seen once.
type course struct{ steps, boxes int }

// train makes a network. The rate of learning rises quickly, and then falls in a line to nothing.
func train(seed uint64, plan course, newHand func(dice) hand) network.Network {
	const warmUp, report = 30, 200 // steps
	net := untrained(rand.New(rand.NewPCG(seed, workers)))
	var team [workers]*worker
	for i := range team {
		d := dice{rand.New(rand.NewPCG(seed, uint64(i)))}
		team[i] = &worker{dice: d, layers: newLearners(net), write: newHand(d)}
	}
	motions := make([]motion, len(net))
	for i, layer := range net {
		motions[i] = motion{make([]float32, len(layer.Weights)), make([]float32, len(layer.Biases))}
	}
	for step := range plan.steps {
		var all sync.WaitGroup
		for _, w := range team {
			all.Go(func() { w.work(plan.boxes / workers) })
		}
		all.Wait()
		rate := topRate * min(float32(step+1)/warmUp, 1-float32(step)/float32(plan.steps))
		for i, l := range team[0].layers {
			all.Go(func() {
				for _, other := range team[1:] {
					add(l.weightSlope.values, other.layers[i].weightSlope.values)
					add(l.biasSlope, other.layers[i].biasSlope)
				}
				motions[i].update(l, rate)
			})
		}
		all.Wait()
		if (step+1)%report == 0 {
			log.Printf("step %d of %d, loss %.4f", step+1, plan.steps, team[0].loss*workers/float64(report*plan.boxes))
			team[0].loss = 0
		}
	}
	return net
}

// motion is the momentum of a layer.
type motion struct{ weights, biases []float32 }

// update is a step of the Muon optimiser: momentum, made about equally long in every direction.
func (m motion) update(l *learner, rate float32) {
	accelerate(l.weightSlope.values, m.weights)
	for i, v := range orthogonal(l.weightSlope).values {
		l.Weights[i] -= rate * (v + decay*l.Weights[i])
	}
	accelerate(l.biasSlope, m.biases)
	for i, v := range l.biasSlope {
		l.Biases[i] -= rate * v / 2
	}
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

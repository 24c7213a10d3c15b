// Command digits trains the reader of handwritten digits. See docs/photographs.md.
package main

import (
	"flag"
	"log"
	"math/rand/v2"
	"os"
	"slices"

	"kucha/internal/intake/photo/digits/network"
)

// withheld is how many of MNIST's training digits are kept for setting the threshold of doubt.
const withheld = 5000

func main() {
	log.SetFlags(log.Ltime)
	mnist := flag.String("mnist", "", "the folder with MNIST's four files")
	others := flag.String("digits", "", "the folder with the Optdigits and Semeion files")
	seed := flag.Uint64("seed", 1, "the seed of every choice")
	primed := flag.String("primed", "", "a file that keeps the weights of the first course, so that it is run only once")
	out := flag.String("out", "internal/intake/photo/digits/weights.bin", "where to write the weights")
	flag.Parse()
	if err := run(*mnist, *others, *seed, *primed, *out); err != nil {
		log.Fatal(err)
	}
}

func run(mnist, others string, seed uint64, primed, out string) error {
	all, err := load(mnist, others)
	if err != nil {
		return err
	}
	weights, err := os.ReadFile(primed)
	if err != nil {
		weights = prime(dice{rand.New(rand.NewPCG(seed, 0))}, all).Encode()
		if primed != "" {
			if err := os.WriteFile(primed, weights, 0o644); err != nil {
				return err
			}
		}
	}
	net := network.Decode(weights)
	finish(dice{rand.New(rand.NewPCG(seed, 1))}, all, net)
	return os.WriteFile(out, net.Encode(), 0o644)
}

// prime teaches the shapes, on pictures in which they can be seen.
func prime(d dice, all *handwriting) network.Network {
	net, write := untrained(d.Rand), trainingHand(d, all.mnist[withheld:], all.optdigits)
	train(net, schedule{boxes: 960_000 - batch, zeroAt: 1_280_000, top: 0.035}, func() ([]float32, int) {
		img, box, class := lesson(d, write, false)
		return network.Look(img, box, 0).Input(d.between(1.25, 1.55)), class
	})
	return net
}

// finish adds rough pictures, and the Italian hands.
func finish(d dice, all *handwriting, net network.Network) {
	write := trainingHand(d, all.mnist[withheld:], slices.Concat(all.optdigits, all.semeion))
	train(net, schedule{boxes: 256_000, zeroAt: 256_000, top: 0.01}, func() ([]float32, int) {
		img, box, class := lesson(d, write, d.chance(0.6))
		return network.Look(img, box, network.Jagged).Input(d.between(1.3, 1.5)), class
	})
}

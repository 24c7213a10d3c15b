// Command digits trains the reader of handwritten digits. See docs/photographs.md.
package main

import (
	"flag"
	"log"
	"os"
	"runtime/debug"
	"slices"
)

// withheld is how many of MNIST's training digits are kept for setting the threshold of doubt.
const withheld = 5000

func main() {
	log.SetFlags(log.Ltime)
	mnist := flag.String("mnist", "", "the folder with MNIST's four files")
	others := flag.String("digits", "", "the folder with the Optdigits and Semeion files")
	seed := flag.Uint64("seed", 1, "the seed of every choice")
	steps := flag.Int("steps", 13_000, "how long to train, in steps of 512 boxes")
	out := flag.String("out", "internal/intake/photo/digits/weights.bin", "where to write the weights")
	flag.Parse()
	debug.SetGCPercent(200) // lessons are all garbage
	all, err := load(*mnist, *others)
	if err != nil {
		log.Fatal(err)
	}
	european := slices.Concat(all.optdigits, all.semeion)
	net := train(*seed, course{*steps, 512}, func(d dice) hand { return trainingHand(d, all.mnist[withheld:], european) })
	if err := os.WriteFile(*out, net.Encode(), 0o644); err != nil {
		log.Fatal(err)
	}
}

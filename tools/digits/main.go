// Command digits trains and measures the reader of handwritten digits. See docs/photographs.md.
package main

import (
	"flag"
	"log"
	"math/rand/v2"
	"os"

	"kucha/internal/intake/photo/digits/network"
)

// withheld is how many of MNIST's training digits are kept for setting the threshold of doubt.
const withheld = 5000

func main() {
	log.SetFlags(log.Ltime)
	mnist := flag.String("mnist", "", "the folder with MNIST's four files")
	others := flag.String("digits", "", "the folder with the Optdigits and Semeion files")
	seed := flag.Uint64("seed", 1, "the seed of every choice")
	boxes := flag.Int("boxes", 1_000_000, "how many boxes to train on")
	noSemeion := flag.Bool("without-semeion", false, "leave Semeion out of training, to score on it")
	out := flag.String("out", "internal/intake/photo/digits/weights.bin", "where to write the weights")
	flag.Parse()
	all, err := load(*mnist, *others)
	if err != nil {
		log.Fatal(err)
	}
	d := dice{rand.New(rand.NewPCG(*seed, 0))}
	switch flag.Arg(0) {
	case "train":
		if *noSemeion {
			all.semeion = nil
		}
		write := trainingHand(d, all.mnist[withheld:], all.semeion)
		net := train(d.Rand, *boxes, func() ([]float32, int) {
			img, box, class := lesson(d, write)
			return network.Input(img, box), class
		})
		err = os.WriteFile(*out, net.Encode(), 0o644)
	default:
		log.Fatal("usage: go run ./tools/digits -mnist DIR -digits DIR train|calibrate|score")
	}
	if err != nil {
		log.Fatal(err)
	}
}

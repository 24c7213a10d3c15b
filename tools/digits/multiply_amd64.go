package main

import "golang.org/x/sys/cpu"

//go:noescape
func tileAVX(c, a, b *float32, down, across, depth, columns int)

// The processor's vector instructions make training about twenty times faster.
func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		tile = func(c, a, b []float32, down, across, depth, columns int) {
			tileAVX(&c[0], &a[0], &b[0], down, across, depth, columns)
		}
	}
}

package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
)

// Tiny functions are the worst case for the cost of a section. The others are of a usual size, and have findings.
var (
	tinyDump  = generator{"dump-of-tiny-functions", 8000, func(w io.Writer, n int) { writeDump(w, n, 0) }}
	usualDump = generator{"dump", 3000, func(w io.Writer, n int) { writeDump(w, n, 60) }}
	dumps     = []generator{tinyDump, usualDump}
)

// writeDump writes what -print-after-all does for a module pass and then ten passes over each of n kernels, of which
// the fourth makes an integer of 24 bits and the eighth takes it away.
func writeDump(w io.Writer, n, steps int) {
	function := func(i, pass int) {
		put(w, "define spir_kernel void @_Z5scaleILi%dEEvPU3AS1ii(ptr addrspace(1) %%out, i32 %%v0) {\n", i)
		for step := range steps {
			put(w, "  %%v%d = xor i32 %%v%d, %d\n  store volatile i32 %%v%[1]d, ptr addrspace(1) %%out, align 4\n", step+1, step, step+pass/2)
		}
		if steps > 0 && 4 <= pass && pass < 8 {
			put(w, "  %%odd = trunc i32 %%v0 to i24\n  store i24 %%odd, ptr addrspace(1) %%out, align 4\n")
		}
		put(w, "  store i32 %%v0, ptr addrspace(1) %%out, align 4\n  ret void\n}\n")
	}
	put(w, "; *** IR Dump After GlobalOptPass on [module] ***\ntarget triple = \"spirv64-unknown-unknown\"\n")
	for i := range n {
		function(i, 0)
	}
	for i := range n {
		for pass := 1; pass <= 10; pass++ {
			put(w, "; *** IR Dump After Pass%d on _Z5scaleILi%dEEvPU3AS1ii ***\n", pass, i)
			function(i, pass)
		}
	}
}

func (b *bench) dump() {
	header("Dump", "Size", "check", "Growth in time", "Memory against size", "passes")
	for _, g := range dumps {
		var last cost
		for _, scale := range []float64{0.1, 1} {
			path := b.generated(g, scale)
			size, checked := float64(must(os.Stat(path)).Size())/(1<<20), b.check(path, 3)
			listed := median(1, func() cost { return once(exec.Command(b.program, "passes", path)) })
			row(g.name, fmt.Sprintf("%.1f MB", size), checked, ratio(checked.time, last.time), ratio(checked.megabytes, size), listed)
			last = checked
		}
	}
}

func (b *bench) dumpKeystroke() {
	header("Dump", "Median", "p90")
	for _, g := range dumps {
		times := b.keystrokes(b.generated(g, 1))
		row(g.name, milliseconds(percentile(times, 50)), milliseconds(percentile(times, 90)))
	}
}

// Package generate writes seeded random programs that are dense in the patterns of llegal's safe fixes.
//
// A program has no undefined behaviour, and shows no poison, undef or address. So every correct rewrite of it shows
// exactly the same values. Its entry is
//
//	define void @run(i32 noundef %a, i32 noundef %b, i64 %c)
//
// and it shows values by calling functions that it only declares:
//
//	@observe.T(T)                                  shows a scalar, for each T of Observed
//	@digest.N(ptr addrspace(N), i32 size)          shows memory, for each N of Spaces
//	@fill.N(ptr addrspace(N), i32 size, i32 seed)  writes bytes that depend on the seed alone
//
// What it leaves in the buffers that it binds is shown too.
//
// A function whose name starts with "idle" is only to be fixed, and cannot run.
//
// The body of @run is a sequence of independent parts, each with a seed of its own, so any subset of them is a program.
package generate

import (
	"math/rand/v2"

	"github.com/llegal/llegal/ir"
)

// Observed are the types that a program passes to @observe.
var Observed = []*ir.Type{ir.I1, ir.I16, ir.I32, ir.I64, ir.Half, ir.Float, ir.Double}

// Spaces are the address spaces that a program's memory is in.
var Spaces = []int{0, 1, 3}

// A Program is a recipe for a module.
type Program struct {
	Seed  uint64
	Parts []Part

	dialect *dialect
}

// A Part is one run of related instructions. One with fewer Steps is a shorter program, though not always a prefix.
type Part struct {
	Steps int

	seed  uint64
	write func(b *builder, steps int)
}

// New is the program of a seed.
func New(seed uint64) Program {
	random := rand.New(rand.NewPCG(seed, 0))
	p := Program{Seed: seed, dialect: dialects[seed%uint64(len(dialects))]}
	for range 2 + random.IntN(2) {
		p.Parts = append(p.Parts, Part{Steps: 2 + random.IntN(4), seed: random.Uint64(), write: p.dialect.parts[random.IntN(len(p.dialect.parts))]})
	}
	return p
}

// Layout is the target's data layout, whether or not the module states it.
func (p Program) Layout() string { return p.dialect.layout }

// Text is the module.
func (p Program) Text() string {
	b := newBuilder(p.dialect)
	b.function("void @run(i32"+b.modern(" noundef")+" %a, i32"+b.modern(" noundef")+" %b, i64 %c)", func() {
		for _, part := range p.Parts {
			b.Rand, b.scope = rand.New(rand.NewPCG(part.seed, 1)), nil
			part.write(b, part.Steps)
		}
		b.line("ret void")
	})
	b.Rand = rand.New(rand.NewPCG(p.Seed, 2))
	return b.module()
}

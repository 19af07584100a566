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

// A dialect is a target with the parts that suit it.
type dialect struct {
	triple string
	// stated is the module's own data layout, if any. layout is the one in force, without its pointer sizes.
	stated, layout string
	// old is LLVM 3.7: typed pointers, and none of the later instructions, flags and constants.
	old   bool
	parts []func(*builder, int)
}

const (
	dxilScalars = "i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64"
	spirvLayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
)

var (
	dxilParts = []func(*builder, int){
		narrowIntegers, narrowIntegers, vectorArithmetic, vectorArithmetic, memoryAccesses, memoryAccesses, memoryAccesses,
		mergedElements, memoryIntrinsics, memoryIntrinsics, integerIntrinsics, negations, undefinedValues, coveredSwitch,
	}
	kernelParts = []func(*builder, int){
		booleans, aggregateSelects, arrayAllocas, pointerMeetings, pointerRoundTrips, privateSelects, adjacentLoads, narrowIntegers, emptyMemset,
	}

	packedDXIL = &dialect{triple: "dxil-pc-shadermodel6.3-library", layout: "e-" + dxilScalars + "-v48:16:16-v96:32:32-v192:64:64", parts: dxilParts}
	// paddedDXIL has the layout of LLVM 21, in which a vector of three lanes takes the room of four.
	paddedDXIL = &dialect{
		triple: "dxil-pc-shadermodel6.6-library", stated: "e-m:e-p:32:32-" + dxilScalars + "-n8:16:32:64", layout: "e-" + dxilScalars, parts: dxilParts,
	}
	// vectorDXIL keeps its vectors, so the other fixes meet them whole.
	vectorDXIL = &dialect{triple: "dxil-pc-shadermodel6.9-library", layout: packedDXIL.layout, parts: dxilParts}
	finalDXIL  = &dialect{
		triple: "dxil-ms-dx", stated: "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64",
		layout: "e-i1:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64", old: true,
		parts: []func(*builder, int){narrowIntegers, memoryAccesses, memoryAccesses, mergedElements, undefinedValues, typedPointerCasts},
	}
	kernel = &dialect{triple: "spirv64-unknown-unknown", layout: spirvLayout, parts: kernelParts}
	shader = &dialect{
		triple: "spirv-unknown-vulkan1.3-library", layout: spirvLayout,
		parts: []func(*builder, int){
			booleans, aggregateSelects, arrayAllocas, leadingMembers, punnedScalars, steppedPointers, steppedPointers, aggregateStores,
			selectedLoads, memoryAccesses, narrowIntegers,
		},
	}
	host = &dialect{triple: "x86_64-unknown-linux-gnu", stated: spirvLayout, layout: spirvLayout, parts: []func(*builder, int){adjacentLoads}}

	// dialects repeats some, to weight them.
	dialects = []*dialect{
		packedDXIL, paddedDXIL, kernel, packedDXIL, paddedDXIL, shader, finalDXIL, packedDXIL,
		paddedDXIL, kernel, vectorDXIL, packedDXIL, paddedDXIL, kernel, shader, finalDXIL, host, shader, kernel,
	}
)

// New is the program of a seed.
func New(seed uint64) Program {
	random := rand.New(rand.NewPCG(seed, 0))
	p := Program{Seed: seed, dialect: dialects[seed%uint64(len(dialects))]}
	for range 2 + random.IntN(2) {
		p.Parts = append(p.Parts, Part{Steps: 2 + random.IntN(4), seed: random.Uint64(), write: p.dialect.parts[random.IntN(len(p.dialect.parts))]})
	}
	return p
}

// Layout is the target's data layout without its pointer sizes. A program keeps no pointer in memory, so under this
// layout it means the same on a 64-bit host.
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

package verify

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/ir"
)

// targetConditions are those of single targets' intrinsics.
var targetConditions = map[string]condition{
	"aarch64.ldxr aarch64.ldaxr arm.ldrex arm.ldaex": since(15, needsElementType(0)),
	"aarch64.stxr aarch64.stlxr arm.strex arm.stlex": since(15, needsElementType(1)),
	"aarch64.prefetch": func(c intrinsicCall) *fault {
		return worst(c.atMost(1, 1), c.atMost(2, 3), c.atMost(3, 1), c.atMost(4, 1))
	},
	"aarch64.range.prefetch": func(c intrinsicCall) *fault { return worst(c.atMost(1, 1), c.atMost(2, 1)) },

	"amdgcn.cs.chain":               checkChain,
	"amdgcn.set.inactive.chain.arg": checkInactiveLanes,
	"amdgcn.call.whole.wave":        checkWholeWaveCall,
	"amdgcn.init.exec.from.input": since(21, func(c intrinsicCall) *fault {
		if v := c.Arg(0); isObscure(c.pass, v) || v.Local().Param().Attrs().Has("inreg") {
			return nil
		}
		return c.badValue(0, "an inreg parameter")
	}),
	"amdgcn.s.prefetch.data": func(c intrinsicCall) *fault {
		if slices.Contains([]int{2, 3, 5, 7, 8, 9}, c.Arg(0).Type().AddrSpace()) {
			return c.badValue(0, "a flat, global or constant pointer")
		}
		return nil
	},
	"amdgcn.mfma.scale.f32.16x16x128.f8f6f4 amdgcn.mfma.scale.f32.32x32x64.f8f6f4": func(c intrinsicCall) *fault {
		return worst(checkScaledOperand(c, 0, 3, 2), checkScaledOperand(c, 1, 4, 2))
	},
	"amdgcn.wmma.f32.16x16x128.f8f6f4 amdgcn.wmma.scale.f32.16x16x128.f8f6f4 amdgcn.wmma.scale16.f32.16x16x128.f8f6f4": since(22, func(c intrinsicCall) *fault {
		return worst(checkScaledOperand(c, 1, 0, 4), checkScaledOperand(c, 3, 2, 4))
	}),
	"amdgcn.cooperative.atomic.load.32x4B amdgcn.cooperative.atomic.load.16x8B amdgcn.cooperative.atomic.load.8x16B":    checkCooperativeAtomic,
	"amdgcn.cooperative.atomic.store.32x4B amdgcn.cooperative.atomic.store.16x8B amdgcn.cooperative.atomic.store.8x16B": checkCooperativeAtomic,

	"nvvm.setmaxnreg.inc.sync.aligned.u32 nvvm.setmaxnreg.dec.sync.aligned.u32": func(c intrinsicCall) *fault {
		return c.literal(0, "a multiple of 8 from 24 to 256", func(n int64) bool { return n%8 == 0 && n >= 24 && n <= 256 })
	},
}

func (c intrinsicCall) needsCaller(conventions ...string) *fault {
	f := c.Function()
	if own := conventionOf(f.ResultAttrs()); !hasHeader(f) || slices.Contains(conventions, own) || strings.HasPrefix(own, "cc") {
		return nil
	}
	return c.bad("needs a caller that is %s, and %s is not", strings.Join(conventions, " or "), f)
}

func checkChain(c intrinsicCall) *fault {
	const scalars, vectors = 2, 3
	chains := []string{"amdgpu_cs", "amdgpu_cs_chain", "amdgpu_cs_chain_preserve"}
	caller := c.needsCaller(chains...)
	if caller != nil && c.needsCaller("amdgpu_es", "amdgpu_gs", "amdgpu_hs", "amdgpu_ls", "amdgpu_vs") == nil {
		caller = caller.during(c.pass, 17, 21)
	}
	next := nextReal(c.Instr)
	switch {
	case caller != nil:
		return caller
	case !c.Arg(scalars).Attrs().Has("inreg"):
		return c.badArg(c.Arg(scalars), "goes in scalar registers, so it must be inreg").since(c.pass, 18)
	case c.Arg(vectors).Attrs().Has("inreg"):
		return c.badArg(c.Arg(vectors), "goes in vector registers, so it cannot be inreg").since(c.pass, 18)
	case !next.Broken() && next.Op() != ir.Unreachable && intrinsicOf(next) != "amdgcn.unreachable":
		return c.bad("must be followed by unreachable").see(next.Span(), "this follows it").since(c.pass, 21)
	}
	return nil
}

func checkInactiveLanes(c intrinsicCall) *fault {
	v := c.Arg(1)
	if f := c.needsCaller("amdgpu_cs_chain", "amdgpu_cs_chain_preserve"); f != nil || isObscure(c.pass, v) {
		return f
	} else if !v.Local().IsParam() || v.Attrs().Has("inreg") || v.Local().Param().Attrs().Has("inreg") {
		return c.badValue(1, "a parameter without inreg")
	}
	return nil
}

func checkWholeWaveCall(c intrinsicCall) *fault {
	g := c.pass.GlobalOf(c.Arg(0))
	switch {
	case isObscure(c.pass, c.Arg(0)):
		return nil
	case !g.IsFunction() || conventionsDiffer(conventionOf(g.ResultAttrs()), "amdgpu_gfx_whole_wave"):
		return c.badValue(0, "an amdgpu_gfx_whole_wave function")
	case g.NumParams() != c.NumArgs():
		return c.bad("must pass an argument for each parameter of %s after the first", g)
	}
	for i := 1; i < c.NumArgs(); i++ {
		if param := g.Param(i); differ(c.Arg(i).Type(), param.Type()) || c.Arg(i).Attrs().Has("inreg") != param.Attrs().Has("inreg") {
			return c.badArg(c.Arg(i), "must have the type and the inreg of its parameter in %s", g).see(param.Span(), "the parameter")
		}
	}
	return nil
}

// checkScaledOperand checks a matrix of small floats against the argument that gives their format. It takes some words
// for every two bits of a float.
func checkScaledOperand(c intrinsicCall, matrix, format int, step uint64) *fault {
	four, six, eight := 2*step, 3*step, 4*step
	wordsByFormat := [...]uint64{eight, eight, six, six, four}
	if f := c.atMost(format, uint64(len(wordsByFormat)-1)); f != nil {
		return f
	}
	t, words := c.Arg(matrix).Type(), wordsByFormat[c.number(format)]
	if t.IsScalable() || t.Elem() != ir.I32 || t.Len() != four && t.Len() != six && t.Len() != eight || t.Len() < words {
		return c.badArg(c.Arg(matrix), "must be a vector of %d, %d or %d i32, and at least %d for its format, not %s", four, six, eight, words, t)
	}
	return nil
}

func checkCooperativeAtomic(c intrinsicCall) *fault {
	const global = 1
	if c.Arg(0).Type().AddrSpace() > global {
		return c.badValue(0, "a flat or global pointer")
	}
	last := c.NumArgs() - 1
	for scope := range metadata.In(c.Arg(last).FullSpan()).All() {
		if n := scope.Node(c.pass); n.Kind() == mdnode.Tuple && (n.Len() != 1 || !isString(n.At(0))) {
			return c.badValue(last, "a node of one string")
		}
	}
	return nil
}

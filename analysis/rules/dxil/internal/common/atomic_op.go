package common

import (
	"fmt"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/lowering"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/expand"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/ir"
)

var AtomicOp = &analysis.Analyzer{
	ID:       "dxil/atomic-op",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL, target.DXC),
	Step:     phase.Expand,
	Doc: analysis.Doc{
		Summary: "An `atomicrmw` or `cmpxchg` has an address, a type or an operation that DXIL lacks.",
		Detail: "DXIL's atomics work on groupshared memory and on resources, with 32-bit integers, or from shader model 6.6 " +
			"with 64-bit ones. The operations are `xchg`, `add`, `and`, `or`, `xor`, `max`, `min`, `umax` and `umin`, and on " +
			"groupshared memory also `sub` and `nand`. An exchange of a `float` or a `double` is only a warning, because " +
			"the back end makes it one of an integer. LLVM 21 can write only a `cmpxchg` of `i32`, on a groupshared variable of that type, " +
			"and not at a constant expression.\n\n" +
			"In final DXIL the address must be groupshared or in a node record " +
			"(`Instr.AtomicOpNonGroupsharedOrRecord`), and not in a `constant` (`Instr.AtomicConst`).",
		Fix: "Safe: a plain load and store on a private variable, a loop around `cmpxchg` on groupshared memory, and for an " +
			"exchange of a `float` or a `double`, one of the integer with the same bits. For LLVM 21 a variable of `float` is " +
			"declared with `i32`, and a constant address becomes an instruction.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

@latest = internal addrspace(3) global float undef, align 4

define float @publish(float %x) {
  %old = atomicrmw xchg ptr addrspace(3) @latest, float %x monotonic, align 4
  ret float %old
}
`,
	},
	Function: checkAtomicOps,
}

var atomicOperations = []string{"xchg", "add", "sub", "and", "nand", "or", "xor", "max", "min", "umax", "umin"}

func checkAtomicOps(pass *analysis.Pass, f *ir.Function) {
	faultOf := atomicFault
	if pass.Target.Family == target.DXC {
		faultOf = finalAtomicFault
	}
	for atomic := range pass.Instrs(f, ir.AtomicRMW, ir.CmpXchg) {
		t := atomic.AccessType()
		if t == nil || !shader.MustBeLegal(pass) {
			continue
		}
		if fault := faultOf(pass, atomic); fault != "" {
			d := pass.Report(atomic.Span(), atomicMessage, atomic.Op(), t, atomic.Pointer(), fault)
			if atomic.Op() == ir.CmpXchg && fault == atomicWidthFault && t == ir.I16 && atomic.Pointer().Type().AddrSpace() == addrspace.DXILGroupshared {
				d.As(analysis.Warning).Message += ", though the validator does not notice"
			}
			offerAtomicSubstitute(pass, d, atomic)
		} else if verdict.DirectX21(pass.Target).Some {
			checkAtomicIn21(pass, atomic)
		} else if pass.Target.Family == target.DXIL && t.IsFloat() && atomic.Predicate() == "xchg" {
			d := pass.Report(atomic.Span(), "atomic exchange of %s at %s: DXIL's atomics take integers, so the back end "+
				"must exchange the bits", t, atomic.Pointer()).As(analysis.Warning)
			if !pass.TypedPointers() {
				d.Fix("Exchange an integer", func(e *fixes.Editor) { exchangeBits(e, atomic) })
			}
		}
	}
}

const (
	atomicMessage    = "%s of %s at %s: %s"
	atomicWidthFault = "DXIL has atomics only on scalars of 32 and 64 bits"
	wideAtomicFault  = "the validator refuses 64-bit atomics before shader model 6.6"
)

func atomicFault(pass *analysis.Pass, atomic ir.Instr) string {
	root, operation, width := address.Root(pass, atomic.Pointer()), atomic.Predicate(), atomic.AccessType().Bits()
	switch o, isObject := object.At(pass, root); {
	case isObject && root.Type().AddrSpace() != addrspace.DXILGroupshared:
		return fmt.Sprintf("%s is not groupshared, and the validator refuses an atomic on any other variable", o)
	case atomic.Op() == ir.AtomicRMW && !slices.Contains(atomicOperations, operation):
		return fmt.Sprintf("DXIL has no atomic %s, so the back end cannot write it", operation)
	case width != 32 && width != 64:
		return atomicWidthFault
	case width == 64 && !pass.Target.ShaderModel.AtLeast(6, 6):
		return wideAtomicFault
	case (operation == "sub" || operation == "nand") && shader.IsGetPointer(root.Def()):
		return fmt.Sprintf("a resource has no atomic %s, so the back end cannot lower it", operation)
	}
	return ""
}

func offerAtomicSubstitute(pass *analysis.Pass, d *analysis.Diagnostic, atomic ir.Instr) {
	if pass.Target.Family != target.DXIL || pass.TypedPointers() || !expand.IsAtomicKnown(atomic) {
		return
	}
	root := address.Root(pass, atomic.Pointer())
	_, isObject := object.At(pass, root)
	space, width := atomic.Pointer().Type().AddrSpace(), atomic.AccessType().Bits()
	swaps := width == 32 || width == 64 && pass.Target.ShaderModel.AtLeast(6, 6) && !verdict.DirectX21(pass.Target).Some
	switch {
	case isObject && root.Type().AddrSpace() == 0:
		d.Offer(expand.PlainAccess(atomic, lowering.Writable(pass)))
	case space == addrspace.DXILGroupshared && swaps && atomic.Op() == ir.AtomicRMW && !atomic.Function().Headless:
		d.Offer(expand.CompareAndSwapLoop(atomic, lowering.Writable(pass)))
	}
}

func finalAtomicFault(pass *analysis.Pass, atomic ir.Instr) string {
	root := address.Root(pass, atomic.Pointer())
	if cast := root.Def(); cast.Op() == ir.BitCast && !cast.IsConstant() {
		root = address.Root(pass, cast.Operand(0))
	}
	space, profile := atomic.Pointer().Type().AddrSpace(), dxilmodule.ProfileOf(pass)
	switch g := pass.GlobalOf(root); {
	case space != addrspace.DXILGroupshared && space != addrspace.DXILNodeRecord:
		return "the validator allows atomics only on groupshared memory and node records (Instr.AtomicOpNonGroupsharedOrRecord)"
	case g.IsVariable() && g.Constant:
		return fmt.Sprintf("%s is a constant, which the validator refuses to change (Instr.AtomicConst)", g)
	case atomic.AccessType() == ir.I64 && profile.Known() && !profile.AtLeast(6):
		return wideAtomicFault
	}
	return ""
}

func exchangeBits(e *fixes.Editor, exchange ir.Instr) {
	value, b := exchange.Operand(1), e.Before(exchange)
	integer := ir.Int(value.Type().Bits())
	bits := b.Emit(fixes.Hint(value.Name(), "bits"), integer, "bitcast $T to $V", value, integer)
	if exchange.Local().NumUses() == 0 {
		e.Replace(value, bits)
		e.Retype(exchange.Local())
		return
	}
	head, tail := exchange.BodySpan(), exchange.Span()
	head.End, tail.Start = value.FullSpan().Start, value.Span().End
	old := b.Emit(fixes.Hint(exchange.Local().Name(), "bits"), integer, "$V$T$V", head, bits, tail)
	e.ReplaceInstr(exchange, b.Emit("old", value.Type(), "bitcast $T to $V", old, value.Type()))
}

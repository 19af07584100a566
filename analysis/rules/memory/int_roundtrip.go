package memory

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/ir"
)

var intRoundtrip = &analysis.Analyzer{
	ID:       "addrspace/int-roundtrip",
	Severity: analysis.Hint,
	Applies:  target.In(target.Kernel, target.IGC),
	Step:     phase.Optimize,
	Doc: analysis.Doc{
		Summary: "A pointer is turned into an integer and straight back.",
		Detail: "The pair is valid, but it hides the pointee and the address space from every later pass. The rule asks for " +
			"pointers of one size, an integer that holds all their bits, integral spaces, and spaces that are equal or are " +
			"generic and private, global or local. Between any other two spaces, where IGC's FixAddrSpaceCast also rewrites, " +
			"the editor offers the cast as a refactoring; llc may be unable to compile it.",
		Fix: "Within one space the `inttoptr` becomes a `bitcast` of the source. A pointer made from an integer may access " +
			"every object whose address went into it, and the source only its own. So this is safe only if the source is a " +
			"constant offset from a variable, or from a parameter to which no call in the module passes anything else. A " +
			"caller outside the module is taken to pass a pointer into the object that it was derived from.\n\n" +
			"Unsafe between two spaces: it becomes an `addrspacecast`, which may change the bits where the integers did not. " +
			"A `ptrtoint` with other uses stays.",
		Example: `target triple = "spirv64-unknown-unknown"

define void @clear(ptr addrspace(1) %cell) {
  %bits = ptrtoint ptr addrspace(1) %cell to i64
  %again = inttoptr i64 %bits to ptr addrspace(1)
  store i32 0, ptr addrspace(1) %again, align 4
  ret void
}
`,
	},
	Function: checkIntRoundtrip,
}

func checkIntRoundtrip(pass *analysis.Pass, f *ir.Function) {
	for back := range pass.Instrs(f, ir.IntToPtr) {
		out := back.Operand(0).Def()
		if out.Op() != ir.PtrToInt || out.IsConstant() || pass.Faulty(out) || !back.Type().IsPointer() {
			continue
		}
		source := out.Operand(0)
		from, to := source.Type().AddrSpace(), back.Type().AddrSpace()
		if out.Type().Bits() < pass.Layout.PointerBits(from) || pass.Layout.NonIntegral(from) || pass.Layout.NonIntegral(to) ||
			source.Def() == back {
			continue
		}
		if from == to {
			reportSameSpace(pass, back, out)
			continue
		}
		d := pass.Report(back.Span(), "%s moves %s from address space %d to %d through %s, which hides the cast and the pointee from the back end",
			back, source, from, to, out.Type()).
			See(out.Span(), "it becomes an integer here").
			UnsafeFix("Replace the round trip with an addrspacecast (may change the pointer's bits)",
				func(e *fixes.Editor) { castDirectly(e, back, ir.AddrSpaceCast, source) })
		castable := from == addrspace.Generic && addrspace.WithinGeneric(to) || to == addrspace.Generic && addrspace.WithinGeneric(from)
		if !castable || pass.Layout.PointerBits(from) != pass.Layout.PointerBits(to) {
			d.As(analysis.Action)
		}
	}
}

func reportSameSpace(pass *analysis.Pass, back, out ir.Instr) {
	const title = "Replace the round trip with a bitcast"
	source := out.Operand(0)
	d := pass.Report(back.Span(), "%s is %s after a round trip through %s, which hides its pointee from the back end", back, source, out.Type()).
		See(out.Span(), "it becomes an integer here")
	apply := func(e *fixes.Editor) { castDirectly(e, back, ir.BitCast, source) }
	if hasOneOrigin(pass, source) {
		d.Fix(title, apply)
	} else {
		d.UnsafeFix(title+" (it can then reach only the object that "+source.String()+" is derived from)", apply)
	}
}

func castDirectly(e *fixes.Editor, back ir.Instr, cast ir.Opcode, source ir.Operand) {
	e.Rewrite(back, back.Type(), "$V $T to $V", cast, source, back.Type())
	e.DropAttachments(back, func(kind string) bool { // the verifier allows these on inttoptr but on no other cast
		return kind == "dereferenceable" || kind == "dereferenceable_or_null" || kind == "nofree"
	})
}

package memory

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/ir"
)

var privateSelect = &analysis.Analyzer{
	ID:       "addrspace/private-select",
	Severity: analysis.Warning,
	Applies:  target.In(target.Kernel, target.IGC),
	Step:     phase.Optimize,
	Doc: analysis.Doc{
		Summary: "A pointer is forced into the private space for a `select`, and then cast to generic.",
		Detail: "llc accepts this, but emits `OpGenericCastToPtr` to Function, which has no meaning for a global or a local " +
			"pointer. A select of two pointers that really are private is legal and is not reported. IGC's FixAddrSpaceCast " +
			"rewrites that too, so the editor offers the same rewrite there as a refactoring.",
		Fix: "Safe: the cast becomes a `select` of generic pointers. The old select stays if it has other uses. There is no fix " +
			"if an arm comes from a space that generic does not cover, such as constant, or if more than 16 such selects nest.",
		Example: `target triple = "spirv64-unknown-unknown"

define float @pick(i1 %cached, ptr addrspace(3) %tile, ptr addrspace(1) %image) {
  %near = addrspacecast ptr addrspace(3) %tile to ptr
  %far = addrspacecast ptr addrspace(1) %image to ptr
  %either = select i1 %cached, ptr %near, ptr %far
  %texel = addrspacecast ptr %either to ptr addrspace(4)
  %x = load float, ptr addrspace(4) %texel, align 4
  ret float %x
}
`,
	},
	Function: checkPrivateSelect,
}

func checkPrivateSelect(pass *analysis.Pass, f *ir.Function) {
	if !f.Has(ir.Select) {
		return
	}
	for cast := range pass.Instrs(f, ir.AddrSpaceCast) {
		choice := cast.Operand(0).Def()
		if choice.Op() != ir.Select || choice.IsConstant() || pass.Faulty(choice) || !cast.Type().IsPointer() ||
			cast.Type().AddrSpace() != addrspace.Generic || choice.Type().AddrSpace() != addrspace.Function {
			continue
		}
		arms := [2]ir.Operand{choice.Operand(1), choice.Operand(2)}
		if isFaultyCast(pass, arms[0]) || isFaultyCast(pass, arms[1]) {
			continue
		}
		d := reportPrivateSelect(pass, cast, choice, arms)
		if canBeGeneric(arms[0]) && canBeGeneric(arms[1]) && !nestsDeeply(choice) {
			d.Fix("Select between generic pointers", func(e *fixes.Editor) { selectGeneric(e, cast, choice, arms) })
		}
	}
}

func reportPrivateSelect(pass *analysis.Pass, cast, choice ir.Instr, arms [2]ir.Operand) *analysis.Diagnostic {
	for _, arm := range arms {
		if source := beforeCast(arm); source != arm {
			return pass.Report(cast.Span(), "%s is cast to generic from the private select %s, but %s is in address space %d: "+
				"its cast to the private space has no meaning, so the result may point nowhere", cast, choice, source, source.Type().AddrSpace()).
				See(arm.Def().Span(), "it is cast to private here")
		}
	}
	return pass.Report(cast.Span(), "%s casts the private select %s to generic", cast, choice).As(analysis.Action)
}

// maxNestedSelects bounds the selects under one cast. Rewriting one exposes the next, which takes another round of fixes.
const maxNestedSelects = 16

// nestsDeeply reports whether too many selects with a cast arm lie under each other, or form a cycle.
func nestsDeeply(choice ir.Instr) bool {
	for range maxNestedSelects {
		first, second := choice.Operand(1).Def(), choice.Operand(2).Def()
		if second.Op() == ir.AddrSpaceCast {
			first, second = second, first
		}
		if first.Op() != ir.AddrSpaceCast || second.Op() != ir.Select {
			return false
		}
		choice = second
	}
	return true
}

func isFaultyCast(pass *analysis.Pass, arm ir.Operand) bool {
	return arm.Def().Op() == ir.AddrSpaceCast && pass.Faulty(arm.Def())
}

// beforeCast is the source of an arm that is an addrspacecast, and else the arm.
func beforeCast(arm ir.Operand) ir.Operand {
	if def := arm.Def(); def.Op() == ir.AddrSpaceCast {
		return def.Operand(0)
	}
	return arm
}

func canBeGeneric(arm ir.Operand) bool {
	space := beforeCast(arm).Type().AddrSpace()
	return space == addrspace.Generic || addrspace.WithinGeneric(space)
}

func selectGeneric(e *fixes.Editor, cast, choice ir.Instr, arms [2]ir.Operand) {
	first := genericValue(e.Before(cast), beforeCast(arms[0]), cast.Type())
	second := first
	if !arms[0].Same(arms[1]) {
		second = genericValue(e.Before(cast), beforeCast(arms[1]), cast.Type())
	}
	parts := []fixes.Text{fixes.Format("select $T, $T, $T", choice.Operand(0), first, second)}
	for _, a := range choice.Attachments() {
		if _, taken := cast.Attachment(a.Kind); !taken && (a.Kind == "prof" || a.Kind == "unpredictable") {
			parts = append(parts, fixes.Format("$V", a.Span))
		}
	}
	e.Rewrite(cast, cast.Type(), "$V", fixes.Join(", ", parts...))
}

func genericValue(b fixes.Builder, source ir.Operand, generic *ir.Type) fixes.Value {
	cast := ir.AddrSpaceCast
	if source.Type() == generic {
		return fixes.Of(source)
	} else if source.Type().AddrSpace() == addrspace.Generic { // a typed pointer with another pointee
		cast = ir.BitCast
	}
	return b.Emit(fixes.Hint(source.Name(), "generic"), generic, "$V $T to $V", cast, source, generic)
}

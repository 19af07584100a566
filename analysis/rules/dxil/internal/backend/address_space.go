package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/inline"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/respace"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/ir"
)

var AddressSpace = &analysis.Analyzer{
	ID:       "dxil/address-space",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL),
	Step:     phase.Split,
	Doc: analysis.Doc{
		Summary: "A variable is in an address space that DXIL lacks, or a constant casts a pointer to another space.",
		Detail: "A shader's variables are in space 0, or in space 3 if they are groupshared; space 2 holds the members of " +
			"constant buffers. The validator takes any other global for a resource, which instructions may not use " +
			"(`Decl.NotUsedExternal`). It cannot read a constant `addrspacecast` that the back end writes.",
		Fix: "Safe, if the address is only loaded and stored through: use the pointer that was not cast, or move an internal " +
			"constant to space 0. Moving a variable is unsafe, because each thread then has its own.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

@gain = internal addrspace(1) constant float 2.0, align 4

define float @amplify(float %x) {
  %gain = load float, ptr addrspace(1) @gain, align 4
  %y = fmul float %x, %gain
  ret float %y
}
`,
	},
	Function: checkAddressSpaces,
}

type movedVariable struct{ name string }

func checkAddressSpaces(pass *analysis.Pass, f *ir.Function) {
	var reported ir.Instr
	for v := range f.Operands() {
		if v.Kind() != ir.GlobalRef && v.Kind() != ir.ConstantExpr || v.InMetadata() {
			continue
		}
		holder := v.User().Holder()
		isCast := v.Def().Op() == ir.AddrSpaceCast
		if !isCast && !isInForeignSpace(pass, v) || holder == reported || pass.Faulty(holder) {
			continue
		}
		reported = holder
		if isCast {
			reportConstantCast(pass, v)
			continue
		}
		g := pass.GlobalOf(v)
		d := pass.Report(holder.Span(), "%s is in address space %d: a shader may use only variables of space 0 and groupshared "+
			"ones, so the validator refuses it", g, g.AddrSpace()).See(g.NameSpan(), "it is defined here")
		if v.User().IsConstant() {
			d.As(analysis.Warning) // the validator looks only at the users that are instructions
		}
		offerSpaceZero(pass, d, g)
	}
}

func isInForeignSpace(pass *analysis.Pass, v ir.Operand) bool {
	space := v.Type().AddrSpace()
	return space != 0 && space != addrspace.DXILGroupshared && space != addrspace.DXILCBuffer && pass.GlobalOf(v).IsVariable()
}

func reportConstantCast(pass *analysis.Pass, cast ir.Operand) {
	source := cast.Def().Operand(0)
	d := pass.Report(cast.User().Holder().Span(), "%s is cast from address space %d to %d in a constant: the validator cannot read "+
		"what the back end writes", source, source.Type().AddrSpace(), cast.Type().AddrSpace())
	if plan, movable := respace.Follow(pass, []ir.Operand{cast}); movable {
		d.Fix("Use the pointer that was not cast", func(e *fixes.Editor) { plan.Apply(e, fixes.Of(source)) })
	}
}

func offerSpaceZero(pass *analysis.Pass, d *analysis.Diagnostic, g *ir.Global) {
	move, movable := spaceMoves.Of(pass)[g.Name]
	if !movable || g.Constant && move.Writes {
		return
	}
	fix := fixes.Fix{Title: "Move " + g.String() + " to address space 0", Key: movedVariable{g.Name}}
	if !g.Constant {
		fix.Title, fix.Unsafe = fix.Title+" (each thread then has its own)", true
	}
	fix.Apply = func(e *fixes.Editor) {
		e.Delete(spaceSpan(g))
		move.Apply(e, fixes.Of(g).As(ir.PointerTo(nil, 0)))
	}
	d.Offer(fix)
}

// spaceMoves plans once for each variable, however many instructions name it.
var spaceMoves = &analysis.ModuleFact[map[string]*respace.Plan]{Compute: func(pass *analysis.Pass) map[string]*respace.Plan {
	plans := map[string]*respace.Plan{}
	for g := range pass.Module().Globals() {
		if !g.IsVariable() || g.Broken || g.AddrSpace() == 0 || !inline.IsLocal(g) || pass.Partial() {
			continue
		}
		if plan, movable := respace.Follow(pass, pass.Module().GlobalUses(g.Name)); movable {
			plans[g.Name] = plan
		}
	}
	return plans
}}

// spaceSpan is the "addrspace(N)" of a variable.
func spaceSpan(g *ir.Global) ir.Span {
	head := g.NameSpan().Through(g.TypeSpan())
	span := head.Word("addrspace")
	head.Start = span.End
	return span.Through(head.Word(")"))
}

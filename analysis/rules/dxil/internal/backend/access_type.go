package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var AccessType = &analysis.Analyzer{
	ID:       "dxil/access-type",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL),
	Step:     phase.Access,
	Doc: analysis.Doc{
		Summary: "A scalar is loaded or stored through a struct's address, or has another size than the variable's elements.",
		Detail: "DXIL has typed pointers, so the back end casts the address to the type of the access. The validator " +
			"refuses a cast of a pointer to a struct (`Instr.StructBitCast`), and one between pointees of different sizes " +
			"(`Instr.PtrBitCast`). Reading an `i32` as a `float` is legal. An `i8` in an array of wider integers is only a " +
			"warning: the back end accesses the whole element, which passes.",
		Fix: "Safe: access the declared members that hold those bytes, and shift, join and `bitcast` the values. A store to a " +
			"part of a member loads it, changes it and stores it. That is unsafe in groupshared memory, where another thread " +
			"may write the rest, and so is touching padding or splitting a volatile access.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

%Light = type { float, i32 }

@sun = internal global %Light { float 1.0, i32 3 }, align 4

define float @intensity() {
  %x = load float, ptr @sun, align 4
  ret float %x
}
`,
	},
	Function: checkAccessType,
}

func checkAccessType(pass *analysis.Pass, f *ir.Function) {
	for access := range pass.Instrs(f, ir.Load, ir.Store) {
		accessed := access.AccessType()
		if !accessed.IsNumber() {
			continue
		}
		o, ok := object.AtRoot(pass, access.Pointer())
		switch element := object.Innermost(o.ValueType()); {
		case !ok || element == accessed:
		case element.IsNumber():
			checkAccessSize(pass, access, o, element)
		case o.ValueType().IsStruct() && !object.IsDerived(access.Pointer()):
			reportStructAccess(pass, access, o)
		case o.ValueType().IsStruct():
			if gep := access.Pointer().Def(); gep.IndexedType().IsNumber() && !object.IsByteGEP(gep) {
				checkAccessSize(pass, access, o, gep.IndexedType())
			}
		}
	}
}

const convertTitle = "Access the declared type and convert the value"

func checkAccessSize(pass *analysis.Pass, access ir.Instr, o object.Variable, element *ir.Type) {
	size, _ := pass.Layout.Size(access.AccessType())
	own, _ := pass.Layout.Size(element)
	var d *analysis.Diagnostic
	switch {
	case access.AccessType() == ir.I8 && element.IsInt() && element.Bits() > 8 && object.IsDerived(access.Pointer()):
		d = pass.Report(access.Span(), "%s of i8 in %s, which holds %s: the back end accesses the whole element instead, "+
			"so it is compiled wrongly", access.Op(), o, element).As(analysis.Warning)
	case size != own:
		d = pass.Report(access.Span(), "%s of %s in %s, which holds %s: their sizes are %d and %d bytes, and the validator "+
			"refuses the pointer cast between them", access.Op(), access.AccessType(), o, element, size, own)
	default:
		return
	}
	object.Retyper.OfferAt(pass, d.See(o.Span(), "%s is defined here", o), convertTitle, access)
}

func reportStructAccess(pass *analysis.Pass, access ir.Instr, o object.Variable) {
	d := pass.Report(access.Span(), "%s of %s straight through %s, which is %s: without a GEP to the field the back end "+
		"casts the pointer, which the validator refuses", access.Op(), access.AccessType(), o, o.ValueType()).
		See(o.Span(), "the struct is defined here")
	if levels, ok := object.LevelsDownTo(access.AccessType(), o.ValueType()); ok {
		d.Fix("Insert GEP", func(e *fixes.Editor) { object.InsertZeroGEP(e, access, o.ValueType(), levels) })
	} else {
		object.Retyper.OfferAt(pass, d, convertTitle, access)
	}
}

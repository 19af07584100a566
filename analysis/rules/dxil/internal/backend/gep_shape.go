package backend

import (
	"fmt"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var GEPShape = &analysis.Analyzer{
	ID:       "dxil/gep-shape",
	Severity: analysis.Warning,
	Applies:  target.In(target.DXIL),
	Step:     phase.Address,
	Doc: analysis.Doc{
		Summary: "An array or a struct is addressed by bytes, or by a chain of GEPs.",
		Detail: "DXIL has typed pointers, so an element of an array of scalars is reached by exactly one " +
			"`getelementptr ARRAY, ptr OBJECT, i32 0, i32 INDEX`, and a field of a struct by its indices rather than by " +
			"a GEP on `i8` or `[N x i8]`. The back end restates other shapes, but rounds an offset that ends inside an " +
			"element down. The validator passes that, so such an access is compiled wrongly.",
		Fix: "Safe: add up the offsets of the chain, and write one GEP on the object for this GEP and for the others that " +
			"start from the same instruction. A `shl`, a `mul` or a mask may show that an offset is a whole number of " +
			"elements. `inbounds` and `nuw` stay where they still hold.\n\nWhere no one GEP is known to reach the same " +
			"byte, each access gets its own, from what its alignment says of the offset, and is converted as for " +
			"`dxil/access-type`. An unaligned access of a whole element has its offset rounded down instead, which is unsafe. So is " +
			"making an index into a field of an offset that may run past it.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

@weights = internal constant [4 x float] [float 1.0, float 2.0, float 4.0, float 8.0], align 4

define float @following(i32 %i) {
  %this = getelementptr inbounds float, ptr @weights, i32 %i
  %next = getelementptr inbounds i8, ptr %this, i32 4
  %x = load float, ptr %next, align 4
  ret float %x
}
`,
	},
	Function: checkGEPShape,
}

func checkGEPShape(pass *analysis.Pass, f *ir.Function) {
	for gep := range pass.Instrs(f, ir.GetElementPtr) {
		if o, ok := misshapenOn(pass, gep); ok {
			at, path, fixable := object.SingleGEP(pass, gep)
			d := reportGEPShape(pass, gep, o, at, fixable)
			if !fixable || path.MayOverrun || at.MayEndInside(pass.Layout) && !hasUnalignedAccess(pass, gep, at.ElementSize(pass.Layout)) {
				object.OfferPaths(pass, d, gep)
			}
			if fixable && path.MayOverrun { // of two unsafe fixes, the single GEP is much the shorter
				d.Fixes = slices.DeleteFunc(d.Fixes, func(fix fixes.Fix) bool { return fix.Unsafe })
			}
			if fixable && len(d.Fixes) == 0 {
				offerSingleGEP(pass, d, at, path, o)
			}
		}
	}
	var held []ir.Operand // the misshapen constants of one instruction
	for v := range f.Operands() {
		if v.Kind() != ir.ConstantExpr || !isMisshapenConstant(pass, v) {
			continue
		}
		if len(held) > 0 && held[0].Def().Holder() != v.Def().Holder() {
			reportMisshapenConstants(pass, held)
			held = nil
		}
		held = append(held, v)
	}
	if len(held) > 0 {
		reportMisshapenConstants(pass, held)
	}
}

// misshapenOn gives the object that a GEP is rooted at, if the GEP does not address it as DXIL must.
func misshapenOn(pass *analysis.Pass, gep ir.Instr) (object.Variable, bool) {
	o, ok := object.AtRoot(pass, gep.Pointer())
	switch t := o.ValueType(); {
	case !ok:
		return o, false
	case t.IsArray() && t.Elem().IsNumber():
		return o, !object.IsElementGEP(gep, t)
	default:
		return o, object.IsByteGEP(gep) && (t.IsStruct() || t.Elem().IsStruct())
	}
}

// isMisshapenConstant reports whether v is a whole constant chain with a misshapen link, in an instruction that has no
// finding of its own.
func isMisshapenConstant(pass *analysis.Pass, v ir.Operand) bool {
	holder := v.Def().Holder()
	if v.Def().Op() != ir.GetElementPtr || v.InMetadata() || object.IsGEPBase(v) && v.User().IsConstant() || pass.Faulty(holder) {
		return false
	} else if holder.Op() == ir.GetElementPtr {
		if _, reported := misshapenOn(pass, holder); reported {
			return false
		}
	}
	for link := address.Folded(v).Def(); link.Op() == ir.GetElementPtr; link = address.Folded(link.Pointer()).Def() {
		if _, misshapen := misshapenOn(pass, link); misshapen {
			return true
		}
	}
	return false
}

func reportMisshapenConstants(pass *analysis.Pass, constants []ir.Operand) {
	worst, fixable := constants[0].Def(), true
	for _, v := range constants {
		_, _, fixable = object.SingleGEP(pass, v.Def())
		if !fixable {
			worst = v.Def()
			break
		}
	}
	o, _ := object.AtRoot(pass, worst.Pointer())
	d := reportGEPShape(pass, worst, o, object.FlatAddress{}, fixable)
	if !fixable {
		object.OfferPaths(pass, d, worst)
		return
	}
	d.Fix("Write one GEP on "+o.String(), func(e *fixes.Editor) {
		for _, v := range constants {
			object.GEPRewriter{Pass: pass, Editor: e}.RewriteConstant(v)
		}
	})
}

func reportGEPShape(pass *analysis.Pass, gep ir.Instr, o object.Variable, at object.FlatAddress, fixable bool) *analysis.Diagnostic {
	subject, manner, needed := gep.String(), "as "+gep.StatedType().String(), "one GEP of the array's type with the indices i32 0 and an i32"
	if gep.IsConstant() {
		subject = "a constant GEP"
	}
	switch {
	case !o.ValueType().Elem().IsNumber():
		manner, needed = "by bytes", "a GEP that names the field"
	case object.IsDerived(gep.Pointer()):
		manner = "through another GEP"
	case gep.StatedType() == o.ValueType():
		manner = "with other indices"
	}
	outcome := "the back end must rewrite it"
	if !fixable {
		outcome = "none is known to reach the same byte, so it may be compiled wrongly"
	} else if at.MayEndInside(pass.Layout) {
		outcome = fmt.Sprintf("it is compiled wrongly, with the offset rounded down, unless that is a multiple of %d", at.ElementSize(pass.Layout))
	}
	d := pass.Report(gep.Holder().Span(), "%s addresses %s, which is %s, %s: DXIL needs %s, and %s",
		subject, o, o.ValueType(), manner, needed, outcome).
		See(o.Span(), "%s is defined here", o)
	if o.ValueType().IsStruct() {
		return verdict.FailsIn21(pass, d, "takes the struct for an array")
	}
	if user := gep.Holder().Op(); gep.IsConstant() && user != ir.Load && user != ir.Store && user != ir.GetElementPtr && user != ir.Call {
		return verdict.FailsIn21(pass, d, "rewrites a constant only in a load, a store or a GEP")
	}
	if o.Global == nil && !object.IsDerived(gep.Pointer()) && object.IsNestedArray(gep.StatedType()) && gep.NumOperands() > 3 {
		return verdict.FailsIn21(pass, d, "gives it the type of the alloca, which has fewer levels")
	}
	if slices.ContainsFunc(gep.Indices(), isVariableOfOtherWidth) {
		return verdict.FailsIn21(pass, d, "takes every index for an i32")
	}
	return d
}

func hasUnalignedAccess(pass *analysis.Pass, gep ir.Instr, elementSize int64) bool {
	for use := range gep.Uses() {
		size, _ := pass.Layout.Size(use.User().AccessType())
		if int64(size) == elementSize && address.AlignOf(pass.Layout, use.User()) < size {
			return true
		}
	}
	return false
}

// A gepTree names the rewrite of the GEPs that start from one instruction.
type gepTree struct {
	first  ir.Instr
	ragged bool
}

func offerSingleGEP(pass *analysis.Pass, d *analysis.Diagnostic, at object.FlatAddress, path object.FlatPath, o object.Variable) {
	tree, title := gepTree{at.First, at.MayEndInside(pass.Layout)}, "Write one GEP on "+o.String()
	if tree.ragged {
		title += " (moves an address that is inside an element)"
	} else if path.MayOverrun {
		tree.ragged, title = true, title+" (assumes that the index stays inside its field)"
	}
	d.Offer(fixes.Fix{Title: title, Unsafe: tree.ragged, Key: tree, Apply: func(e *fixes.Editor) {
		object.GEPRewriter{Pass: pass, Editor: e, Ragged: tree.ragged}.RewriteTree(tree.first)
	}})
}

func isVariableOfOtherWidth(index ir.Operand) bool {
	return index.Kind() == ir.LocalRef && index.Type().IsInt() && index.Type() != ir.I32
}

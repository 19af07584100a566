package backend

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/inline"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/ir"
)

var Parameter = &analysis.Analyzer{
	ID:       "dxil/parameter",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL),
	Doc: analysis.Doc{
		Summary: "A function takes or returns something that DXIL cannot pass.",
		Detail: "The validator must trace each groupshared address to its variable, so it refuses a GEP on a parameter. " +
			"Outside a library it refuses a pointer to a struct, and before shader model 6.9 the instructions that would " +
			"build and take apart a vector argument or result. The back end inlines nothing.\n\n" +
			"DXIL's `sret` and `byval` have no type. They are warnings, and errors under `--llvm 21`, which cannot write them, " +
			"nor an access at a byte offset from a parameter.",
		Fix: "Safe: inline the function, or remove `sret` and `byval`; for `byval` the function makes its own copy. Unsafe: " +
			"remove those attributes from an exported function, or stop exporting a function from a shader that is no library. " +
			"`byval` stays outside address space 0, and both stay at either end of a `musttail` call.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

@tile = internal addrspace(3) global [64 x float] undef, align 4

define internal float @at(ptr addrspace(3) %row, i32 %i) {
  %p = getelementptr inbounds [64 x float], ptr addrspace(3) %row, i32 0, i32 %i
  %x = load float, ptr addrspace(3) %p, align 4
  ret float %x
}

define float @sample(i32 %i) {
  %x = call float @at(ptr addrspace(3) @tile, i32 %i)
  ret float %x
}
`,
	},
	Function: checkParameters,
}

func checkParameters(pass *analysis.Pass, f *ir.Function) {
	if f.Headless || f.Broken {
		return
	}
	if _, isEntry := shader.EntryAttr(pass, f.Global); isEntry {
		return // dxil/entry-point has those
	}
	fault := signatureFault(pass, f)
	if fault == "" {
		checkByteOffsets(pass, f)
		checkTypedAttributes(pass, f)
		return
	}
	d := pass.Report(f.HeaderSpan(), "%s %s", f, fault)
	shader.OfferInline(pass, d, f)
}

func signatureFault(pass *analysis.Pass, f *ir.Function) string {
	const needsLanes = "the validator refuses the instructions on its lanes outside a library, before shader model 6.9"
	isScalar := !shader.AllowsLaneInstructions(pass.Target)
	for i := range f.NumParams() {
		param := f.Local(i)
		for use := range param.Uses() {
			user := use.User()
			switch {
			case isScalar && param.Type().IsVector() && user.Op() != ir.Call && user.Op() != ir.Ret:
				return fmt.Sprintf("takes %s, which is %s: %s", param, param.Type(), needsLanes)
			case !object.IsGEPBase(use):
			case param.Type().AddrSpace() == addrspace.DXILGroupshared:
				return fmt.Sprintf("indexes the groupshared pointer %s: the validator refuses one that it cannot trace to its variable", param)
			case object.Innermost(user.StatedType()).IsStruct() && pass.Target.Stage != "" && !shader.IsLibrary(pass):
				return fmt.Sprintf("takes %s, which points to %s: the validator refuses a struct parameter outside a library", param, user.StatedType())
			}
		}
	}
	for ret := range pass.Instrs(f, ir.Ret) {
		if made := ret.Operand(0).Def(); isScalar && made.Type().IsVector() && !made.IsConstant() && made.Op() != ir.Call {
			return fmt.Sprintf("returns %s: %s", made.Type(), needsLanes)
		}
	}
	return ""
}

func checkByteOffsets(pass *analysis.Pass, f *ir.Function) {
	if !verdict.ForDirectX21(*pass.Target) {
		return
	}
	for access := range pass.Instrs(f, ir.Load, ir.Store) {
		gep := access.Pointer().Def()
		if gep.Op() != ir.GetElementPtr || gep.StatedType() != ir.I8 || !gep.Pointer().Local().IsParam() || !access.AccessType().IsNumber() {
			continue
		}
		d := verdict.ReportIn21(pass, f.HeaderSpan(), "%s addresses %s by bytes: the back end takes it for an array of pointers", f, gep.Pointer())
		shader.OfferInline(pass, d.See(gep.Span(), "the offset is added here"), f)
		return
	}
}

func checkTypedAttributes(pass *analysis.Pass, f *ir.Function) {
	if f.HeaderSpan().Attrs().Len() == 0 {
		return
	}
	found := map[int]ir.Attr{}
	for i := range f.NumParams() {
		for attr := range f.Param(i).Attrs().All() {
			if attr.Name() == "sret" || attr.Name() == "byval" {
				found[i] = attr
			}
		}
	}
	if len(found) == 0 {
		return
	}
	positions := slices.Sorted(maps.Keys(found))
	first := found[positions[0]]
	d := pass.Report(f.HeaderSpan(), "%s has a parameter with %s of %s: DXIL's attributes have no type, so the back end must drop it",
		f, first.Name(), cmp.Or(first.Type(), f.Local(positions[0]).Type().Pointee())).As(analysis.Warning)
	verdict.FailsIn21(pass, d, "crashes")
	if slices.ContainsFunc(positions, func(i int) bool { return !inline.CanRemove(pass, f.Global, found[i]) }) {
		verdict.Advise(d, "pass a plain pointer, here and in the calls")
		return
	}
	fix := fixes.Fix{Title: "Remove the attributes", Apply: func(e *fixes.Editor) {
		for _, i := range positions {
			inline.RemoveAttribute(e, f.Global, i, found[i])
		}
	}}
	if !inline.IsLocal(f.Global) {
		fix.Title, fix.Unsafe = fix.Title+" (callers in other modules must drop them too)", true
	}
	d.Offer(fix)
}

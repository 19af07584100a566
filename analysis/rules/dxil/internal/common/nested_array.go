package common

import (
	"maps"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var NestedArray = &analysis.Analyzer{
	ID:       "dxil/nested-array",
	Severity: analysis.Warning,
	Applies:  target.In(target.DXIL, target.DXC),
	Step:     phase.Address,
	Doc: analysis.Doc{
		Summary: "A variable is an array of arrays.",
		Detail: "DXIL's arrays have one dimension, except inside a struct. The back end flattens allocas and globals, but " +
			"loses a term when one value indexes two links of a chain, as in `m[i][i]`. It cannot flatten a GEP that " +
			"starts from an argument, a `phi` or a `select`, so that is an error. In final DXIL every array of arrays is " +
			"an error (`Types.NoMultiDim`).",
		Fix: "Safe: give the variable one dimension, flatten its initializer, and rewrite the GEPs on it in every function. " +
			"No byte moves, so its name and linkage stay, and a GEP that cannot be rewritten is still right. An all-zero " +
			"GEP instruction stays an instruction, because a constant one folds away (llvm/llvm-project#149211). With " +
			"typed pointers the fix is offered only if every use leads down to an element.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

@kernel = internal constant [2 x [3 x i32]] [[3 x i32] [i32 1, i32 2, i32 1], [3 x i32] zeroinitializer], align 4

define i32 @tap(i32 %y, i32 %x) {
  %row = getelementptr inbounds [2 x [3 x i32]], ptr @kernel, i32 0, i32 %y
  %cell = getelementptr inbounds [3 x i32], ptr %row, i32 0, i32 %x
  %weight = load i32, ptr %cell, align 4
  ret i32 %weight
}
`,
	},
	Global: object.OnGlobal(checkNestedArray),
	Function: func(pass *analysis.Pass, f *ir.Function) {
		object.OnAllocas(checkNestedArray)(pass, f)
		if pass.Target.Family == target.DXIL {
			checkNestedGEPs(pass, f)
		}
	},
}

func checkNestedArray(pass *analysis.Pass, o object.Variable) {
	if !object.IsNestedArray(o.ValueType()) || !o.IsJudged(pass) {
		return
	}
	severity, outcome := analysis.Warning, "the back end must flatten it"
	if pass.Target.Family == target.DXC {
		severity, outcome = analysis.Error, "the validator refuses it (Types.NoMultiDim)"
	}
	d := pass.Report(o.Span(), "%s is %s, an array of arrays: DXIL's arrays have one dimension, so %s", o, o.ValueType(), outcome).As(severity)
	flat := object.Flattened(o.ValueType())
	if flat == nil || !canFlattenInitializer(o.Initializer(), flat) || pass.TypedPointers() && !isRetypable(pass, o) {
		return
	}
	d.Fix("Flatten to "+flat.String(), func(e *fixes.Editor) { flatten(pass, e, o, flat) })
}

func flatten(pass *analysis.Pass, e *fixes.Editor, o object.Variable, flat *ir.Type) {
	e.ReplaceText(o.TypeSpan(), "$V", flat)
	flattenInitializer(e, o.Initializer(), flat)
	if pass.TypedPointers() && o.Global == nil {
		e.Retype(o.Alloca.Local())
	}
	r := object.GEPRewriter{Pass: pass, Editor: e}
	for _, use := range o.Mentions(e.Module) {
		if !object.IsEditable(pass, use) {
			continue
		} else if pass.TypedPointers() && !object.IsGEPBase(use) {
			e.Replace(use, fixes.Of(use).As(pass.PointerTo(flat, use.Type().AddrSpace())))
			continue
		}
		pointer := object.OutermostConstantGEP(use)
		rewritten := object.IsGEPBase(pointer) && r.RewriteTree(pointer.User())
		if !rewritten && pointer != use {
			r.RewriteConstant(pointer)
		}
	}
}

// isRetypable reports whether flattening can rewrite every typed pointer to the object or to one of its rows.
func isRetypable(pass *analysis.Pass, o object.Variable) bool {
	if o.Global != nil {
		return !pass.Partial() && retypableGlobals.Of(pass)[o.Global.Name]
	}
	return !o.Alloca.Function().Headless && leadsToElements(pass, o)
}

var retypableGlobals = &analysis.ModuleFact[map[string]bool]{
	Equal: maps.Equal[map[string]bool, map[string]bool],
	Compute: func(pass *analysis.Pass) map[string]bool {
		retypable := map[string]bool{}
		for g := range pass.Module().Globals() {
			if o, ok := object.OfGlobal(g); ok && object.IsNestedArray(g.ValueType) && leadsToElements(pass, o) {
				retypable[g.Name] = true
			}
		}
		return retypable
	},
}

func leadsToElements(pass *analysis.Pass, o object.Variable) bool {
	// Metadata, and the cast for a lifetime marker, take a pointer of any type.
	pending := slices.DeleteFunc(slices.Clone(o.Mentions(pass.Module)), func(use ir.Operand) bool {
		isByteCast := use.User().Op() == ir.BitCast && use.User().Type().Pointee() == ir.I8
		return object.IsEditable(pass, use) && (isByteCast || use.InMetadata() && !object.IsGEPBase(use))
	})
	for len(pending) > 0 {
		pointer := object.OutermostConstantGEP(pending[len(pending)-1])
		pending = pending[:len(pending)-1]
		gep := pointer.User()
		if def := pointer.Def(); def.IsConstant() && reachesElement(pass, def) && object.IsEditable(pass, pointer) {
			continue
		} else if !object.IsGEPBase(pointer) || !object.IsEditable(pass, pointer) {
			return false
		} else if !reachesElement(pass, gep) {
			if !gep.IndexedType().IsArray() || object.FlatAddressOf(pass, pointer).Flat == nil {
				return false
			}
			pending = slices.AppendSeq(pending, gep.Uses())
		}
	}
	return true
}

func reachesElement(pass *analysis.Pass, gep ir.Instr) bool {
	at, path, ok := object.SingleGEP(pass, gep)
	return ok && !path.MayOverrun && !at.MayEndInside(pass.Layout)
}

// checkNestedGEPs finds the GEPs through arrays of arrays that have no object to be flattened with.
func checkNestedGEPs(pass *analysis.Pass, f *ir.Function) {
	for gep := range pass.Instrs(f, ir.GetElementPtr) {
		if !object.IsNestedArray(gep.StatedType()) {
			continue
		}
		root := address.Root(pass, gep.Pointer())
		if op := root.Def().Op(); !root.Local().IsParam() && op != ir.Phi && op != ir.Select {
			continue
		}
		d := pass.Report(gep.Span(), "%s indexes %s, an array of arrays, behind %s: the back end flattens only what it "+
			"can trace to a variable, and the validator refuses the rest", gep, gep.StatedType(), root).As(analysis.Error)
		link := object.ChainLink{GEP: gep, At: object.AddressAtRoot(gep.Pointer(), gep.StatedType())}
		at, _, _ := link.At.Through(pass.Layout, gep)
		// Nothing bounds the object behind the pointer, so i32 indices are enough only if offsets are no wider.
		path, ok := at.PathFor(pass, gep)
		if ok && !path.MayOverrun && !pass.TypedPointers() && address.IndexBits(pass.Layout, gep) <= 32 {
			d.Fix("Flatten the GEP to "+at.Flat.String(), func(e *fixes.Editor) {
				r := object.GEPRewriter{Pass: pass, Editor: e}
				r.Rewrite(r.Advance(link))
			})
		}
	}
}

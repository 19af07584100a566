package dxil

import (
	"maps"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var nestedArray = &analysis.Analyzer{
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
	Global: onGlobalObject(checkNestedArray),
	Function: func(pass *analysis.Pass, f *ir.Function) {
		onAllocas(checkNestedArray)(pass, f)
		if pass.Target.Family == target.DXIL {
			checkNestedGEPs(pass, f)
		}
	},
}

func checkNestedArray(pass *analysis.Pass, o object) {
	if !isNestedArray(o.valueType()) || !o.isJudged(pass) {
		return
	}
	severity, outcome := analysis.Warning, "the back end must flatten it"
	if pass.Target.Family == target.DXC {
		severity, outcome = analysis.Error, "the validator refuses it (Types.NoMultiDim)"
	}
	d := pass.Report(o.span(), "%s is %s, an array of arrays: DXIL's arrays have one dimension, so %s", o, o.valueType(), outcome).As(severity)
	flat := flattened(o.valueType())
	if flat == nil || !canFlattenInitializer(o.initializer(), flat) || pass.TypedPointers() && !isRetypable(pass, o) {
		return
	}
	d.Fix("Flatten to "+flat.String(), func(e *fixes.Editor) { flatten(pass, e, o, flat) })
}

func flatten(pass *analysis.Pass, e *fixes.Editor, o object, flat *ir.Type) {
	e.ReplaceText(o.typeSpan(), "$V", flat)
	flattenInitializer(e, o.initializer(), flat)
	if pass.TypedPointers() && o.global == nil {
		e.Retype(o.alloca.Local())
	}
	r := gepRewriter{pass: pass, editor: e}
	for _, use := range o.mentions(e.Module) {
		if !isEditable(pass, use) {
			continue
		} else if pass.TypedPointers() && !isGEPBase(use) {
			e.Replace(use, fixes.Of(use).As(pass.PointerTo(flat, use.Type().AddrSpace())))
			continue
		}
		pointer := outermostConstantGEP(use)
		rewritten := isGEPBase(pointer) && r.rewriteTree(pointer.User())
		if !rewritten && pointer != use {
			r.rewriteConstant(pointer)
		}
	}
}

// isRetypable reports whether flattening can rewrite every typed pointer to the object or to one of its rows.
func isRetypable(pass *analysis.Pass, o object) bool {
	if o.global != nil {
		return !pass.Partial() && retypableGlobals.Of(pass)[o.global.Name]
	}
	return !o.alloca.Function().Headless && leadsToElements(pass, o)
}

var retypableGlobals = &analysis.ModuleFact[map[string]bool]{
	Equal: maps.Equal[map[string]bool, map[string]bool],
	Compute: func(pass *analysis.Pass) map[string]bool {
		retypable := map[string]bool{}
		for g := range pass.Module().Globals() {
			if o, ok := globalObject(g); ok && isNestedArray(g.ValueType) && leadsToElements(pass, o) {
				retypable[g.Name] = true
			}
		}
		return retypable
	},
}

func leadsToElements(pass *analysis.Pass, o object) bool {
	// Metadata, and the cast for a lifetime marker, take a pointer of any type.
	pending := slices.DeleteFunc(slices.Clone(o.mentions(pass.Module)), func(use ir.Operand) bool {
		isByteCast := use.User().Op() == ir.BitCast && use.User().Type().Pointee() == ir.I8
		return isEditable(pass, use) && (isByteCast || use.InMetadata() && !isGEPBase(use))
	})
	for len(pending) > 0 {
		pointer := outermostConstantGEP(pending[len(pending)-1])
		pending = pending[:len(pending)-1]
		gep := pointer.User()
		if def := pointer.Def(); def.IsConstant() && reachesElement(pass, def) && isEditable(pass, pointer) {
			continue
		} else if !isGEPBase(pointer) || !isEditable(pass, pointer) {
			return false
		} else if !reachesElement(pass, gep) {
			if !gep.IndexedType().IsArray() || flatAddressOf(pass, pointer).flat == nil {
				return false
			}
			pending = slices.AppendSeq(pending, gep.Uses())
		}
	}
	return true
}

func reachesElement(pass *analysis.Pass, gep ir.Instr) bool {
	at, _, ok := singleGEP(pass, gep)
	return ok && !at.ragged
}

// checkNestedGEPs finds the GEPs through arrays of arrays that have no object to be flattened with.
func checkNestedGEPs(pass *analysis.Pass, f *ir.Function) {
	for gep := range pass.Instrs(f, ir.GetElementPtr) {
		if !isNestedArray(gep.StatedType()) {
			continue
		}
		root := address.Root(pass, gep.Pointer())
		if op := root.Def().Op(); !root.Local().IsParam() && op != ir.Phi && op != ir.Select {
			continue
		}
		d := pass.Report(gep.Span(), "%s indexes %s, an array of arrays, behind %s: the back end flattens only what it "+
			"can trace to a variable, and the validator refuses the rest", gep, gep.StatedType(), root).As(analysis.Error)
		link := chainLink{gep: gep, at: addressAtRoot(gep.Pointer(), gep.StatedType())}
		at, _, _ := link.at.through(pass.Layout, gep)
		// Nothing bounds the object behind the pointer, so i32 indices are enough only if offsets are no wider.
		if _, ok := at.pathFor(pass, gep); ok && !pass.TypedPointers() && address.IndexBits(pass.Layout, gep) <= 32 {
			d.Fix("Flatten the GEP to "+at.flat.String(), func(e *fixes.Editor) {
				r := gepRewriter{pass: pass, editor: e}
				r.rewrite(r.advance(link))
			})
		}
	}
}

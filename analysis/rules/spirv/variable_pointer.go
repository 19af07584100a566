package spirv

import (
	"fmt"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var variablePointer = &analysis.Analyzer{
	ID:       "spirv/variable-pointer",
	Severity: analysis.Error,
	Applies:  inShaders,
	Step:     phase.Split,
	Doc: analysis.Doc{
		Summary: "A pointer is treated as a value.",
		Detail: "In a shader each pointer must lead to one known variable. Choosing between pointers, comparing, returning, " +
			"loading or storing them, and passing the address of a member all need the capability VariablePointers, which " +
			"llc never declares. An `addrspacecast` is folded into a load or a store, but cannot be passed to a function. " +
			"A pointer kept in an `alloca` is not reported, because llc promotes those.",
		Fix: "Safe, for a `select` that is only loaded from, if both pointers are known to be readable: load both and " +
			"select between the values.",
		Example: shaderTriple + `
@ping = internal addrspace(3) global i32 poison
@pong = internal addrspace(3) global i32 poison

define void @main() #0 {
  %id = call i32 @llvm.spv.flattened.thread.id.in.group()
  %low = icmp ult i32 %id, 4
  %cell = select i1 %low, ptr addrspace(3) @ping, ptr addrspace(3) @pong
  %x = load i32, ptr addrspace(3) %cell
  store i32 %x, ptr addrspace(3) @ping
  ret void
}

declare i32 @llvm.spv.flattened.thread.id.in.group()
` + computeEntry,
	},
	Function: checkVariablePointers,
}

func checkVariablePointers(pass *analysis.Pass, f *ir.Function) {
	for in := range pass.Instrs(f, ir.Select, ir.Phi, ir.ICmp, ir.Ret, ir.Call, ir.Load, ir.Store) {
		fault := pointerAsValue(pass, in)
		if fault == "" {
			continue
		}
		d := model.At(in).Report(pass, "%s: a shader's pointer must lead to one known variable, so llc cannot write a valid module", fault)
		if in.Op() == ir.Select && isOnlySafelyLoaded(pass, in) {
			d.Fix("Load both and select the value", func(e *fixes.Editor) { selectValues(pass, e, in) })
		}
	}
}

func pointerAsValue(pass *analysis.Pass, in ir.Instr) string {
	switch op := in.Op(); {
	case op == ir.Select && in.Type().IsPointer():
		return fmt.Sprintf("%s selects between the pointers %s and %s", in, in.Operand(1), in.Operand(2))
	case op == ir.Phi && in.Type().IsPointer() && mergesValues(pass, in):
		return fmt.Sprintf("%s is a phi of different pointers", in)
	case op == ir.ICmp && in.Operand(0).Type().IsPointer():
		return fmt.Sprintf("%s compares the pointers %s and %s", in, in.Operand(0), in.Operand(1))
	case op == ir.Ret && in.Operand(0).Type().IsPointer():
		return fmt.Sprintf("the pointer %s is returned", in.Operand(0))
	case model.IsLoadOrStore(in) && in.AccessType().IsPointer() && in.Pointer().Def().Op() != ir.Alloca:
		return fmt.Sprintf("%s of a pointer at %s", op, in.Pointer())
	case op == ir.Call:
		for _, arg := range in.Args() {
			if what := derivation(arg.Def()); what != "" {
				if callee := pass.GlobalOf(in.Callee()); callee.IsFunction() && callee.Defined {
					return fmt.Sprintf("%s is given %s, %s", callee, arg, what)
				}
			}
		}
	}
	return ""
}

// derivation says how an instruction makes a pointer that is not a variable as it was declared, if it does.
func derivation(def ir.Instr) string {
	if def.Op() == ir.GetElementPtr && !address.FoldsAway(def) || isResourcePointer(def) {
		return "the address of a member"
	} else if def.Op() == ir.AddrSpaceCast {
		return "a pointer cast from another address space"
	}
	return ""
}

// mergesValues reports whether a phi outlasts llc's simplification, which replaces it if only one value can arrive.
// That value may stand for undef too, where it is available.
func mergesValues(pass *analysis.Pass, phi ir.Instr) bool {
	var only ir.Operand
	var undefined bool
	for v, from := range phi.Incoming() {
		switch {
		case v.Def() == phi || from.Block().Valid() && model.IsUnreachable(pass, from.Block()):
		case v.IsUndefined():
			undefined = true
		case !only.Valid():
			only = v
		case !v.Same(only):
			return true
		}
	}
	return undefined && only.Local().Valid() && !analysis.Flow.Of(pass, phi.Function()).Available(only.Local(), phi)
}

func isOnlySafelyLoaded(pass *analysis.Pass, choice ir.Instr) (loaded bool) {
	for use := range choice.Uses() {
		load := use.User()
		size, sized := pass.Layout.StoreSize(load.Type())
		if load.Op() != ir.Load || load.Has(ir.Volatile|ir.Atomic) || pass.Faulty(load) || !sized || !load.Type().Scalar().IsNumber() {
			return false
		}
		for _, arm := range []ir.Operand{choice.Operand(1), choice.Operand(2)} {
			if readable, _ := readableAt(pass, arm); readable < size {
				return false
			}
		}
		loaded = true
	}
	return loaded
}

// readableAt is how many bytes can certainly be read at a pointer, and their alignment.
func readableAt(pass *analysis.Pass, pointer ir.Operand) (size, align uint64) {
	place := address.Locate(pass, pointer)
	g, def := pass.GlobalOf(place.Base), place.Base.Def()
	switch {
	case g.IsVariable() && !g.Broken && g.Linkage() != "extern_weak":
		size, _ = pass.Layout.StoreSize(g.ValueType)
		align = address.CertainAlign(pass.Layout, g.Align(), g.ValueType)
	case def.Op() == ir.Alloca && !isArrayAlloca(def):
		size, _ = pass.Layout.StoreSize(def.StatedType())
		align = address.CertainAlign(pass.Layout, def.Align(), def.StatedType())
	case isResourcePointer(def):
		attr, _ := def.ResultAttrs().Find("dereferenceable")
		size, _ = attr.Int()
		attr, _ = def.ResultAttrs().Find("align")
		align, _ = attr.Int()
	}
	if place.Offset < 0 || uint64(place.Offset) > size {
		return 0, 1
	}
	return size - uint64(place.Offset), address.AlignAt(max(align, 1), place.Offset)
}

// selectValues loads where each old load was, since memory may change after the select. The new loads get no
// metadata, which need not hold for the value that is not chosen.
func selectValues(pass *analysis.Pass, e *fixes.Editor, choice ir.Instr) {
	for use := range choice.Uses() {
		load := use.User()
		read := func(arm ir.Operand) fixes.Value {
			_, align := readableAt(pass, arm)
			return e.Before(load).Emit(fixes.Hint(arm.Name(), "value"), load.Type(), "load $V, $T, align $V",
				load.Type(), arm, min(align, address.AlignOf(pass.Layout, load)))
		}
		e.Rewrite(load, load.Type(), "select $T, $T, $T", choice.Operand(0), read(choice.Operand(1)), read(choice.Operand(2)))
		e.KeepAttachments(load)
	}
	e.Erase(choice)
}

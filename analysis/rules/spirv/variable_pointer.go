package spirv

import (
	"fmt"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/inline"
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
		Detail: "In a shader each pointer must lead to one known variable. Choosing between pointers, comparing, " +
			"returning, loading or storing them, and passing the address of a member all need the capability " +
			"VariablePointers, which llc never declares. An `addrspacecast` is folded into a load or a store, but cannot " +
			"be passed to a function. A pointer kept in an `alloca` is not reported, because llc promotes those.",
		Fix: "Safe, for a `phi`, a `select` or a comparison whose pointers all lead to variables of the function or " +
			"the module: merge indices instead, and a tag if there are several variables. Each access then branches on " +
			"the tag, or loads from all of them and selects if they are certainly readable. A comparison is unsafe if a " +
			"GEP is not `inbounds`, because indices have 32 bits.\n\nSafe, for a pointer that is passed or returned: " +
			"inline the function wherever it is called. That is unsafe if a caller has another denormal mode. There is no " +
			"fix if it would lead to 131,072 instructions or more, nor for a pointer in memory.",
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

const mergeTitle = "Use indices in place of the pointers"

func checkVariablePointers(pass *analysis.Pass, f *ir.Function) {
	for in := range pass.Instrs(f, ir.Select, ir.Phi, ir.ICmp, ir.Ret, ir.Call, ir.Load, ir.Store) {
		fault := pointerAsValue(pass, in)
		if fault == "" {
			continue
		}
		site := model.At(in)
		if in.Op() == ir.Phi || in.Op() == ir.ICmp {
			site = unlessReduced(pass, in)
		}
		d := site.Report(pass, "%s: a shader's pointer must lead to one known variable", fault)
		switch in.Op() {
		case ir.Call:
			inline.Offer(pass, d, in.CalleeName())
		case ir.Ret:
			inline.Offer(pass, d, f.Name)
		default:
			merger.Offer(pass, d, mergeTitle, in)
		}
		verdict.Advise(d, "keep an index in place of the pointer")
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

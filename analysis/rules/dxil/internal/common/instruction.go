package common

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/respace"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var Instruction = &analysis.Analyzer{
	ID:       "dxil/instruction",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL, target.DXC),
	Step:     phase.Split,
	Doc: analysis.Doc{
		Summary: "An instruction is not part of DXIL, and the back end does not rewrite it.",
		Detail: "The validator refuses `ptrtoint`, `ptrtoaddr`, `inttoptr`, `fence`, `va_arg`, `indirectbr`, `callbr`, " +
			"`insertvalue` and all exception handling. Three more instructions are legal only in some forms:\n\n" +
			"| Instruction | In the back end's input | In final DXIL |\n|---|---|---|\n" +
			"| `extractvalue` | of a `cmpxchg` or an intrinsic's result | of a `cmpxchg` or a `%dx.types.*` struct |\n" +
			"| `addrspacecast` | to or from address space 4 | the same |\n" +
			"| `unreachable` | in a block that only switch defaults lead to | after a `noreturn` operation, in a library or a mesh or amplification shader |",
		Fix: "Before the back end only. Safe: carry each member of a struct or an array by itself, for up to 64 members, and inline " +
			"a function that takes or returns one. Safe: return in place of `unreachable`, and " +
			"load and store through the pointer that an `addrspacecast` was given. Unsafe: delete a `fence`.",
		Example: `target triple = "dxil-pc-shadermodel6.3-library"

define i32 @first(i1 %near, i32 %x) {
  %pair = insertvalue { i32, i32 } zeroinitializer, i32 %x, 0
  %chosen = select i1 %near, { i32, i32 } %pair, { i32, i32 } { i32 7, i32 9 }
  %r = extractvalue { i32, i32 } %chosen, 0
  ret i32 %r
}
`,
	},
	Function: checkInstructions,
}

var doubtfulOpcodes = []ir.Opcode{
	ir.PtrToInt, ir.PtrToAddr, ir.IntToPtr, ir.Fence, ir.VAArg, ir.IndirectBr, ir.CallBr, ir.InsertValue,
	ir.Invoke, ir.Resume, ir.LandingPad, ir.CatchSwitch, ir.CatchPad, ir.CatchRet, ir.CleanupPad, ir.CleanupRet,
	ir.ExtractValue, ir.AddrSpaceCast, ir.Unreachable,
}

func checkInstructions(pass *analysis.Pass, f *ir.Function) {
	if !shader.MustBeLegal(pass) {
		return
	}
	for in := range pass.Instrs(f, doubtfulOpcodes...) {
		switch op := in.Op(); op {
		case ir.ExtractValue:
			if aggregate := in.Operand(0); !mayExtractFrom(pass, aggregate) {
				d := pass.Report(in.Span(), "extractvalue from %s, which is %s: the validator allows it only on the result of a DXIL operation or a cmpxchg",
					aggregate, aggregate.Type())
				offerMembers(pass, d, in)
			}
		case ir.AddrSpaceCast:
			if from, to := in.Operand(0).Type().AddrSpace(), in.Type().AddrSpace(); from != addrspace.DXILGeneric && to != addrspace.DXILGeneric {
				d := pass.Report(in.Span(), "addrspacecast of %s from space %d to %d: the validator allows only casts to or from the generic space 4",
					in.Operand(0), from, to)
				offerUncastPointer(pass, d, in)
			}
		case ir.Unreachable:
			checkUnreachable(pass, in)
		default:
			d := pass.Report(in.Span(), "the validator refuses %s: %s", op, whyNotInDXIL(op))
			if op == ir.InsertValue {
				offerMembers(pass, d, in)
			} else if op == ir.Fence && pass.Target.Family == target.DXIL {
				d.UnsafeFix("Delete the fence (other threads may see the accesses around it out of order)", func(e *fixes.Editor) { e.Erase(in) })
			}
		}
	}
}

func whyNotInDXIL(op ir.Opcode) string {
	switch op {
	case ir.PtrToInt, ir.PtrToAddr, ir.IntToPtr:
		return "a DXIL pointer has no integer value"
	case ir.Fence:
		return "DXIL orders memory with its barrier operations"
	case ir.VAArg:
		return "DXIL has no variadic functions"
	case ir.IndirectBr, ir.CallBr:
		return "DXIL branches only with br and switch"
	case ir.InsertValue:
		return "DXIL cannot build a struct or an array as a value"
	}
	return "DXIL has no exceptions"
}

func mayExtractFrom(pass *analysis.Pass, aggregate ir.Operand) bool {
	def := aggregate.Def()
	switch {
	case def.Op() == ir.CmpXchg:
		return true
	case aggregate.Kind() == ir.LocalRef && (!aggregate.Local().Valid() || def.Valid() && def.Broken()):
		return true // unknown
	case strings.HasPrefix(bareTypeName(aggregate.Type()), "dx.types."):
		return true // also in the back end's own output
	}
	return pass.Target.Family == target.DXIL && strings.HasPrefix(def.CalleeName(), "llvm.")
}

func checkUnreachable(pass *analysis.Pass, in ir.Instr) {
	if f := in.Function(); f.Incomplete || f.Headless {
		return
	}
	if pass.Target.Family == target.DXIL {
		if !onlySwitchDefault(in.Block()) {
			d := pass.Report(in.Span(), "the validator refuses unreachable, and the back end removes it only as the default of a switch")
			shader.OfferReturn(d, in)
		} else if in.Block().Local().NumUses() == 0 {
			d := verdict.ReportIn21(pass, in.Span(), "nothing leads to %s, but the back end keeps it, and the validator refuses unreachable", in.Block())
			shader.OfferReturn(d, in)
		}
		return
	}
	stage := dxilmodule.ProfileOf(pass).Stage
	if !stage.In(dxilmodule.Library, dxilmodule.Mesh, dxilmodule.Amplification, dxilmodule.UnknownStage) || !followsNoReturn(pass, in) {
		pass.Report(in.Span(), "the validator allows unreachable only right after a noreturn operation, in a library or a mesh or amplification shader")
	}
}

func onlySwitchDefault(block ir.Block) bool {
	for use := range block.Local().Uses() {
		if user := use.User(); user.Op().IsTerminator() && (user.Op() != ir.Switch || use != user.Operand(1)) {
			return false
		}
	}
	return block.Index() > 0
}

func followsNoReturn(pass *analysis.Pass, in ir.Instr) bool {
	call := in.Prev()
	for intrinsic.Is(call.CalleeName(), "llvm.dbg") { // stripped before validation
		call = call.Prev()
	}
	if !dxilmodule.IsOperation(call) {
		return false
	}
	operation := dxilmodule.OperationOf(call)
	return operation == nil || pass.Faulty(call) || operation.Attribute == "noreturn"
}

func offerUncastPointer(pass *analysis.Pass, d *analysis.Diagnostic, cast ir.Instr) {
	if plan, movable := respace.Follow(pass, slices.Collect(cast.Uses())); movable && !cast.Type().IsVector() {
		d.Fix("Use the pointer that was not cast", func(e *fixes.Editor) {
			plan.Apply(e, fixes.Of(cast.Operand(0)))
			e.Erase(cast)
		})
	}
}

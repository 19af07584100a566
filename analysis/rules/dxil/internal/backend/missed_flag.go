package backend

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/scalarize"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/ir"
)

var MissedFlag = &analysis.Analyzer{
	ID:       "dxil/missed-flag",
	Severity: analysis.Error,
	Applies:  func(t target.Target) bool { return verdict.ForDirectX21(t) && t.Stage != "" && t.Stage != "library" },
	Step:     phase.Shield,
	Doc: analysis.Doc{
		Summary: "A shader has numbers of 16 or 64 bits only in vectors that it stores to a resource, for LLVM 21.",
		Detail: "A shader's flags must say whether it uses 16-bit numbers, `i64` and `double`. LLVM 21 sets them from the " +
			"scalars that it sees, and a vector that is only loaded and stored shows it none. The validator then finds that " +
			"the flags do not match (`Meta.FlagsUsage`). This is reported only under `--llvm 21`.",
		Fix: "Safe: pass the first lane through a scalar instruction.",
		Example: `; llegal: llvm 21
target triple = "dxil-pc-shadermodel6.6-compute"

@buffer = internal global target("dx.RawBuffer", <2 x i16>, 1, 0) poison

define void @put(i32 %id) {
  %out = load target("dx.RawBuffer", <2 x i16>, 1, 0), ptr @buffer
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", <2 x i16>, 1, 0) %out, i32 %id)
  store <2 x i16> <i16 1, i16 2>, ptr %p
  ret void
}
`,
	},
	Module: checkMissedFlags,
}

// flaggedTypes numbers the flags that types need.
var flaggedTypes = map[*ir.Type]int{ir.I16: 0, ir.Half: 0, ir.I64: 1, ir.Double: 2}

// A flagUse is what a function does with the types of one flag.
type flagUse struct {
	// seen says that some instruction has a scalar of them, or will once it is split.
	seen bool
	// store is the first that takes a vector of them to a resource.
	store ir.Instr
}

var flagUses = &analysis.Fact[[3]flagUse]{Compute: func(pass *analysis.Pass, f *ir.Function) (uses [3]flagUse) {
	for in := range pass.Instrs(f) {
		// A row of a constant buffer is taken apart into scalars.
		staysWhole := shader.MemoryOf(pass, in) == shader.ResourceMemory && in.Pointer().Type().AddrSpace() != addrspace.DXILCBuffer
		note := func(t *ir.Type) {
			flag, needed := flaggedTypes[t.Scalar()]
			switch {
			case !needed:
			case !staysWhole || !t.IsVector() || t.Elem().Bits() == 64 && !takes64Bits(pass, in):
				uses[flag].seen = true
			case in.Op() == ir.Store && !uses[flag].store.Valid():
				uses[flag].store = in
			}
		}
		note(in.Type())
		if in.Op() == ir.Store || in.Op().IsCast() || in.Op() == ir.ICmp || in.Op() == ir.FCmp || in.Op() == ir.Call {
			for v := range in.Operands() {
				note(v.Type())
			}
		}
	}
	return uses
}}

// takes64Bits is false of an access that the back end makes of pairs of i32.
func takes64Bits(pass *analysis.Pass, access ir.Instr) bool {
	handle := address.Root(pass, access.Pointer()).Def().Arg(0).Type()
	return pass.Target.ShaderModel.AtLeast(6, 3) && handle.Name() == "dx.RawBuffer"
}

func checkMissedFlags(pass *analysis.Pass) {
	var all [3]flagUse
	for _, f := range pass.Module().Functions() {
		for flag, use := range flagUses.Of(pass, f) {
			all[flag].seen = all[flag].seen || use.seen || f.Incomplete
			if !all[flag].store.Valid() {
				all[flag].store = use.store
			}
		}
	}
	for _, use := range all {
		if use.seen || !use.store.Valid() || pass.Partial() {
			continue
		}
		verdict.ReportIn21(pass, use.store.Span(), "%s is stored, but no instruction has a scalar of it: the back end leaves out the shader's flag",
			use.store.AccessType()).
			Fix("Compute the first lane", func(e *fixes.Editor) { computeFirstLane(e, use.store.Operand(0)) })
	}
}

// computeFirstLane gives an operand's first lane an instruction that the back end does not fold.
func computeFirstLane(e *fixes.Editor, vector ir.Operand) {
	b, name, t := e.BeforeUse(vector), fixes.Hint(vector.Name(), "first"), vector.Type()
	lane, isConstant := scalarize.ConstantLane(vector, 0)
	if isConstant {
		lane = b.Emit(name, t.Elem(), "select i1 true, $T, $T", lane, lane)
	} else {
		lane = b.Emit(name, t.Elem(), "extractelement $T, i32 0", vector)
	}
	e.Replace(vector, b.Emit(fixes.Hint(vector.Name(), "whole"), t, "insertelement $T, $T, i32 0", vector, lane))
}

// Package dxil lists the rules for two dialects: the input of LLVM's DirectX back end, and the final DXIL that DXC prints.
// The packages backend, final and common below it hold the rules for the one, the other and both.
package dxil

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/backend"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/common"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/final"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/ir"
)

// Rules lists the family.
func Rules() []*analysis.Analyzer { return slices.Clone(rules) }

var rules = sparingDeletedFunctions(listed())

// sparingDeletedFunctions makes a warning of each error in a function that the back end deletes.
func sparingDeletedFunctions(list []*analysis.Analyzer) []*analysis.Analyzer {
	for _, rule := range list {
		check := rule.Function
		if check == nil {
			continue
		}
		rule.Function = func(pass *analysis.Pass, f *ir.Function) {
			for _, d := range pass.Findings(func() { check(pass, f) }) {
				if d.Severity == analysis.Error && shader.IsDeleted(pass, f) {
					d.As(analysis.Warning).Message += "; but the back end deletes " + f.String() + ", which nothing calls"
				}
			}
		}
	}
	return list
}

func listed() []*analysis.Analyzer {
	return []*analysis.Analyzer{
		// Memory.
		backend.MissingGEP, common.NestedArray, backend.GEPShape, backend.AccessType, common.PointerMerge, common.GlobalLinkage,
		backend.StructMember,
		backend.FoldedGEP,
		common.VectorData, backend.Memcpy, backend.Memset, backend.LifetimeMarker, common.AtomicOp,
		backend.ByteData, backend.BufferAddress, backend.IndirectHandle,
		// Values.
		common.VectorOp, backend.DynamicVectorIndex, backend.I64VectorIndex, backend.ConstantLane, backend.MissedFlag,
		common.I8, backend.PrecisionCast, common.IntegerWidth, backend.Freeze, common.UndefOperand, backend.FNeg, backend.SwitchDefault,
		backend.ExpandedIntrinsic, backend.IntrinsicOverload, backend.UnsupportedIntrinsic, backend.IntrinsicStage,
		// Structure.
		common.Instruction, common.UnsupportedType, common.Recursion, common.IndirectCall, common.IrreducibleLoop, backend.LoopHint,
		backend.ShaderModel,
		common.EntryPoint, common.NumThreads, common.WaveSize, common.GroupsharedSize,
		common.BindingOverlap, common.CounterDirection, backend.AmbiguousResource,
		// What the back end passes through, and the validator refuses.
		common.OutOfBounds, common.DivisionByZero, common.InfiniteLoop, common.UnknownMetadata,
		common.ExternalFunction, common.UnusedDeclaration,
		backend.ValidatorVersion, backend.AddressSpace, backend.Parameter, backend.PointerInMemory, backend.ResourceAccess,
		backend.CBufferStruct,
		// What only final DXIL has.
		final.MetadataShape, final.Version, final.ResourceRecord,
		final.SignatureElement, final.SignaturePacking, final.StageState,
		final.OpCode, final.OpOverload, final.OpSignature, final.OpShaderModel, final.OpStage,
		final.OpConstant, final.OpOperand, final.BarrierMode,
		final.HandleSource, final.HandleRange, final.ResourceKind, final.ResourceCoordinates, final.TextureOffset, final.StoreMask,
		final.SignatureAccess, final.UnwrittenOutput, final.Bitcast,
		final.Matrix, final.ShaderFlags,
	}
}

package final

import (
	"slices"
	"strings"
	"sync"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

// A resourceUse is what an operation needs of the resource behind its first argument.
type resourceUse struct {
	classes []dxilmodule.Class
	// kinds is nil if any will do.
	kinds  []dxilmodule.ResourceKind
	family useFamily
	// compares is true of a sample or gather that needs a comparison sampler.
	compares bool
}

type useFamily uint8

const (
	otherUse useFamily = iota
	bufferUse
	sampleUse
	gatherUse
	levelOfDetailUse
)

// resourceUses has the operations whose resource the validator checks, by name.
var resourceUses = sync.OnceValue(func() map[string]*resourceUse {
	type kinds = []dxilmodule.ResourceKind
	var (
		srv, uav = []dxilmodule.Class{dxilmodule.SRV}, []dxilmodule.Class{dxilmodule.UAV}
		view     = slices.Concat(srv, uav)

		lines    = kinds{dxilmodule.Texture1D, dxilmodule.Texture1DArray}
		planes   = kinds{dxilmodule.Texture2D, dxilmodule.Texture2DArray}
		cubes    = kinds{dxilmodule.TextureCube, dxilmodule.TextureCubeArray}
		volumes  = kinds{dxilmodule.Texture3D}
		feedback = kinds{dxilmodule.FeedbackTexture2D, dxilmodule.FeedbackTexture2DArray}
		raw      = kinds{dxilmodule.RawBuffer, dxilmodule.StructuredBuffer}
		buffers  = slices.Concat(kinds{dxilmodule.TypedBuffer, dxilmodule.TBuffer}, raw)
		texels   = slices.Concat(lines, planes, volumes, kinds{dxilmodule.Texture2DMS, dxilmodule.Texture2DMSArray})
		sampled  = slices.Concat(lines, planes, volumes, cubes)
	)
	uses := map[string]*resourceUse{}
	add := func(names string, use resourceUse) {
		for name := range strings.FieldsSeq(names) {
			uses[name] = &use
		}
	}
	add("CBufferLoad CBufferLoadLegacy", resourceUse{classes: []dxilmodule.Class{dxilmodule.CBV}})
	add("BufferLoad", resourceUse{classes: view, kinds: buffers, family: bufferUse})
	add("BufferStore", resourceUse{classes: uav, kinds: buffers, family: bufferUse})
	add("RawBufferLoad RawBufferVectorLoad", resourceUse{classes: view, kinds: raw, family: bufferUse})
	add("RawBufferStore RawBufferVectorStore", resourceUse{classes: uav, kinds: raw, family: bufferUse})
	add("BufferUpdateCounter", resourceUse{classes: uav, kinds: kinds{dxilmodule.StructuredBuffer}})
	add("AtomicBinOp AtomicCompareExchange", resourceUse{classes: uav})
	add("TextureLoad", resourceUse{classes: view, kinds: texels})
	add("TextureStore", resourceUse{classes: uav, kinds: texels})
	add("GetDimensions", resourceUse{classes: view, kinds: slices.Concat(texels, cubes, buffers, feedback)})
	add("Sample SampleBias SampleLevel SampleGrad", resourceUse{classes: srv, kinds: sampled, family: sampleUse})
	add("SampleCmp SampleCmpLevelZero SampleCmpLevel SampleCmpGrad SampleCmpBias",
		resourceUse{srv, slices.Concat(lines, planes, cubes), sampleUse, true})
	add("TextureGather", resourceUse{classes: srv, kinds: slices.Concat(planes, cubes), family: gatherUse})
	add("TextureGatherCmp", resourceUse{srv, slices.Concat(planes, cubes), gatherUse, true})
	add("CalculateLOD", resourceUse{classes: srv, kinds: sampled, family: levelOfDetailUse})
	add("HitObject_TraceRay", resourceUse{classes: srv, kinds: kinds{dxilmodule.AccelerationStructure}})
	return uses
})

func (use *resourceUse) allows(shape dxilmodule.Shape) bool {
	return slices.Contains(use.classes, shape.Class) && (use.kinds == nil || slices.Contains(use.kinds, shape.Kind))
}

// knownHandle describes the resource behind an argument, if the validator knows it too.
func knownHandle(module *dxilmodule.Module, arg ir.Operand) (dxilmodule.Handle, bool) {
	handle, known := module.HandleOf(arg.Def())
	twoClasses := handle.Class == dxilmodule.CBV && handle.Kind == dxilmodule.TBuffer // the validator takes it for an SRV
	return handle, known && handle.Kind.Valid() && !twoClasses
}

// suitableResource is the resource that a call accesses, if that is known and of a kind that the operation takes.
func suitableResource(module *dxilmodule.Module, call dxilmodule.Call) (dxilmodule.Handle, *resourceUse) {
	if use := resourceUses()[call.Operation.Name]; use != nil {
		if handle, known := knownHandle(module, call.Arg(1)); known && use.allows(handle.Shape) {
			return handle, use
		}
	}
	return dxilmodule.Handle{}, nil
}

// textureAxes counts the coordinates of a kind of texture without its layer, and then with it.
func textureAxes(kind dxilmodule.ResourceKind) (axes, coordinates int) {
	switch kind {
	case dxilmodule.Texture1D:
		return 1, 1
	case dxilmodule.Texture1DArray:
		return 1, 2
	case dxilmodule.Texture2D, dxilmodule.Texture2DMS:
		return 2, 2
	case dxilmodule.Texture2DArray, dxilmodule.Texture2DMSArray:
		return 2, 3
	case dxilmodule.TextureCubeArray:
		return 3, 4
	}
	return 3, 3
}

// argumentRun is the arguments whose parameters start with a prefix, such as coord0 to coord3.
func argumentRun(call dxilmodule.Call, prefix string) []ir.Operand {
	args := make([]ir.Operand, 0, 4)
	for i := range call.Operation.Params {
		if strings.HasPrefix(call.Operation.Params[i].Name, prefix) {
			args = append(args, call.Arg(i+1))
		}
	}
	return args
}

// checkArgumentCount reports unless exactly the first few of some arguments are defined. It skips zero Operands.
func checkArgumentCount(pass *analysis.Pass, call dxilmodule.Call, shape dxilmodule.Shape, what string, args []ir.Operand, needed int) bool {
	if missing := slices.IndexFunc(args[:needed], ir.Operand.IsUndefined); missing >= 0 {
		pass.Report(call.Span(), "%s of a %s needs %s %d, which is undef: the validator refuses the call", call.Operation.Name, shape, what, missing)
		return false
	}
	surplus := slices.DeleteFunc(slices.Clone(args[needed:]), func(arg ir.Operand) bool { return arg.IsUndefined() || !arg.Valid() })
	if len(surplus) > 0 {
		pass.Report(call.Span(), "%s of a %s has no %s %d, so the validator needs undef instead of %s",
			call.Operation.Name, shape, what, slices.Index(args, surplus[0]), surplus[0]).
			Fix("Replace each surplus "+what+" with undef", makeUndef(surplus...))
	}
	return len(surplus) == 0
}

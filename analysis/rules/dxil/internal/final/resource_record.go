package final

import (
	"cmp"
	"fmt"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
)

var ResourceRecord = &analysis.Analyzer{
	ID:       "dxil/resource-record",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Doc: analysis.Doc{
		Summary: "A resource's record describes something that cannot exist.",
		Detail: "A record needs a kind that its class has, and a texture or typed buffer needs a component type, which is snorm or unorm only at 32 bits. " +
			"Only " +
			"multisampled textures have a sample count, and only structured buffers a counter, which excludes being " +
			"globally coherent. A stride is at most 2048, and a multiple of 4 without native 16-bit types. A constant " +
			"buffer is at most 65536 bytes. Rasterizer-ordered views are for pixel shaders.",
		Example: shaderExample("ps", "%Texture2D = type { float }\n\n"+emptyMain, `!2 = !{void ()* @main, !"main", null, !{!{!3}, null, null, null}, null}
!3 = !{i32 0, %Texture2D* undef, !"image", i32 0, i32 0, i32 1, i32 2, i32 4, !{i32 0, i32 9}}
`),
	},
	Module: inFinalModule(checkResourceRecord),
}

const (
	maxStride          = 2048
	maxCBufferSize     = 65536
	invalidSamplerMode = 3
)

func checkResourceRecord(r *shader.NodeReporter, module *dxilmodule.Module) {
	for _, list := range module.Resources {
		for _, record := range list.Items {
			if fault := recordFault(module, record); fault != "" {
				r.Once(record.Span, fmt.Sprintf("%s record %d %s: the validator refuses it", record.Class, record.ID, fault))
			}
		}
	}
}

func recordFault(module *dxilmodule.Module, r *dxilmodule.Resource) string {
	switch {
	case r.Class == dxilmodule.Sampler && r.SamplerMode == invalidSamplerMode:
		return "has mode 3, but the modes are 0 (default), 1 (comparison) and 2 (mono)"
	case r.Class == dxilmodule.CBV && r.Size > maxCBufferSize:
		return fmt.Sprintf("has %d bytes, more than %d", r.Size, maxCBufferSize)
	case r.Class == dxilmodule.Sampler || r.Class == dxilmodule.CBV:
		return ""
	}
	return cmp.Or(viewKindFault(r), viewDetailFault(module, r))
}

func viewKindFault(r *dxilmodule.Resource) string {
	isCube := r.Kind == dxilmodule.TextureCube || r.Kind == dxilmodule.TextureCubeArray
	switch {
	case !r.Kind.Valid(), r.Kind == dxilmodule.CBuffer, r.Kind == dxilmodule.SamplerState, isCube && r.Class == dxilmodule.UAV:
		return fmt.Sprintf("cannot be a %s", r.Kind)
	case !r.Kind.IsTexture() && r.Kind != dxilmodule.TypedBuffer:
	case r.Component == 0:
		return fmt.Sprintf("is a %s without a component type", r.Shape)
	case r.Component == dxilmodule.I1 || r.Component > dxilmodule.UNormF32 || r.Component == dxilmodule.SNormF16 || r.Component == dxilmodule.UNormF16:
		return fmt.Sprintf("is a %s, which cannot have components of %s", r.Shape, r.Component)
	}
	return ""
}

func viewDetailFault(module *dxilmodule.Module, r *dxilmodule.Resource) string {
	flags, known := module.Flags()
	structured := r.Kind == dxilmodule.StructuredBuffer
	switch {
	case r.Samples > 0 && !r.Kind.IsMultisampled() && r.Kind < dxilmodule.AccelerationStructure:
		return fmt.Sprintf("has a sample count, but a %s is not multisampled", r.Shape)
	case r.HasCounter && !structured:
		return fmt.Sprintf("is a %s, but only a structured buffer can have a counter", r.Shape)
	case r.HasCounter && r.Coherent:
		return "has a counter, and so cannot be globally coherent"
	case r.RasterizerOrdered && !module.Stage.In(dxilmodule.Pixel, dxilmodule.Library, dxilmodule.UnknownStage):
		return fmt.Sprintf("is rasterizer ordered, which is for pixel shaders and not for the %s stage", module.Stage)
	case structured && r.Stride > maxStride:
		return fmt.Sprintf("has a stride of %d bytes, more than %d", r.Stride, maxStride)
	case structured && r.Stride%4 != 0 && known && flags&dxilmodule.NativeLowPrecision == 0:
		return fmt.Sprintf("has a stride of %d bytes, which without native 16-bit types must be a multiple of 4", r.Stride)
	}
	return ""
}

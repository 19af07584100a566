package final

import (
	"fmt"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

var ResourceKind = &analysis.Analyzer{
	ID:       "dxil/resource-kind",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Doc: analysis.Doc{
		Summary: "An operation is given a resource of a class or kind that it cannot use.",
		Detail: "Stores and atomics need a UAV, samples and gathers an SRV, and `cbufferLoad` a CBV. Buffer and texture " +
			"operations each take only their kinds. A comparing sample needs a comparison sampler, and any other a " +
			"default one. Only floating-point textures can be sampled, until shader model 6.7 adds integers. The rule is " +
			"silent when the handle's resource cannot be told.",
		Example: storeExample("0", "%h", "i32 1, i32 2, i32 3, i32 4, i8 15"),
	},
	Function: eachOperation(checkResourceKind),
}

func checkResourceKind(pass *analysis.Pass, module *dxilmodule.Module, call dxilmodule.Call) {
	use := resourceUses()[call.Operation.Name]
	if use == nil {
		return
	}
	report := func(arg ir.Operand, handle dxilmodule.Handle, needed string) {
		d := pass.Report(call.Span(), "%s needs %s, but %s is a %s (%s): the validator refuses the call",
			call.Operation.Name, needed, arg, handle.Shape, handle.Class)
		if handle.Record != nil {
			d.See(handle.Record.Span, "the resource's record is here")
		}
	}
	profile := dxilmodule.ProfileOf(pass)
	if handle, known := knownHandle(module, call.Arg(1)); known {
		if needed := resourceNeed(call, use, handle.Shape, profile); needed != "" {
			report(call.Arg(1), handle, needed)
			return
		}
	}
	if sampler, known := knownHandle(module, call.Named("sampler")); known {
		either := use.family == levelOfDetailUse && (profile.AtLeast(8) || !profile.Known())
		switch {
		case sampler.Class == dxilmodule.Sampler && (either || sampler.Compares() == use.compares):
		case use.compares:
			report(call.Named("sampler"), sampler, "a comparison sampler")
		default:
			report(call.Named("sampler"), sampler, "a default sampler")
		}
	}
}

// resourceNeed says what a resource lacks, or gives "".
func resourceNeed(call dxilmodule.Call, use *resourceUse, shape dxilmodule.Shape, profile dxilmodule.Profile) string {
	switch {
	case !slices.Contains(use.classes, shape.Class):
		return "a resource of class " + anyOf(use.classes)
	case !use.allows(shape):
		return "a " + anyOf(use.kinds)
	case call.Operation.Name == "BufferUpdateCounter" && !shape.HasCounter:
		return "a buffer with a counter"
	case use.family == sampleUse && shape.Component.Bits() > 1:
		takesIntegers := !use.compares && (profile.AtLeast(7) || !profile.Known())
		if shape.Component.Bits() == 64 || !shape.Component.IsFloat() && !takesIntegers {
			return fmt.Sprintf("a texture of f16 or f32 rather than %s", shape.Component)
		}
	}
	return ""
}

func anyOf[T fmt.Stringer](list []T) string {
	names := make([]string, len(list))
	for i, item := range list {
		names[i] = item.String()
	}
	return shader.Alternatives(names)
}

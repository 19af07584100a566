package final

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

var HandleRange = &analysis.Analyzer{
	ID:       "dxil/handle-range",
	Severity: analysis.Error,
	Applies:  target.In(target.DXC),
	Doc: analysis.Doc{
		Summary: "A handle is created for a resource or a register that is not declared.",
		Detail: "`createHandle` names a class, a record of that class and a register. The register is absolute, not relative " +
			"to the record's first, and may be computed only if the resource is an array. `createHandleFromBinding` " +
			"carries its range with it, and `annotateHandle` must give a kind.",
		Example: resourceExample("  %out = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 3, i1 false)\n", ""),
	},
	Function: eachOperation(checkHandleRange),
}

func checkHandleRange(pass *analysis.Pass, module *dxilmodule.Module, call dxilmodule.Call) {
	switch call.Operation.Name {
	case "CreateHandle":
		checkCreateHandle(pass, module, call)
	case "CreateHandleFromBinding":
		if binding, literal := dxilmodule.BindingOf(call.Named("bind")); literal && checkHandleClass(pass, call, binding.Class) {
			checkRegister(pass, call, binding, ir.Span{})
		}
	case "AnnotateHandle":
		if shape, literal := dxilmodule.ShapeOf(call.Named("props")); literal && shape.Kind == 0 {
			pass.Report(call.Span(), "the properties given to AnnotateHandle have no resource kind in their low byte: the validator refuses the call")
		}
	}
}

func checkCreateHandle(pass *analysis.Pass, module *dxilmodule.Module, call dxilmodule.Call) {
	number, literal := call.Named("resourceClass").Uint()
	id, alsoLiteral := call.Named("rangeId").Uint()
	class := dxilmodule.Class(number)
	if !literal || !alsoLiteral || !checkHandleClass(pass, call, class) || module.Resources[class].Broken {
		return
	}
	index := call.Named("index")
	switch record := module.Resources[class].At(id); {
	case record == nil:
		pass.Report(call.Span(), "there is no %s record %d: the entry lists %d", class, id, len(module.Resources[class].Items))
	case index.Kind() == ir.IntLiteral:
		checkRegister(pass, call, dxilmodule.Binding{First: record.First, Last: record.Last(), Space: record.Space, Class: class}, record.Span)
	case record.Type != nil && !record.Type.IsArray() && !isUnknownValue(pass, index):
		pass.Report(call.Span(), "the register is %s, but %s record %d is not an array: the validator needs a literal", index, class, id).
			See(record.Span, "the record is here")
	}
}

func checkHandleClass(pass *analysis.Pass, call dxilmodule.Call, class dxilmodule.Class) bool {
	if !class.Valid() {
		pass.Report(call.Span(), "%s is given %s, but the classes are 0 (SRV), 1 (UAV), 2 (CBV) and 3 (sampler)", call.Operation.Name, class)
	}
	return class.Valid()
}

func checkRegister(pass *analysis.Pass, call dxilmodule.Call, b dxilmodule.Binding, record ir.Span) {
	if index, literal := call.Named("index").Uint(); literal && (index < uint64(b.First) || index > uint64(b.Last)) {
		pass.Report(call.Span(), "the index is a register number, and %s is outside the resource's %s: the validator refuses the call",
			b.Class.Register(uint32(index), 0), b.Class.Range(b.First, b.Last, b.Space)).
			See(record, "the record is here")
	}
}

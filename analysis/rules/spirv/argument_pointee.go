package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/inline"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var argumentPointee = &analysis.Analyzer{
	ID:       "spirv/argument-pointee",
	Severity: analysis.Error,
	Applies:  inShaders,
	Step:     phase.Split,
	Doc: analysis.Doc{
		Summary: "A function uses a pointer parameter as another type than the variable that it is given.",
		Detail: "llc gives a parameter the pointee of its first use, and a shader cannot cast the argument to that. " +
			"The optimizer causes this by deleting the GEP to a first member, and by writing offsets in bytes. A function " +
			"that goes on to use the parameter in a way that a shader forbids, such as a `memset` or a `phi`, may fail " +
			"too.",
		Fix: "Safe: inline the function wherever it is called, after which the other rules see the variable.",
		Example: shaderTriple + `
@out = internal addrspace(3) global i32 poison

define internal i32 @first(ptr %row) {
  %x = load i32, ptr %row
  ret i32 %x
}

define void @main() #0 {
  %pair = alloca [2 x i32]
  %x = call i32 @first(ptr %pair)
  store i32 %x, ptr addrspace(3) @out
  ret void
}
` + computeEntry,
	},
	Function: checkArgumentPointees,
}

func checkArgumentPointees(pass *analysis.Pass, f *ir.Function) {
	for call := range pass.Instrs(f, ir.Call) {
		for i, arg := range call.Args() {
			if arg.Type().IsPointer() && derivation(arg.Def()) == "" && checkArgument(pass, call, i) {
				break
			}
		}
	}
}

func checkArgument(pass *analysis.Pass, call ir.Instr, i int) (reported bool) {
	callee, arg := pass.GlobalOf(call.Callee()), call.Arg(i)
	if !callee.IsFunction() || !callee.Defined {
		return false
	}
	given, use := declaredPointee(pass, arg), finalUse(pass, parameter{callee.Name, i})
	var d *analysis.Diagnostic
	switch {
	case given != nil && use.first != nil && !alike(given, use.first):
		fails := backend.LLC &^ backend.O2.If(use.firstIsDeleted)
		d = model.At(call).FailsIn(fails).MayFailIn(backend.LLC&^fails).
			Report(pass, "%s is given %s, which points to %s, and uses it as %s: a shader cannot cast a pointer", callee, arg, given, use.first)
	case use.strays:
		d = model.At(call).FailsIn(backend.None).MayFailIn(backend.LLC).
			Report(pass, "%s is given %s, and does more than index it by its type: a shader's pointer is only a path into a variable", callee, arg)
	default:
		return false
	}
	inline.Offer(pass, d, callee.Name)
	verdict.Advise(d, "index the parameter from the type of the variable")
	return true
}

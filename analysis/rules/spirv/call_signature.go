package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var callSignature = &analysis.Analyzer{
	ID:       "spirv/call-signature",
	Severity: analysis.Error,
	Applies:  everywhere,
	Doc: analysis.Doc{
		Summary: "A call's types differ from those of its callee.",
		Detail: "LLVM accepts such a call, and leaves it undefined. In SPIR-V the arguments and the result must have the " +
			"function's types, so spirv-val refuses it. llc lets a result be ignored.",
		Example: kernelTriple + `
declare i32 @twice(i32)

define i32 @user() {
  %r = call i32 @twice(float 1.0)
  ret i32 %r
}
`,
	},
	Function: checkCallSignatures,
}

func checkCallSignatures(pass *analysis.Pass, f *ir.Function) {
	for call := range pass.Instrs(f, ir.Call, ir.Invoke) {
		callee := pass.GlobalOf(model.Uncast(call.Callee()))
		if !callee.IsFunction() || callee.Broken || callee.IsIntrinsic() || callee.ValueType.IsVariadic() || call.CallType() == callee.ValueType {
			continue
		}
		// The translator takes a call of any other type for one through a pointer.
		fails := backend.LLC.If(!fitsSignature(call, callee.ValueType)) | backend.Translator.If(!alikeSignatures(call, callee.ValueType))
		d := model.At(call).FailsIn(fails).Report(pass, "%s is called as %s but has the type %s: a SPIR-V call has the types of its function", callee, call.CallType(), callee.ValueType).
			See(callee.NameSpan(), "its signature is here")
		verdict.Advise(d, "convert the arguments and the result")
	}
}

func alikeSignatures(call ir.Instr, signature *ir.Type) bool {
	return fitsSignature(call, signature) && alike(call.Type(), signature.Result()) && !call.CallType().IsVariadic()
}

func fitsSignature(call ir.Instr, signature *ir.Type) bool {
	params := signature.Fields()
	if call.NumArgs() != len(params) {
		return false
	}
	for i, arg := range call.Args() {
		if !alike(arg.Type(), params[i]) {
			return false
		}
	}
	return alike(call.Type(), signature.Result()) || call.Local().NumUses() == 0
}

// alike reports whether two types may be the same to llc, which reads every pointer as opaque.
func alike(a, b *ir.Type) bool {
	return a == b || a == nil || b == nil || a.IsPointer() && b.IsPointer() && a.AddrSpace() == b.AddrSpace()
}

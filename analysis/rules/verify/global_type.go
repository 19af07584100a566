package verify

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

var globalType = &analysis.Analyzer{
	ID:       "verify/global-type",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A variable or a function of a type that it cannot have.",
		Detail: "A variable holds data of a fixed size. Only an intrinsic takes `metadata` or a `token`. A kernel returns " +
			"`void`, and most calling conventions allow no variadic function.",
		Example: "define spir_kernel i32 @main(ptr addrspace(1) %out) {\n  ret i32 0\n}\n",
	},
	Global: eachGlobal(checkGlobalType),
}

func checkGlobalType(pass *analysis.Pass, g *ir.Global) *fault {
	t := g.ValueType
	if g.IsFunction() {
		return checkFunctionType(pass, g)
	} else if g.IsVariable() && (t.Kind() == ir.FunctionType || t == ir.Label || t == ir.MetadataTy || t == ir.TokenTy || t.IsScalable()) {
		return faultf(g.TypeSpan(), "a global variable cannot have the type %s", t)
	}
	return nil
}

func checkFunctionType(pass *analysis.Pass, g *ir.Global) *fault {
	t := g.ValueType
	for i, param := range t.Fields() {
		if (param == ir.MetadataTy || param == ir.TokenTy) && !g.IsIntrinsic() {
			return faultf(g.Param(i).TypeSpan(), "only an intrinsic can take %s", param)
		}
	}
	if t.Result() == ir.TokenTy && !g.IsIntrinsic() {
		return faultf(g.TypeSpan(), "only an intrinsic can return a token")
	}
	switch convention := g.ResultAttrs().Convention(); convention {
	case "spir_kernel", "amdgpu_kernel":
		if t.Result() != ir.Void || t.IsVariadic() {
			return faultf(g.NameSpan(), "%s is a kernel, so it must return void and cannot be variadic, but it is %s", g, t).
				unless(convention == "spir_kernel" && !isModern(pass), "only LLVM 3.7 accepts that")
		}
	case "fastcc", "coldcc", "intel_ocl_bicc", "ptx_kernel", "ptx_device":
		if t.IsVariadic() {
			return faultf(g.NameSpan(), "%s is %s, so it cannot be variadic", g, convention)
		}
	}
	return nil
}

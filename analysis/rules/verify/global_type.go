package verify

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/reading"
	"github.com/llegal/llegal/ir"
)

var globalType = &analysis.Analyzer{
	ID:       "verify/global-type",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A variable or a function of a type that it cannot have.",
		Detail: "A variable holds data of a fixed size. Only an intrinsic takes `metadata`, a `token` or an `x86_amx`. A kernel returns " +
			"`void`, and most calling conventions allow no variadic function.",
		Example: "define spir_kernel i32 @main(ptr addrspace(1) %out) {\n  ret i32 0\n}\n",
	},
	Global: eachGlobal(checkGlobalType),
}

func checkGlobalType(pass *analysis.Pass, g *ir.Global) *fault {
	t := g.ValueType
	if g.IsFunction() {
		return checkFunctionType(pass, g)
	} else if g.IsVariable() && (t.Kind() == ir.FunctionType || t == ir.Label || t == ir.MetadataTy || t == ir.TokenTy || t == ir.X86AMX || t.IsScalable()) {
		return faultf(g.TypeSpan(), "a global variable cannot have the type %s", t)
	} else if g.IsVariable() && g.Defined && !t.IsSized() && !t.IsRecursive() {
		return faultf(g.TypeSpan(), "%s is defined here, so it needs a type with a size, and %s has none", g, t).since(pass, 21)
	}
	return nil
}

func checkFunctionType(pass *analysis.Pass, g *ir.Global) *fault {
	t := g.ValueType
	for i, param := range t.Fields() {
		if (param == ir.MetadataTy || param == ir.TokenTy || param == ir.X86AMX) && !g.IsIntrinsic() {
			return faultf(g.Param(i).TypeSpan(), "only an intrinsic can take %s", param)
		} else if param == ir.Label {
			return faultf(g.Param(i).TypeSpan(), "no function can take a label").since(pass, 21)
		}
	}
	if t.Result() == ir.TokenTy && !g.IsIntrinsic() {
		return faultf(g.TypeSpan(), "only an intrinsic can return a token")
	} else if t.Result() == ir.X86AMX && !g.IsIntrinsic() {
		return faultf(g.TypeSpan(), "only an intrinsic can return x86_amx")
	}
	return byConvention(pass, g.ResultAttrs(), func(convention string) *fault { return checkSignatureFor(pass, g, convention) })
}

func checkSignatureFor(pass *analysis.Pass, g *ir.Global, convention string) *fault {
	switch t := g.ValueType; convention {
	case "spir_kernel", "amdgpu_kernel", "amdgpu_cs_chain", "amdgpu_cs_chain_preserve":
		if t.Result() != ir.Void || t.IsVariadic() {
			return faultf(g.NameSpan(), "%s is a kernel, so it must return void and cannot be variadic, but it is %s", g, t).
				unless(convention == "spir_kernel" && !reading.Modern(pass), "only LLVM 3.7 accepts that")
		}
	case "fastcc", "coldcc", "intel_ocl_bicc", "ptx_kernel", "ptx_device", "amdgpu_vs", "amdgpu_hs", "amdgpu_gs", "amdgpu_ps", "amdgpu_cs":
		if t.IsVariadic() {
			return faultf(g.NameSpan(), "%s is %s, so it cannot be variadic", g, convention)
		}
	}
	return nil
}

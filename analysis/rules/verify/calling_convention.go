package verify

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/rare"
	"github.com/llegal/llegal/internal/llvm/datalayout"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

var callingConvention = &analysis.Analyzer{
	ID:       "verify/calling-convention",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A parameter that its calling convention cannot pass, or a call of a kernel or a shader.",
		Detail: "AMDGPU's kernels and shaders take nothing on the stack: no `byval`, `inalloca`, `preallocated` or `sret`, " +
			"and no `byref` into the address space of allocas. The first parameter of `x86_intrcc` is `byval`. Since LLVM 21 " +
			"no call can have the convention of an entry point, such as `spir_kernel` or `amdgpu_ps`. " +
			"[verify/global-type](global-type.md) has the results and `...` of kernels.",
		Example: "define amdgpu_kernel void @k(ptr byval(i32) %n) {\n  ret void\n}\n",
	},
	Global:   eachGlobal(checkConventionParams),
	Function: onlyWith(rare.CallConvention, eachInstr(checkCallable, ir.Call, ir.Invoke)),
}

// stacklessConventions are those of AMDGPU whose parameters the verifier limits.
var stacklessConventions = []string{
	"amdgpu_kernel", "amdgpu_cs_chain", "amdgpu_cs_chain_preserve", "amdgpu_vs", "amdgpu_hs", "amdgpu_gs", "amdgpu_ps", "amdgpu_cs",
}

// allocaSpace is the address space of the stack in the module's own data layout.
func allocaSpace(pass *analysis.Pass) int { return datalayout.AllocaSpace(stated.Of(pass).layout) }

// numberedConventions has what "cc N" stands for, where the verifier limits that convention.
var numberedConventions = map[string]string{
	"8": "fastcc", "9": "coldcc", "71": "ptx_kernel", "72": "ptx_device", "76": "spir_kernel", "77": "intel_ocl_bicc", "83": "x86_intrcc",
	"87": "amdgpu_vs", "88": "amdgpu_gs", "89": "amdgpu_ps", "90": "amdgpu_cs", "91": "amdgpu_kernel", "93": "amdgpu_hs", "95": "amdgpu_ls",
	"96": "amdgpu_es", "104": "amdgpu_cs_chain", "105": "amdgpu_cs_chain_preserve", "124": "amdgpu_gfx_whole_wave",
}

// byConvention runs a check with the name of a convention. A number means nothing to a release that lacks that name.
func byConvention(pass *analysis.Pass, attrs ir.Attrs, check func(convention string) *fault) *fault {
	written := attrs.Convention()
	number, isNumber := strings.CutPrefix(written, "cc")
	if written == "" {
		return nil
	} else if !isNumber {
		return check(written)
	}
	name := numberedConventions[strings.TrimSpace(number)]
	return check(name).since(pass, firstReader(name))
}

func checkConventionParams(pass *analysis.Pass, g *ir.Global) *fault {
	if !g.IsFunction() {
		return nil
	}
	return byConvention(pass, g.ResultAttrs(), func(convention string) *fault { return checkParamsFor(pass, g, convention) })
}

func checkParamsFor(pass *analysis.Pass, g *ir.Global, convention string) *fault {
	first := g.Param(0)
	switch {
	case convention == "x86_intrcc" && g.NumParams() > 0 && !first.Attrs().Has("byval"):
		return faultf(first.Span(), "the first parameter of an x86_intrcc function must be byval").since(pass, release.Oldest)
	case convention == "amdgpu_gfx_whole_wave" && (first.Type() != ir.I1 || first.Attrs().Has("inreg") || g.ValueType.IsVariadic()):
		return faultf(g.NameSpan(), "%s is %s, so its first parameter must be an i1 without inreg, and it cannot be variadic", g, convention)
	case convention != "spir_kernel" && !slices.Contains(stacklessConventions, convention):
		return nil
	}
	for i := range g.NumParams() {
		for attr := range g.Param(i).Attrs().All() {
			if isOnStack(pass, g.Param(i), attr.Keyword()) && (convention != "spir_kernel" || attr.Keyword() == "sret") {
				return faultf(attr.Span(), "%s is %s, so this parameter cannot be %s", g, convention, attr.Keyword()).since(pass, release.Oldest)
			}
		}
	}
	return nil
}

func isOnStack(pass *analysis.Pass, param ir.Param, attribute string) bool {
	if attribute == "byref" {
		// Without a layout, llc takes the target's, which has the stack elsewhere.
		return stated.Of(pass).layout != "" && param.Type().AddrSpace() == allocaSpace(pass)
	}
	return attribute == "sret" || attribute == "byval" || attribute == "inalloca" || attribute == "preallocated"
}

// entryConventions has the first release that refuses a call with each.
var entryConventions = map[string]int{
	"amdgpu_cs_chain": 17, "amdgpu_cs_chain_preserve": 17, "spir_kernel": 21, "amdgpu_kernel": 21, "amdgpu_vs": 21, "amdgpu_ls": 21,
	"amdgpu_hs": 21, "amdgpu_es": 21, "amdgpu_gs": 21, "amdgpu_ps": 21, "amdgpu_cs": 21, "amdgpu_gfx_whole_wave": 22, "ptx_kernel": 23,
}

func checkCallable(pass *analysis.Pass, in ir.Instr) *fault {
	return byConvention(pass, in.ResultAttrs(), func(convention string) *fault {
		if entryConventions[convention] == 0 {
			return nil
		}
		return faultf(conventionSpan(in.ResultAttrs()), "%s is the convention of an entry point, so no call can have it", convention).
			since(pass, entryConventions[convention])
	})
}

func conventionSpan(attrs ir.Attrs) ir.Span {
	for attr := range attrs.All() {
		if attr.Span().Text() == attrs.Convention() {
			return attr.Span()
		}
	}
	return ir.Span{}
}

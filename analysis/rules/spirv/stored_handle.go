package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var storedHandle = &analysis.Analyzer{
	ID:       "spirv/stored-handle",
	Severity: analysis.Error,
	Applies:  inShaders,
	Step:     phase.Split,
	Doc: analysis.Doc{
		Summary: "A global holds the handle of a storage buffer or an image.",
		Detail: "llc declares a local variable for it, which cannot have that type. clang leaves such a global behind when a function " +
			"that it did not inline names the resource. A constant buffer's handle is not reported, because llc deletes its " +
			"variable.",
		Fix: "Delete the variable and its stores. If it is also loaded, it must be stored once, from a binding with constant " +
			"arguments, and each load becomes that call. That is safe for an internal variable.",
		Example: shaderTriple + `
@name = private constant [4 x i8] c"Out\00"
@out = internal global target("spirv.VulkanBuffer", [0 x i32], 12, 1) poison

define void @main() #0 {
  %handle = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) %handle, ptr @out
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %handle, i32 0)
  store i32 1, ptr addrspace(11) %cell
  ret void
}
` + computeEntry,
	},
	Module: checkStoredHandles,
}

func checkStoredHandles(pass *analysis.Pass) {
	if !pass.Module().SpellsTargetType() {
		return
	}
	for g := range pass.Module().Globals() {
		if !g.IsVariable() || g.Broken || g.AddrSpace() != addrspace.Function {
			continue
		}
		const storageBufferClass = 12
		name, params := g.ValueType.Name(), g.ValueType.IntParams()
		isBuffer := name == "spirv.VulkanBuffer" && len(params) > 0 && params[0] == storageBufferClass
		if isBuffer || name == "spirv.Image" && model.UsedNames.Of(pass)[g.Name] {
			d := model.AtGlobal(g).Report(pass, "%s holds a resource's handle: a shader's variable cannot", g)
			offerRebinding(pass, d, g)
			verdict.Advise(d, "make the handle from its binding in each function that uses it")
		}
	}
}

func offerRebinding(pass *analysis.Pass, d *analysis.Diagnostic, g *ir.Global) {
	var loads, stores []ir.Instr
	for _, use := range pass.Module().GlobalUses(g.Name) {
		access := use.User()
		if !model.IsLoadOrStore(access) || access.AccessType() != g.ValueType || access.Has(ir.Volatile) || !access.Function().Editable() {
			return
		} else if access.Op() == ir.Load {
			loads = append(loads, access)
		} else {
			stores = append(stores, access)
		}
	}
	if len(loads) > 0 && (len(stores) != 1 || !isFixedBinding(pass, stores[0].Operand(0).Def()) || !g.Initializer().IsUndefined()) {
		return
	}
	fix := fixes.Fix{Title: "Delete the variable, and bind the resource where it is read", Apply: func(e *fixes.Editor) {
		for _, load := range loads {
			e.Rewrite(load, load.Type(), "$V", stores[0].Operand(0).Def().BodySpan())
			e.KeepAttachments(load)
		}
		for _, store := range stores {
			e.Erase(store)
			if binding := store.Operand(0).Def(); isFixedBinding(pass, binding) {
				e.EraseIfUnused(binding)
			}
		}
		e.DeleteGlobal(g)
	}}
	if g.Linkage() != "internal" && g.Linkage() != "private" {
		fix.Title, fix.Unsafe = fix.Title+" (other modules can no longer link to it)", true
	}
	d.Offer(fix)
}

func isFixedBinding(pass *analysis.Pass, call ir.Instr) bool {
	return intrinsic.Is(call.CalleeName(), "llvm.spv.resource.handlefrombinding") && address.CanRebind(pass, call)
}

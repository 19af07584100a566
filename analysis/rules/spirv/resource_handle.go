package spirv

import (
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/inline"
	"github.com/llegal/llegal/internal/legalize/merge"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var resourceHandle = &analysis.Analyzer{
	ID:       "spirv/resource-handle",
	Severity: analysis.Error,
	Applies:  inShaders,
	Step:     phase.Split,
	Doc: analysis.Doc{
		Summary: "A resource is used through a handle that does not come straight from its binding.",
		Detail: "llc finds a resource's variable by looking at the call that made the handle. It crashes if the handle is a " +
			"parameter, is chosen by a `select` or a `phi`, is undefined, or is loaded from memory other than an `alloca` " +
			"that it can promote. It also needs the descriptor set to be a constant.",
		Fix: "Safe, for a parameter: inline the function wherever it is called. Safe, for a handle that is loaded " +
			"soon after it was stored: use the stored one. Safe, for a `select` of buffers: select between their " +
			"elements, which `spirv/variable-pointer` then mends. There is no fix for a `phi`.",
		Example: shaderTriple + `
@name = private constant [4 x i8] c"Out\00"
@saved = internal global target("spirv.VulkanBuffer", [0 x i32], 12, 1) poison

define void @main() #0 {
  %out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  store target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out, ptr @saved
  %again = load target("spirv.VulkanBuffer", [0 x i32], 12, 1), ptr @saved
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %again, i32 0)
  store i32 1, ptr addrspace(11) %cell
  ret void
}
` + computeEntry,
	},
	Function: checkResourceHandles,
}

func checkResourceHandles(pass *analysis.Pass, f *ir.Function) {
	for call := range pass.Instrs(f, ir.Call) {
		name, first := call.CalleeName(), call.Arg(0)
		if intrinsic.Is(name, "llvm.spv.resource.handlefrombinding") && first.Local().Valid() {
			d := model.At(call).EvenIfUnused().Report(pass, "the descriptor set of %s is the variable %s: a binding is fixed when the shader is compiled", call, first)
			verdict.Advise(d, "bind each set with a constant, and branch between the accesses")
		} else if isResourcePointer(call) || intrinsic.Is(name, "llvm.spv.resource.updatecounter") {
			if origin := untraceable(pass, first); origin != "" {
				d := model.At(call).Report(pass, "the resource handle %s is %s: it cannot be traced to its binding", first, origin).
					See(first.Local().NameSpan(), "the handle is defined here")
				offerBinding(pass, d, call)
				verdict.Advise(d, "use the result of llvm.spv.resource.handlefrombinding itself")
			}
		}
	}
}

func offerBinding(pass *analysis.Pass, d *analysis.Diagnostic, call ir.Instr) {
	handle := call.Arg(0)
	if choice := handle.Def(); choice.Op() == ir.Select && address.BufferElement(call) != nil {
		d.Fix("Select between the addresses", func(e *fixes.Editor) { merge.SelectAddresses(e, call, choice) })
		return
	}
	if handle.Local().IsParam() {
		inline.Offer(pass, d, handle.Local().Function().Name)
		return
	}
	load := handle.Def()
	if load.Op() != ir.Load || load.Has(ir.Volatile|ir.Atomic) {
		return
	}
	if lastStoreTo(pass, load).Valid() {
		d.Offer(fixes.Fix{Title: "Use the handle that was stored", Key: forwardKey{load}, Apply: func(e *fixes.Editor) { forwardHandles(pass, e, load) }})
	}
}

type forwardKey struct{ load ir.Instr }

// forwardHandles also deletes the variable if every load of it can be replaced, since no variable may hold a handle.
func forwardHandles(pass *analysis.Pass, e *fixes.Editor, load ir.Instr) {
	g, alloca := pass.GlobalOf(load.Pointer()), load.Pointer().Def()
	uses := slices.Collect(alloca.Uses())
	if g != nil {
		uses = e.Module().GlobalUses(g.Name)
	}
	isOwn := alloca.Op() == ir.Alloca || g.IsVariable() && inline.IsLocal(g)
	if !isOwn || slices.ContainsFunc(uses, func(use ir.Operand) bool { return !isForwardable(pass, use) }) {
		e.ReplaceInstr(load, fixes.Of(lastStoreTo(pass, load).Operand(0)))
		return
	}
	for _, use := range uses {
		if user := use.User(); user.Op() == ir.Load {
			e.ReplaceInstr(user, fixes.Of(lastStoreTo(pass, user).Operand(0)))
		} else {
			e.Erase(user)
		}
	}
	if g != nil {
		e.DeleteGlobal(g)
	} else {
		e.Erase(alloca)
	}
}

func isForwardable(pass *analysis.Pass, use ir.Operand) bool {
	user := use.User()
	if intrinsic.IsLifetimeMarker(user.CalleeName()) {
		return true
	}
	return user.Pointer() == use && !user.Has(ir.Volatile|ir.Atomic) && (user.Op() == ir.Store || user.Op() == ir.Load && lastStoreTo(pass, user).Valid())
}

// lastStoreTo finds the store whose value a load gets, if it is a short straight way back.
func lastStoreTo(pass *analysis.Pass, load ir.Instr) ir.Instr {
	const longestWay = 256
	from, in := address.Locate(pass, load.Pointer()), load
	for range longestWay {
		in = onlyPredecessor(in)
		if !in.Valid() || pass.Faulty(in) || in.Op().IsCall() && !intrinsic.Is(in.CalleeName(), "llvm.spv.resource.handlefrombinding") && !isResourcePointer(in) {
			break
		}
		if in.Op() == ir.Load || in.AccessType() == nil {
			continue
		}
		to, root := address.Locate(pass, in.Pointer()), address.Root(pass, in.Pointer())
		if in.Op() == ir.Store && to.Base.Same(from.Base) && to.Offset == from.Offset && in.AccessType() == load.Type() {
			return in
		}
		if rootPointee(pass, root) == nil || rootPointee(pass, from.Base) == nil || root.Same(from.Base) {
			break
		}
	}
	return ir.Instr{}
}

// onlyPredecessor is the instruction that always runs just before in, if there is one.
func onlyPredecessor(in ir.Instr) ir.Instr {
	if in != in.Block().First() {
		return in.Prev()
	}
	blocks := slices.Collect(in.Block().Predecessors())
	if len(blocks) != 1 {
		return ir.Instr{}
	}
	return blocks[0].Last()
}

// untraceable says what a handle is, if llc cannot see through that.
func untraceable(pass *analysis.Pass, handle ir.Operand) string {
	switch def := handle.Def(); {
	case handle.IsUndefined():
		return "undefined"
	case handle.Local().IsParam():
		return "a parameter"
	case def.Op() == ir.Select || def.Op() == ir.Phi && mergesValues(pass, def):
		return "chosen by a " + def.Op().String()
	case def.Op() == ir.Load && !model.IsPromoted(pass, def.Pointer().Def()):
		return "loaded from " + def.Pointer().String()
	}
	return ""
}

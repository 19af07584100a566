package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/callgraph"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/legalize/respace"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var privateGlobal = &analysis.Analyzer{
	ID:       "spirv/private-global",
	Severity: analysis.Warning,
	Applies:  inKernels,
	Step:     phase.Address,
	Doc: analysis.Doc{
		Summary: "A global is in address space 0, which is a function's own memory.",
		Detail: "The translator refuses it. llc declares the variable anew in every function that names it, so one never sees what " +
			"another wrote; that is reported for a variable that several functions use.",
		Fix: "For an internal global that is only accessed: move a constant to space 2, which is safe, or a variable to space 1, " +
			"which is unsafe because all work-items then share it.",
		Example: kernelTriple + `
@total = internal global i32 0

define void @set(i32 %x) {
  store i32 %x, ptr @total
  ret void
}

define i32 @get() {
  %x = load i32, ptr @total
  ret i32 %x
}
`,
	},
	Module: checkPrivateGlobals,
}

func checkPrivateGlobals(pass *analysis.Pass) {
	var private []*ir.Global
	translated := model.Uses(pass, backend.Translator)
	users := map[string][]*ir.Function{}
	for g := range pass.Module().Globals() {
		if g.IsVariable() && !g.Broken && !g.IsIntrinsic() && g.AddrSpace() == 0 && (!g.Constant || translated) {
			private, users[g.Name] = append(private, g), nil
		}
	}
	if len(private) == 0 {
		return
	}
	for i, names := range callgraph.Globals.All(pass) {
		for _, name := range names {
			if known, ok := users[name]; ok && len(known) < 2 {
				users[name] = append(known, pass.Module().Functions()[i])
			}
		}
	}
	for _, g := range private {
		if isMetadataSection(g) {
			continue
		}
		shared := len(users[g.Name]) == 2 && !g.Constant
		d := model.AtGlobal(g).FailsIn(backend.Translator).WrongIn(backend.LLC.If(shared)).
			Report(pass, "%s is in address space 0: each function has that memory to itself", g)
		if d.Rule == nil {
			continue
		}
		for _, user := range users[g.Name] {
			d.See(user.NameSpan(), "%s uses it", user)
		}
		offerGlobalSpace(pass, d, g)
		verdict.Advise(d, "put it in space 1, or in space 2 if it is constant")
	}
}

// isMetadataSection reports whether a global only serves annotations, and is never written out.
func isMetadataSection(g *ir.Global) bool {
	section, _ := g.Attrs().Find("section")
	return section.Value() == "llvm.metadata"
}

func offerGlobalSpace(pass *analysis.Pass, d *analysis.Diagnostic, g *ir.Global) {
	keyword, space, fix := "global", addrspace.CrossWorkgroup, fixes.Fix{Title: "Move it to global memory (all work-items then share it)", Unsafe: true}
	if g.Constant {
		keyword, space, fix = "constant", addrspace.UniformConstant, fixes.Fix{Title: "Move it to constant memory"}
	}
	head := g.HeaderSpan()
	head.Start, head.End = g.NameSpan().End, g.TypeSpan().Start
	plan, movable := respace.Follow(pass, pass.Module().GlobalUses(g.Name))
	local := g.Linkage() == "internal" || g.Linkage() == "private"
	if !movable || !local || g.Constant && plan.Writes || head.Word("addrspace").Valid() || head.Word("externally_initialized").Valid() {
		return
	}
	fix.Apply = func(e *fixes.Editor) {
		e.ReplaceText(head.Word(keyword), "addrspace($V) $V", space, keyword)
		plan.Apply(e, fixes.Of(g).As(ir.PointerTo(nil, space)))
	}
	d.Offer(fix)
}

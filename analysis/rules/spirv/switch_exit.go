package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/facts/loops"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

var switchExit = &analysis.Analyzer{
	ID:       "spirv/switch-exit",
	Severity: analysis.Error,
	Applies:  inShaders,
	Step:     phase.Restructure,
	Doc: analysis.Doc{
		Summary: "A `switch` leaves a loop that has another exit.",
		Detail: "llc gives each loop of a shader one exit, and crashes if it must redirect a `switch` for that. Where code after the " +
			"loop uses the loop's convergence token, llc draws the loop wider, and this is a warning.",
		Fix: restructureFix,
		Example: shaderTriple + `
@state = internal addrspace(3) global i32 poison

define void @main() #0 {
entry:
  br label %loop
loop:
  %now = load i32, ptr addrspace(3) @state
  switch i32 %now, label %loop [ i32 3, label %won i32 7, label %done ]
won:
  store i32 100, ptr addrspace(3) @state
  br label %done
done:
  ret void
}
` + computeEntry,
	},
	Function: checkSwitchExits,
}

func checkSwitchExits(pass *analysis.Pass, f *ir.Function) {
	if !f.Has(ir.Switch) {
		return
	}
	forest := loops.Of(pass, f)
	if forest == nil {
		return
	}
	exits := countExits(forest, f)
	for in := range pass.Instrs(f, ir.Switch) {
		loop := forest[in.Block()]
		for to := range in.Block().Successors() {
			if forest.Contains(loop, to) || exits[loop] < 2 {
				continue
			}
			site := model.At(in).FailsIn(backend.O0 | backend.O2.If(staysSwitch(in)))
			if extendsPastExits(forest, loop) {
				site = site.MayFailIn(backend.LLC)
			}
			d := site.Report(pass, "switch leaves the loop of %s for %s, and that is not its only exit: the exits are merged, which takes a plain branch", loop.Header, to)
			offerRestructuring(pass, d, f)
			break
		}
	}
}

// staysSwitch is false if at most one case differs from the default, since -O2 then makes it a branch.
func staysSwitch(in ir.Instr) bool {
	cases := 0
	for _, label := range in.Incoming() {
		cases += count(label.Block() != in.Operand(1).Block())
	}
	return cases > 1
}

// countExits counts the edges that leave each loop.
func countExits(forest loops.Forest, f *ir.Function) map[*loops.Loop]int {
	exits := map[*loops.Loop]int{}
	for from := range f.Blocks() {
		for v := range from.Last().Operands() {
			for loop := forest[from]; v.Block().Valid() && !forest.Contains(loop, v.Block()); loop = loop.Parent {
				exits[loop]++
			}
		}
	}
	return exits
}

// extendsPastExits reports whether a block after a loop uses its convergence token, and so counts as part of it.
func extendsPastExits(forest loops.Forest, loop *loops.Loop) bool {
	for in := range loop.Header.Instrs() {
		if in.Type() != ir.TokenTy {
			continue
		}
		for use := range in.Uses() {
			if !forest.Contains(loop, use.User().Block()) {
				return true
			}
		}
	}
	return false
}

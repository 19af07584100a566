package inline

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// maxGrowth is the most instructions that inlining one function may lead to. Calls that hand a pointer on are inlined in
// their turn, so a few lines can ask for exponentially many.
const maxGrowth = 1 << 17

// sizes has how many instructions each function is once the calls that it hands pointers to are inlined, or maxGrowth.
type sizes map[*ir.Function]int

func (s sizes) of(pass *analysis.Pass, f *ir.Function) int {
	if size, known := s[f]; known {
		return size
	}
	s[f] = 0 // which ends a recursion
	size := 0
	for in := range f.Instrs() {
		size++
		if callee := pass.Module().Function(in.CalleeName()); callee != nil && handsPointerOn(in) {
			size = min(maxGrowth, size+s.of(pass, callee))
		}
	}
	s[f] = size
	return size
}

func handsPointerOn(call ir.Instr) bool {
	for _, arg := range call.Args() {
		if arg.Type().IsPointer() {
			return true
		}
	}
	return call.Type().IsPointer()
}

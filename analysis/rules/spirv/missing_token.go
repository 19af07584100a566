package spirv

import (
	"math"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/loops"
	"github.com/llegal/llegal/internal/facts/verdict"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

var missingToken = &analysis.Analyzer{
	ID:       "spirv/missing-token",
	Severity: analysis.Error,
	Applies:  inShaders,
	Step:     phase.Bookkeeping,
	Doc: analysis.Doc{
		Summary: "A function with convergence tokens takes a resource's address without one.",
		Detail: "LLVM 23 makes `llvm.spv.resource.getpointer` convergent, and refuses a function in which some convergent calls have " +
			"a token and others do not. So it cannot read much of clang 22's output. A function gets one finding.",
		Fix: "Safe: give each such call the token of the innermost loop or function whose region it is in.",
		Example: shaderTriple + `
@name = private constant [4 x i8] c"Out\00"

define void @main() convergent #0 {
  %token = call token @llvm.experimental.convergence.entry()
  %out = call target("spirv.VulkanBuffer", [0 x i32], 12, 1) @llvm.spv.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %cell = call ptr addrspace(11) @llvm.spv.resource.getpointer(target("spirv.VulkanBuffer", [0 x i32], 12, 1) %out, i32 0)
  store i32 1, ptr addrspace(11) %cell
  ret void
}
` + computeEntry,
	},
	Function: checkMissingTokens,
}

func checkMissingTokens(pass *analysis.Pass, f *ir.Function) {
	if !model.Uses(pass, backend.LLC23) {
		return
	}
	var tokens, calls []ir.Instr
	for call := range pass.Instrs(f, ir.Call) {
		if intrinsic.Is(call.CalleeName(), "llvm.experimental.convergence") {
			tokens = append(tokens, call)
		} else if len(tokens) > 0 && isResourcePointer(call) && call.NumOperands() == call.NumArgs()+1 {
			calls = append(calls, call)
		}
	}
	if len(calls) == 0 {
		return
	}
	d := model.At(calls[0]).FailsIn(backend.LLC23).EvenIfUnused().
		Report(pass, "%s has no convergencectrl bundle, though %s uses tokens: from LLVM 23 the call is convergent, and needs one", calls[0], f)
	chosen := make([]ir.Instr, len(calls))
	byBlock, live := map[ir.Block][]ir.Instr{}, liveness{}
	for _, token := range tokens {
		byBlock[token.Block()] = append(byBlock[token.Block()], token)
	}
	for i, call := range calls {
		chosen[i] = tokenFor(pass, call, byBlock, live)
	}
	if !slices.Contains(chosen, ir.Instr{}) {
		d.Fix("Give each such call the token of its region", func(e *fixes.Editor) {
			for i, call := range calls {
				end := call.BodySpan()
				end.Start = end.End
				e.ReplaceText(end, ` [ "convergencectrl"($T) ]`, chosen[i])
			}
		})
	}
	verdict.Advise(d, "give it the token of the loop or the function that it is in")
}

// tokenFor is the innermost token that is still to be used after a call, or else the outermost of the call's loop.
// There is none in a loop that has no token of its own.
func tokenFor(pass *analysis.Pass, call ir.Instr, tokens map[ir.Block][]ir.Instr, live liveness) (outermost ir.Instr) {
	graph, forest := analysis.Flow.Of(pass, call.Function()), loops.Of(pass, call.Function())
	b := call.Block()
	if !graph.Reachable(b) {
		b = call.Function().Block(0)
	}
	for ; forest.Contains(forest[call.Block()], b); b = graph.Parent(b) {
		for _, token := range slices.Backward(tokens[b]) {
			switch {
			case !graph.Available(token.Local(), call):
			case live.after(call, token):
				return token
			case forest.Contains(forest[token.Block()], call.Block()):
				outermost = token
			}
		}
		if b.Index() == 0 {
			break
		}
	}
	return outermost
}

// A liveness has, for each token that was asked about, the position in each block up to which it is still to be used.
type liveness map[ir.Instr]map[ir.Block]int

func (l liveness) after(call, token ir.Instr) bool {
	if l[token] == nil {
		until := map[ir.Block]int{}
		var pending []ir.Block
		reach := func(b ir.Block, position int) {
			if _, seen := until[b]; !seen && b != token.Block() {
				pending = append(pending, b)
			}
			until[b] = max(until[b], position)
		}
		for use := range token.Uses() {
			reach(use.User().Block(), use.User().Index())
		}
		for ; len(pending) > 0; pending = pending[1:] {
			for from := range pending[0].Predecessors() {
				reach(from, math.MaxInt)
			}
		}
		l[token] = until
	}
	return l[token][call.Block()] > call.Index()
}

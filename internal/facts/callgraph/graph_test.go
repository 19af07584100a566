package callgraph

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/ir"
)

func TestCyclesAndAccumulateAgreeWithReachable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		functions := make([]summary, rapid.IntRange(1, 12).Draw(t, "functions"))
		sets := make([]uint64, len(functions))
		for i := range functions {
			callee := rapid.Map(rapid.IntRange(0, len(functions)), strconv.Itoa) // the last is not defined
			functions[i], sets[i] = summary{strconv.Itoa(i), rapid.SliceOfN(callee, 0, 3).Draw(t, "callees")}, 1<<i
		}
		g := build(functions)
		g.Accumulate(sets)
		for i, f := range functions {
			if cyclic := g.Reachable(f.callees...)[f.name]; cyclic != slices.Contains(g.cyclic, i) {
				t.Fatalf("function %d reaches itself: %v; the cyclic ones: %v", i, cyclic, g.cyclic)
			}
			for j, other := range functions {
				if reaches := g.Reachable(f.name)[other.name]; reaches != (sets[i]>>j&1 != 0) {
					t.Fatalf("function %d reaches %d: %v; its set: %b", i, j, reaches, sets[i])
				}
			}
		}
	})
}

func TestGraphOutlivesAnEditThatChangesNoEdge(t *testing.T) {
	const source = "define void @a() {\n  call void @b(i32 1)\n  ret void\n}\n\ndefine void @b(i32 %x) {\n  ret void\n}\n"
	cache, text := analysis.NewCache(nil, target.Target{}), ir.NewText(source)
	var file *ir.File
	replace := func(old, replacement string) *Graph {
		at := strings.Index(text.String(), old)
		text = text.Apply(ir.Edit{Start: at, End: at + len(old), Text: replacement})
		file = ir.Parse(text, file)
		return Of(cache.Pass(file.Modules()[0]))
	}
	first := replace("i32 1", "i32 2")
	if replace("i32 2", "i32 3") != first || first.HasCycle() {
		t.Error("changing an argument rebuilt the graph, or it has a cycle")
	}
	if !replace("@b(i32 3)", "@a()").HasCycle() {
		t.Error("the new recursive call was missed")
	}
}

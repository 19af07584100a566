package common

import (
	"math/bits"
	"slices"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/callgraph"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/ir"
)

var GroupsharedSize = &analysis.Analyzer{
	ID:       "dxil/groupshared-size",
	Severity: analysis.Error,
	Applies:  target.In(target.DXIL, target.DXC),
	Doc: analysis.Doc{
		Summary: "An entry uses more groupshared memory than its stage has.",
		Detail: "An entry pays once for each `addrspace(3)` global that it names, itself or in a function that it reaches. The " +
			"validator allows 32768 bytes for compute, amplification and node entries, 28672 for mesh entries, and none for " +
			"other stages. In final DXIL, tag 24 of the entry's properties sets another limit.\n\n" +
			"Sizes follow the data layout, except that a vector which the back end turns into an array counts only its lanes.",
		Example: `target triple = "dxil-pc-shadermodel6.0-compute"

@tile = internal addrspace(3) global [16384 x float] undef, align 4

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="64,1,1" {
  %p = getelementptr inbounds [16384 x float], ptr addrspace(3) @tile, i32 0, i32 7
  store float 0.0, ptr addrspace(3) %p, align 4
  ret void
}
`,
	},
	Module: checkGroupsharedSize,
}

var groupsharedLimits = map[string]uint64{"compute": 32768, "amplification": 32768, "node": 32768, "mesh": 28672}

type sharedVariable struct {
	*ir.Global
	size uint64
}

// A sharedBill is what one entry uses.
type sharedBill struct {
	entry        shader.Entry
	limit, total uint64
	largest      sharedVariable
}

func checkGroupsharedSize(pass *analysis.Pass) {
	entries := shader.Entries.Of(pass)
	if len(entries) == 0 {
		return
	}
	variables, all := sharedVariables(pass)
	var bills []sharedBill
	for _, entry := range entries {
		if limit, known := groupsharedLimit(entry); known && all > limit {
			bills = append(bills, sharedBill{entry: entry, limit: limit})
		}
	}
	if len(bills) == 0 {
		return
	}
	chargeSharedVariables(pass, bills, variables)
	for _, bill := range bills {
		if bill.total > bill.limit {
			pass.Report(bill.entry.HeaderSpan(), "the %s entry %s uses %d bytes of groupshared memory: the validator allows it %d",
				bill.entry.Stage, bill.entry, bill.total, bill.limit).
				See(bill.largest.NameSpan(), "the largest part is %s, with %d bytes", bill.largest, bill.largest.size)
		}
	}
}

func groupsharedLimit(entry shader.Entry) (limit uint64, known bool) {
	if entry.Record != nil && entry.Record.HasGroupsharedLimit {
		return uint64(entry.Record.GroupsharedLimit), entry.Stage != ""
	}
	return groupsharedLimits[entry.Stage], entry.Stage != "" && (entry.Record == nil || !entry.Record.TagsBroken)
}

func sharedVariables(pass *analysis.Pass) (variables []sharedVariable, total uint64) {
	for g := range pass.Module().Globals() {
		if !g.IsVariable() || g.Broken || g.AddrSpace() != addrspace.DXILGroupshared || pass.Global(g.Name) != g {
			continue
		} else if size := sharedSize(pass, g.ValueType); size > 0 {
			variables, total = append(variables, sharedVariable{g, size}), saturatingSum(total, size)
		}
	}
	return variables, total
}

// sharedSize is 0 if the size is unknown.
func sharedSize(pass *analysis.Pass, t *ir.Type) uint64 {
	size, _ := pass.Layout.Size(t)
	for t.IsArray() {
		t = t.Elem()
	}
	if t.IsVector() && size > 0 && pass.Target.Family == target.DXIL && !pass.Target.ShaderModel.AtLeast(6, 9) {
		vector, _ := pass.Layout.Size(t)
		lane, _ := pass.Layout.Size(t.Elem())
		return size / vector * min(vector, lane*t.Len())
	}
	return size
}

func saturatingSum(a, b uint64) uint64 { return a + min(b, ^a) }

// chargeSharedVariables walks the call graph once for every 64 variables, rather than once for every entry.
func chargeSharedVariables(pass *analysis.Pass, bills []sharedBill, variables []sharedVariable) {
	named, graph := callgraph.Globals.All(pass), callgraph.Of(pass)
	users := make(map[string][]int, len(variables))
	for _, v := range variables {
		users[v.Name] = nil
	}
	for function, names := range named {
		for _, name := range names {
			if list, shared := users[name]; shared {
				users[name] = append(list, function)
			}
		}
	}
	sets := make([]uint64, len(named))
	for batch := range slices.Chunk(variables, 64) {
		clear(sets)
		for bit, v := range batch {
			for _, function := range users[v.Name] {
				sets[function] |= 1 << bit
			}
		}
		graph.Accumulate(sets)
		for i := range bills {
			bill := &bills[i]
			for set := sets[bill.entry.Position]; set != 0; set &= set - 1 {
				v := batch[bits.TrailingZeros64(set)]
				bill.total = saturatingSum(bill.total, v.size)
				if v.size > bill.largest.size {
					bill.largest = v
				}
			}
		}
	}
}

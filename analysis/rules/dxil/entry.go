package dxil

import (
	"strconv"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

// entryStage reports whether a function of modern IR is an entry, and gives its stage as a triple would spell it:
// "compute", "pixel" and so on.
func entryStage(pass *analysis.Pass, function *ir.Global) (string, bool) {
	attr, isEntry := entryAttr(pass, function)
	return attr.Value(), isEntry
}

// entryAttr is the attribute that makes a function an entry.
func entryAttr(pass *analysis.Pass, function *ir.Global) (ir.Attr, bool) {
	if !function.IsFunction() || !function.Defined || function.Broken {
		return ir.Attr{}, false
	}
	return pass.Attr(function.Attrs(), `"hlsl.shader"`)
}

// A shaderEntry is an entry of modern IR or of final DXIL.
type shaderEntry struct {
	*ir.Function
	position int    // among the module's functions
	stage    string // empty if it is unknown
	record   *dxilmodule.Entry
}

// shaderEntries lists the entries in text order.
var shaderEntries = &analysis.ModuleFact[[]shaderEntry]{Compute: func(pass *analysis.Pass) (entries []shaderEntry) {
	var final *dxilmodule.Module
	if dxilmodule.ProfileOf(pass).Final {
		final = dxilmodule.Of(pass)
	} else if pass.Target.Family != target.DXIL {
		return nil
	}
	for i, f := range pass.Module().Functions() {
		if final == nil {
			if stage, ok := entryStage(pass, f.Global); ok {
				entries = append(entries, shaderEntry{f, i, stage, nil})
			}
		} else if record := final.EntryOf(f.Name); record != nil && !f.Broken {
			entries = append(entries, shaderEntry{f, i, recordedStage(record), record})
		}
	}
	return entries
}}

func recordedStage(record *dxilmodule.Entry) string {
	if record.Stage.In(dxilmodule.UnknownStage, dxilmodule.Library) {
		return ""
	}
	return record.Stage.String()
}

// threeNumbers reads the value of an attribute such as "hlsl.numthreads"="8,8,1".
func threeNumbers(value string) (numbers [3]uint32, ok bool) {
	fields := strings.SplitN(value, ",", 4)
	for i := 0; i < 3 && len(fields) == 3; i++ {
		n, err := strconv.ParseUint(fields[i], 10, 32)
		numbers[i] = uint32(n)
		if err != nil {
			return numbers, false
		}
	}
	return numbers, len(fields) == 3
}

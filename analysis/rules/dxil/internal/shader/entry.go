package shader

import (
	"strconv"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/ir"
)

// EntryStage reports whether a function of modern IR is an entry, and gives its stage as a triple would spell it:
// "compute", "pixel" and so on.
func EntryStage(pass *analysis.Pass, function *ir.Global) (string, bool) {
	attr, isEntry := EntryAttr(pass, function)
	return attr.Value(), isEntry
}

// EntryAttr is the attribute that makes a function an entry.
func EntryAttr(pass *analysis.Pass, function *ir.Global) (ir.Attr, bool) {
	if !function.IsFunction() || !function.Defined || function.Broken {
		return ir.Attr{}, false
	}
	return pass.Attr(function.Attrs(), `"hlsl.shader"`)
}

// An Entry is an entry of modern IR or of final DXIL.
type Entry struct {
	*ir.Function
	Position int    // among the module's functions
	Stage    string // empty if it is unknown
	Record   *dxilmodule.Entry
}

// Entries lists the entries in text order.
var Entries = &analysis.ModuleFact[[]Entry]{Compute: func(pass *analysis.Pass) (entries []Entry) {
	var final *dxilmodule.Module
	if dxilmodule.ProfileOf(pass).Final {
		final = dxilmodule.Of(pass)
	} else if pass.Target.Family != target.DXIL {
		return nil
	}
	for i, f := range pass.Module().Functions() {
		if final == nil {
			if stage, ok := EntryStage(pass, f.Global); ok {
				entries = append(entries, Entry{f, i, stage, nil})
			}
		} else if record := final.EntryOf(f.Name); record != nil && !f.Broken {
			entries = append(entries, Entry{f, i, recordedStage(record), record})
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

// ThreeNumbers reads the value of an attribute such as "hlsl.numthreads"="8,8,1".
func ThreeNumbers(value string) (numbers [3]uint32, ok bool) {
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

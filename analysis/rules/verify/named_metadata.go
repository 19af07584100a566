package verify

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/facts/reading"
	"github.com/llegal/llegal/internal/llvm/construct"
	"github.com/llegal/llegal/ir"
)

var namedMetadata = &analysis.Analyzer{
	ID:       "verify/named-metadata",
	Severity: analysis.Error,
	Doc: analysis.Doc{
		Summary: "A module flag or an `!llvm.ident` entry in the wrong form.",
		Detail: "A flag is a behavior from 1 to 8, a string and a value that suits the behavior, and no two flags have " +
			"one name. An entry of `!llvm.ident` or `!llvm.commandline` is one string.",
		Example: "!llvm.module.flags = !{!0}\n!0 = !{i32 1, !\"wchar_size\"}\n",
	},
	Module: func(pass *analysis.Pass) {
		if pass.Partial() {
			return
		}
		seen := map[string]ir.Metadata{}
		for _, flag := range entries(pass, "llvm.module.flags") {
			checkModuleFlag(pass, flag, seen).report(pass)
		}
		for _, name := range []string{"llvm.ident", "llvm.commandline"} {
			for _, entry := range entries(pass, name) {
				if len(entry.Elements) != 1 || entry.At(0).Kind != ir.MetadataString {
					pass.Report(entry.Span, "an entry of !%s must be one string", name)
				}
			}
		}
	},
}

// entries are the tuples that named metadata lists, apart from those that are undefined or broken.
func entries(pass *analysis.Pass, name string) (list []ir.Metadata) {
	for _, named := range pass.NamedMetadata(name) {
		for _, element := range named.Decode().Elements {
			if node := pass.Deref(element); node.Kind == ir.MetadataTuple {
				list = append(list, node)
			}
		}
	}
	return list
}

// The behaviors of module flags that constrain the value.
const (
	flagRequire      = 3
	flagAppend       = 5
	flagAppendUnique = 6
	flagMax          = 7
	flagMin          = 8
)

func checkModuleFlag(pass *analysis.Pass, flag ir.Metadata, seen map[string]ir.Metadata) *fault {
	behavior, _ := flag.At(0).Value.Uint()
	name, value := flag.At(1), pass.Deref(flag.At(2))
	switch {
	case len(flag.Elements) != 3:
		return faultf(flag.Span, "a module flag has a behavior, a name and a value, but this has %s", printable.Plural(len(flag.Elements), "element"))
	case behavior < 1 || behavior > flagMin:
		return faultf(flag.At(0).Span, "the behavior of a module flag must be an integer from 1 to %d", flagMin)
	case name.Kind != ir.MetadataString:
		return faultf(name.Span, "the name of a module flag must be a string")
	case behavior == flagMin && !reading.Allows(pass, construct.MinimumFlag):
		return faultf(flag.At(0).Span, "this flag takes the smallest value").asConstruct(pass, construct.MinimumFlag)
	case value.Kind == ir.NoMetadata:
	case behavior == flagRequire && (len(value.Elements) != 2 || value.At(0).Kind != ir.MetadataString):
		return faultf(flag.At(2).Span, "a flag that requires another must hold a node with its name and value")
	case (behavior == flagAppend || behavior == flagAppendUnique) && value.Kind != ir.MetadataTuple && value.Kind != ir.SpecializedMetadata:
		return faultf(flag.At(2).Span, "a flag that appends must hold a node")
	case behavior >= flagMax && !value.Value.Type().IsInt():
		return faultf(flag.At(2).Span, "a flag that takes the largest or smallest value must hold an integer")
	}
	if behavior == flagRequire {
		return nil
	} else if first, taken := seen[name.Text]; taken {
		return faultf(name.Span, "the module flag %s is already set", ir.Quote(name.Text)).see(first.Span, "it is first set here")
	}
	seen[name.Text] = flag
	return nil
}

package debuginfo

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/ir"
)

// Version is verify/debug-info-version.
var Version = &analysis.Analyzer{
	ID:       "verify/debug-info-version",
	Severity: analysis.Warning,
	Doc: analysis.Doc{
		Summary: "Compile units in a module without the flag `\"Debug Info Version\"` of 3.",
		Detail:  "LLVM then strips all debug info as it reads the module, without checking it.",
		Fix:     "Unsafe, because LLVM then checks the debug info and writes it out: add the flag.",
		Example: "!llvm.dbg.cu = !{!0}\n!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1)\n" +
			"!1 = !DIFile(filename: \"a.c\", directory: \"/\")\n",
	},
	Module: func(pass *analysis.Pass) {
		units := pass.NamedMetadata(unitList)
		if pass.Partial() || len(units) == 0 || metadata.In(units[0].Span).Len() == 0 || hasVersion.Of(pass) || !knowsFlags(pass) {
			return
		}
		if flag := metadata.Flag(pass, versionFlag); flag.Form != mdnode.Absent {
			if !flag.MayFold() {
				pass.Report(flag.Span(), "%q must be %d, or LLVM drops all debug info", versionFlag, currentVersion)
			}
			return
		}
		pass.Report(units[0].NameSpan, "the module flag %q is missing, so LLVM drops all debug info", versionFlag).
			UnsafeFix("Add the flag, which makes LLVM keep the debug info", func(e *fixes.Editor) { addVersion(e, units[0]) })
	},
}

const flagList = "llvm.module.flags"

// knowsFlags is false while one of the module's flags has an error of its own.
func knowsFlags(pass *analysis.Pass) bool {
	for _, named := range pass.NamedMetadata(flagList) {
		if named.Decode().Kind != ir.MetadataTuple {
			return false
		}
	}
	for entry := range metadata.Entries(pass, flagList) {
		if flag := entry.Node(pass); flag.Kind() != mdnode.Tuple || flag.Len() != 3 {
			return false
		}
	}
	return true
}

func addVersion(e *fixes.Editor, units ir.NamedMetadata) {
	flag := e.AddMetadata(`!{i32 2, !"` + versionFlag + `", i32 3}`)
	lists := e.Module().NamedMetadata(flagList)
	if len(lists) == 0 {
		e.ReplaceText(units.NameSpan, "!"+flagList+" = !{$V}\n$V", flag, units.NameSpan.Text())
		return
	}
	closer := lists[0].Span
	closer.Start = closer.End - len("}")
	if metadata.In(lists[0].Span).Len() > 0 {
		flag = ", " + flag
	}
	e.ReplaceText(closer, "$V}", flag)
}

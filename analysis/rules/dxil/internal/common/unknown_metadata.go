package common

import (
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/dxil/internal/shader"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/legalize/phase"
	"github.com/llegal/llegal/ir"
)

var UnknownMetadata = &analysis.Analyzer{
	ID:       "dxil/unknown-metadata",
	Severity: analysis.Error,
	Applies:  inFinalOr21,
	Step:     phase.Expand,
	Doc: analysis.Doc{
		Summary: "Named metadata or an attachment is not one that DXIL has.",
		Detail: "The validator knows a fixed set of `!dx.*` names, `!llvm.ident` and `!llvm.module.flags`. Instructions may " +
			"carry `!dbg`, `!tbaa`, `!range`, `!noalias`, `!alias.scope`, `!llvm.loop`, `!dx.precise`, " +
			"`!dx.controlflow.hints` and, in a library, `!dx.nonuniform`. What DXC strips before it validates, such as " +
			"debug information and sources, is allowed too.\n\nLLVM's back end strips the rest, except that LLVM 21 keeps named " +
			"metadata, which is reported under `--llvm 21`.",
		Fix: "Safe: delete it.",
		Example: `; llegal: llvm 21
target triple = "dxil-pc-shadermodel6.3-library"

!my.notes = !{}
`,
	},
	Function: checkAttachmentKinds,
	Chunk:    checkMetadataNames,
}

func checkMetadataNames(pass *analysis.Pass, chunk *ir.Chunk) {
	for _, named := range chunk.NamedMetadata() {
		isConsumed := pass.Target.Family == target.DXIL && (named.Name == "hlsl.cbs" || named.Name == "dx.rootsignatures")
		if !isKnownMetadataName(named.Name) && !isConsumed && shader.MustBeLegal(pass) {
			reportLeftover(pass, named.NameSpan, "DXIL has no metadata named %s: the validator refuses the module", named.NameSpan.Text()).
				Fix("Delete "+named.NameSpan.Text(), func(e *fixes.Editor) { e.Delete(named.Span) })
		}
	}
}

func isKnownMetadataName(name string) bool {
	switch name {
	case "dx.version", "dx.valver", "dx.shaderModel", "dx.entryPoints", "dx.resources", "dx.typeAnnotations", "dx.viewIdState",
		"dx.dxrPayloadAnnotations", "dx.targetTypes", "llvm.ident", "llvm.module.flags",
		"dx.binding.table", "dx.rootSignature", "dx.subobjects", "dx.counters":
		return true
	}
	return strings.HasPrefix(name, "llvm.dbg.") || strings.HasPrefix(name, "dx.source.")
}

func checkAttachmentKinds(pass *analysis.Pass, f *ir.Function) {
	profile := dxilmodule.ProfileOf(pass)
	if !profile.Final {
		return // the back end drops them
	}
	isUnknown := func(kind string) bool {
		switch kind {
		case "dbg", "tbaa", "range", "noalias", "alias.scope", "llvm.loop", "dx.precise", "dx.controlflow.hints":
			return false
		}
		return kind != "dx.nonuniform" || profile.Known() && !profile.IsLibrary()
	}
	for in := range pass.Instrs(f) {
		for _, a := range in.AttachmentsBesideDebug() {
			if isUnknown(a.Kind) && !strings.HasPrefix(in.CalleeName(), "llvm.dbg.") {
				pass.Report(a.Span, "the validator refuses an instruction with !%s here", a.Kind).
					Fix("Delete the unknown attachments", func(e *fixes.Editor) { e.DropAttachments(in, isUnknown) })
				break
			}
		}
	}
}

package ide

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/ide/reference"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

// release is the one whose spelling of an intrinsic a module gets: the oldest, since LLVM upgrades old spellings.
func (v View) release(m *ir.Module) int { return v.doc.Pass(m).Target.Toolchain.Possible()[0] }

// intrinsics offers those that are not declared yet, each with its declaration. DXC's text has none.
func (c *completer) intrinsics() {
	const probe = "\x01"
	t := c.doc.Pass(c.module).Target
	where, err := c.write(c.module, func(e *fixes.Editor) { e.Declare(probe, probe) })
	if err != nil || len(where) != 1 || t.Family == target.DXC {
		return
	}
	releases, major, wanted := release.Of(t.Toolchain.Possible()...), c.release(c.module), cmp.Or(c.expected.Stated.Result(), c.expected.Stated)
	for _, name := range c.intrinsicNames(t.Family) {
		known := intrinsic.Lookup(name)
		if known.Releases&releases == 0 {
			continue
		}
		for _, h := range reference.Overloads(known, major, wanted) {
			declaration := h.Declaration()
			if c.module.Global(h.Name) != nil || c.module.TypedPointers() && mentionsPtr(declaration) {
				continue
			}
			declare := where[0]
			declare.Text = strings.Replace(declare.Text, probe, declaration, 1)
			candidate := Candidate{
				Text: "@" + h.Name, Kind: Function, Detail: declaration, Doc: reference.NoteOn(name).Doc,
				chance: max(possible, likelyIf(h.Result == wanted.String())), weight: -1,
			}
			if !h.Generic && !(Range{declare.Start, declare.End}).touches(c.Replaces) {
				candidate.Also = []ir.Edit{declare}
			}
			c.add(candidate)
		}
	}
}

func mentionsPtr(line string) bool {
	return ir.Parse(ir.NewText(line), nil).Modules()[0].Chunks()[0].SpellsPtr()
}

var commonIntrinsics = sync.OnceValue(func() []string {
	return slices.DeleteFunc(slices.Collect(intrinsic.Names("llvm.")), func(name string) bool { return reference.NoteOn(name).Doc == "" })
})

// intrinsicNames lists the common ones that suit the target, and once "@llvm." is typed the others that fit it. Those
// of another target need their first word typed too.
func (c *completer) intrinsicNames(family target.Family) []string {
	typed := strings.TrimPrefix(c.typed, "@")
	own := map[target.Family]string{target.DXIL: "dx", target.Shader: "spv"}[family]
	var common, others []string
	source := slices.Values(commonIntrinsics())
	if strings.HasPrefix(typed, "llvm.") {
		source = intrinsic.Names("llvm." + intrinsic.TargetOf(typed))
	}
	for name := range source {
		switch owner := intrinsic.TargetOf(name); {
		case owner != "" && owner != own && owner != intrinsic.TargetOf(typed):
		case reference.NoteOn(name).Doc != "":
			common = append(common, name)
		case strings.HasPrefix(typed, "llvm.") && (holdsInOrder(name, typed) || strings.HasPrefix(typed, name)):
			others = append(others, name)
		}
	}
	names := append(common, others...)
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(c.matchOf("@"+a), c.matchOf("@"+b)) })
	return names[:min(len(names), len(common)+maxCandidates)]
}

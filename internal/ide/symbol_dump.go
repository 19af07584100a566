package ide

// A section of a pass dump shows one function or one loop, and so uses names that only other sections define.

import (
	"iter"
	"slices"
	"strconv"

	"github.com/llegal/llegal/internal/base/passlog"
	"github.com/llegal/llegal/internal/engine/history"
	"github.com/llegal/llegal/ir"
)

// inOtherSection is the symbol as the nearest section that defines it has it, if its own does not.
func (v View) inOtherSection(s symbol) symbol {
	if s.module == nil || !s.module.Dump || !s.module.Partial {
		return s
	}
	switch s.space {
	case globalSpace:
		for m := range v.sectionsAround(s.module) {
			if m.Function(s.name) != nil || m.Parent == nil && m.Global(s.name) != nil {
				return symbol{globalSpace, s.name, nil, m}
			}
		}
	case localSpace:
		return v.outsideLoop(s)
	case nodeSpace:
		return v.nodeOfWholeModule(s)
	default:
	}
	return s
}

// sectionsAround yields a section, those before it from the nearest on, and then those after it.
func (v View) sectionsAround(m *ir.Module) iter.Seq[*ir.Module] {
	return func(yield func(*ir.Module) bool) {
		modules, here := v.file.Modules(), v.file.Index(m)
		for _, other := range slices.Backward(modules[:here+1]) {
			if !yield(other) {
				return
			}
		}
		for _, other := range modules[here+1:] {
			if !yield(other) {
				return
			}
		}
	}
}

// enclosingFunction is the function that a section of a loop or a patch is part of, as it was last dumped. The legacy
// pass manager names none, and means the last.
func (v View) enclosingFunction(section *ir.Module) (*ir.Function, *ir.Module) {
	banner, _ := passlog.ParseBanner(section.Chunks()[0].Span().Text())
	for _, m := range slices.Backward(v.file.Modules()[:v.file.Index(section)]) {
		for _, f := range m.Functions() {
			if !f.Headless && (ir.Unquote(f.Name) == banner.Unit || banner.Unit == "" && banner.Kind != passlog.Continued && m.Partial) {
				return f, m
			}
		}
	}
	return nil, nil
}

func (v View) outsideLoop(s symbol) symbol {
	if !s.fn.Headless || s.fn.Lookup(s.name).Valid() && !s.fn.Lookup(s.name).Implicit() {
		return s
	}
	if f, m := v.enclosingFunction(s.module); f != nil && f.Lookup(s.name).Valid() {
		return symbol{localSpace, s.name, f, m}
	}
	return s
}

// nodeOfWholeModule cannot go by the number, because LLVM numbers nodes afresh for each section. It looks for a line
// that mentions the node in the nearest whole modules, and takes what stands in the same place there.
func (v View) nodeOfWholeModule(s symbol) symbol {
	modules := v.file.Modules()
	later := modules[v.file.Index(s.module):]
	wholes := []*ir.Module{s.module.Parent}
	if i := slices.IndexFunc(later, func(m *ir.Module) bool { return m.Dump && !m.Partial }); i >= 0 {
		wholes = append(wholes, later[i])
	}
	for _, f := range s.module.Functions() {
		named := f
		if f.Headless {
			named, _ = v.enclosingFunction(s.module)
		}
		for _, whole := range wholes {
			if whole == nil || named == nil || whole.Function(named.Name) == nil {
				continue
			}
			if id, found := counterpartOfNode(s.id(), f, whole.Function(named.Name)); found {
				return symbol{nodeSpace, strconv.FormatUint(uint64(id), 10), nil, whole}
			}
		}
	}
	return s
}

// counterpartOfNode trusts a line only if its likes in other agree.
func counterpartOfNode(id uint32, f, other *ir.Function) (uint32, bool) {
	const maxLines = 16
	tried := 0
	for used, use := range f.Span.MetadataUses() {
		if used != id || tried == maxLines {
			continue
		}
		tried++
		var answers []uint32
		for theirs, their := range other.Span.MetadataUses() {
			if history.SameButForNumbers(use.Line().Text(), their.Line().Text()) && rankInLine(use) == rankInLine(their) {
				answers = append(answers, theirs)
			}
		}
		if answers = slices.Compact(answers); len(answers) == 1 {
			return answers[0], true
		}
	}
	return 0, false
}

func rankInLine(use ir.Span) (rank int) {
	for range (ir.Span{Chunk: use.Chunk, Start: use.Line().Start, End: use.Start}).MetadataUses() {
		rank++
	}
	return rank
}

package target

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/llvm/datalayout"
	"github.com/llegal/llegal/internal/llvm/release"
)

// A Layout is a data layout that a module which states none may be given.
type Layout struct {
	Description string
	// Source says who gives it, as in "LLVM 23".
	Source string
	Kind   LayoutKind
}

// A LayoutKind says how a layout bears on a target.
type LayoutKind uint8

// The kinds of layout.
const (
	// OwnLayout is the target's in a release that is possible.
	OwnLayout LayoutKind = iota
	// OtherLayout is that of another target or tool which reads the same text. It bears only on fixes.
	OtherLayout
	// GuessedLayout is one of several that stand for a layout that is not known.
	GuessedLayout
)

// guesses disagree with each other, and so with any real layout, on byte order, pointers and nearly every alignment.
var guesses = []string{
	"E-ve-p:16:8-i16:8-i32:8-i64:8-f16:8-f32:8-f64:8-f128:8",
	"e-p:256:256:256:32-p1:128:128-p3:32:32-i1:32-i16:64-i32:128-i64:256-f16:64-f32:128-f64:256-f128:512-v64:256-v128:256-a:64-ni:1:2:3:4:5",
}

// DataLayout is the first of [Target.Layouts]: the one that rules reason with.
func (t Target) DataLayout() string { return t.Layouts()[0].Description }

// Layouts lists the distinct layouts that a module of this target may be given if it states none.
func (t Target) Layouts() (list []Layout) {
	add := func(description, source string, kind LayoutKind) {
		i := slices.IndexFunc(list, func(l Layout) bool { return l.Description == description })
		if i < 0 {
			list = append(list, Layout{description, source, kind})
		} else if kind == OwnLayout {
			list[i].Source += " and " + source
		}
	}
	known := true
	for i, triple := range t.triples() {
		reader, kind := Parse(triple), OtherLayout
		if i == 0 {
			reader.Family, kind = t.Family, OwnLayout
		}
		for _, major := range t.Toolchain.Possible() {
			description, sure := reader.layoutIn(major)
			add(description, fmt.Sprint("LLVM ", major), kind)
			known = known && sure
			if reader.Arch == "spir" {
				description, _ = nearestLayout(triple, major)
				add(description, "", OtherLayout)
			}
		}
		for _, major := range t.others.releases.members() {
			description, sure := reader.layoutIn(major)
			if sure {
				add(description, "", OtherLayout)
			}
		}
	}
	for description := range strings.FieldsSeq(t.others.layouts) {
		add(description, "", OtherLayout)
	}
	if !known {
		for _, guess := range guesses {
			add(guess, "", GuessedLayout)
		}
	}
	return list
}

// triples are those with which the module is read, starting with the target's own if it has one.
func (t Target) triples() []string {
	list := strings.Fields(t.others.triples)
	if t.Triple != "" || t.Family != Other || len(list) == 0 {
		return slices.Insert(list, 0, t.Triple)
	}
	return list
}

// layoutIn gives LLVM's default layout, or the likeliest one, if it is not sure.
func (t Target) layoutIn(major int) (description string, sure bool) {
	rest := strings.TrimPrefix(t.Triple, t.Arch)
	switch {
	case t.Family == DXC:
		return "e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64", true
	case t.Family == DXIL && major <= 21: // the generated table lacks these, since their packages have no such back end
		return "e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64", true
	case t.Arch == "spir" || t.Arch == "genx32": // clang and the translator give spir 32-bit pointers, and opt does not
		description, _ = nearestLayout("spirv32"+rest, major)
		return description, true
	case t.Arch == "spir64" || t.Family == IGC:
		description, _ = nearestLayout("spirv64"+rest, major)
		return description, true
	}
	description, sure = nearestLayout(t.Triple, major)
	if description == "" && t.Family != Other { // a version of the architecture that no release has
		description, sure = nearestLayout(t.baseArch()+rest, major)
	}
	return description, sure
}

func (t Target) baseArch() string {
	for _, arch := range []string{"dxil", "spirv32", "spirv64"} {
		if strings.HasPrefix(t.Arch, arch) {
			return arch
		}
	}
	return "spirv"
}

// nearestLayout falls back on the next release that has the triple.
func nearestLayout(triple string, major int) (description string, sure bool) {
	for later := release.Nearest(major); later <= release.Newest; later++ {
		if description, known := datalayout.Default(triple, later); known {
			return description, later == release.Nearest(major)
		}
	}
	return "", false
}

package spirv

import (
	"sync"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// traits is a set of the things that a type may contain and that some target refuses.
type traits uint32

const (
	wideInt traits = 1 << iota
	oddInt
	fourBitInt
	foreignFloat
	brainFloat
	foreignVector // scalable, or of pointers
	oneLane
	openCLLanes // 8 or 16
	otherLanes
	flexibleStruct
	paddingType
	overrunStruct // a member follows a padded array
	formattedImage
	optionalTargetType // one that llc lacks, or has only with an extension
	firstSpace         // and the next bits are the following spaces, up to unknownSpace
)

func spaceTrait(space int) traits { return firstSpace << min(space, unknownSpace) }

// ownTraits leaves out those of t's members.
func ownTraits(t *ir.Type) traits {
	switch t.Kind() {
	case ir.IntType:
		return intTraits(t.Bits())
	case ir.FloatType:
		if t == ir.BFloat {
			return brainFloat
		} else if t.Bits() > 64 {
			return foreignFloat
		}
	case ir.PointerType:
		return spaceTrait(t.AddrSpace())
	case ir.VectorType:
		return vectorTraits(t)
	case ir.StructType:
		for i, field := range t.Fields() {
			if field.IsArray() && field.Len() == 0 {
				return flexibleStruct
			} else if i+1 < len(t.Fields()) && isPaddedArray(field) {
				return overrunStruct
			}
		}
	case ir.TargetType:
		const formatParam = 5
		if t.Name() == paddingName {
			return paddingType
		} else if params := t.IntParams(); t.Name() == "spirv.Image" && len(params) > formatParam && params[formatParam] != 0 {
			return formattedImage
		} else if !coreTargetTypes[t.Name()] {
			return optionalTargetType
		}
	}
	return 0
}

func intTraits(bits int) traits {
	switch {
	case bits == 1 || bits == 8 || bits == 16 || bits == 32 || bits == 64:
		return 0
	case bits == 4:
		return fourBitInt
	case bits < 64:
		return oddInt
	}
	return wideInt
}

func vectorTraits(t *ir.Type) traits {
	switch lanes := t.Len(); {
	case t.IsScalable() || t.Elem().IsPointer():
		return foreignVector
	case lanes == 1:
		return oneLane
	case lanes == 8 || lanes == 16:
		return openCLLanes
	case lanes > 4:
		return otherLanes
	}
	return 0
}

// A traitTable remembers the traits of aggregates, which may be deep and are spelled again and again.
type traitTable struct{ known sync.Map }

// traitsOfTypes reads nothing, so the one table lasts as long as the module's types.
var traitsOfTypes = &analysis.ModuleFact[*traitTable]{Compute: func(*analysis.Pass) *traitTable { return &traitTable{} }}

// of includes the traits of t's members. It ignores the pointee of a typed pointer, as llc does.
func (table *traitTable) of(t *ir.Type) traits {
	if t.IsVector() {
		return ownTraits(t) | ownTraits(t.Elem())
	} else if !t.IsAggregate() && t.Kind() != ir.FunctionType {
		return ownTraits(t)
	} else if known, ok := table.known.Load(t); ok {
		return known.(traits)
	}
	all := ownTraits(t) | table.of(t.Elem()) | table.of(t.Result())
	for _, field := range t.Fields() {
		all |= table.of(field)
	}
	table.known.Store(t, all)
	return all
}

// find is the first part of t that itself has one of the traits, or nil.
func (table *traitTable) find(t *ir.Type, wanted traits) *ir.Type {
	if table.of(t)&wanted == 0 {
		return nil
	} else if ownTraits(t)&wanted != 0 {
		return t
	}
	for _, field := range t.Fields() {
		if part := table.find(field, wanted); part != nil {
			return part
		}
	}
	if t.Kind() == ir.FunctionType {
		return table.find(t.Result(), wanted)
	}
	return table.find(t.Elem(), wanted)
}

package model

import (
	"sync"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/llvm/addrspace"
	"github.com/llegal/llegal/ir"
)

// Traits is a set of the things that a type may contain and that some target refuses.
type Traits uint32

const (
	WideInt Traits = 1 << iota
	OddInt
	FourBitInt
	ForeignFloat
	BrainFloat
	ScalableVector
	PointerLanes
	OneLane
	OpenCLLanes // 8 or 16
	OtherLanes
	FlexibleStruct
	EmptyArray
	PaddingType
	OverrunStruct // a member follows a padded array
	FormattedImage
	OptionalTargetType // one that llc lacks, or has only with an extension
	firstSpace         // and the next bits are the following spaces, up to unknownSpace
)

func SpaceTrait(space int) Traits { return firstSpace << min(space, UnknownSpace) }

// OwnTraits leaves out those of t's members.
func OwnTraits(t *ir.Type) Traits {
	switch t.Kind() {
	case ir.IntType:
		return intTraits(t.Bits())
	case ir.FloatType:
		if t == ir.BFloat {
			return BrainFloat
		} else if t.Bits() > 64 {
			return ForeignFloat
		}
	case ir.PointerType:
		return SpaceTrait(t.AddrSpace())
	case ir.VectorType:
		return VectorTraits(t)
	case ir.ArrayType:
		if t.Len() == 0 {
			return EmptyArray
		}
	case ir.StructType:
		for i, field := range t.Fields() {
			if field.IsArray() && field.Len() == 0 {
				return FlexibleStruct
			} else if i+1 < len(t.Fields()) && isPaddedArray(field) {
				return OverrunStruct
			}
		}
	case ir.TargetType:
		const formatParam = 5
		if t.Name() == paddingName {
			return PaddingType
		} else if params := t.IntParams(); t.Name() == "spirv.Image" && len(params) > formatParam && params[formatParam] != 0 {
			return FormattedImage
		} else if !CoreTargetTypes[t.Name()] {
			return OptionalTargetType
		}
	}
	return 0
}

func intTraits(bits int) Traits {
	switch {
	case bits == 1 || bits == 8 || bits == 16 || bits == 32 || bits == 64:
		return 0
	case bits == 4:
		return FourBitInt
	case bits < 64:
		return OddInt
	}
	return WideInt
}

func VectorTraits(t *ir.Type) Traits {
	switch lanes := t.Len(); {
	case t.IsScalable():
		return ScalableVector
	case t.Elem().IsPointer():
		return PointerLanes
	case lanes == 1:
		return OneLane
	case lanes == 8 || lanes == 16:
		return OpenCLLanes
	case lanes > 4:
		return OtherLanes
	}
	return 0
}

// A traitTable remembers the traits of aggregates, which may be deep and are spelled again and again.
type traitTable struct{ known sync.Map }

// TraitsOfTypes reads nothing, so the one table lasts as long as the module's types.
var TraitsOfTypes = &analysis.ModuleFact[*traitTable]{Compute: func(*analysis.Pass) *traitTable { return &traitTable{} }}

// Of includes the traits of t's members. It ignores the pointee of a typed pointer, as llc does.
func (table *traitTable) Of(t *ir.Type) Traits {
	if t.IsVector() {
		return OwnTraits(t) | OwnTraits(t.Elem())
	} else if !t.IsAggregate() && t.Kind() != ir.FunctionType {
		return OwnTraits(t)
	} else if known, ok := table.known.Load(t); ok {
		return known.(Traits)
	}
	all := OwnTraits(t) | table.Of(t.Elem()) | table.Of(t.Result())
	for _, field := range t.Fields() {
		all |= table.Of(field)
	}
	table.known.Store(t, all)
	return all
}

// Find is the first part of t that itself has one of the traits, or nil.
func (table *traitTable) Find(t *ir.Type, wanted Traits) *ir.Type {
	if table.Of(t)&wanted == 0 {
		return nil
	} else if OwnTraits(t)&wanted != 0 {
		return t
	}
	for _, field := range t.Fields() {
		if part := table.Find(field, wanted); part != nil {
			return part
		}
	}
	if t.Kind() == ir.FunctionType {
		return table.Find(t.Result(), wanted)
	}
	return table.Find(t.Elem(), wanted)
}

// UnknownSpace stands for itself and every address space above it.
const UnknownSpace = addrspace.NumSPIRV

// CoreTargetTypes are the target types that llc 22 compiles with no extension.
var CoreTargetTypes = map[string]bool{
	"spirv.DeviceEvent": true, "spirv.Event": true, "spirv.Image": true, "spirv.IntegralConstant": true,
	"spirv.Layout": true, "spirv.Literal": true, "spirv.Padding": true, "spirv.Pipe": true, "spirv.PipeStorage": true,
	"spirv.PushConstant": true, "spirv.Queue": true, "spirv.ReserveId": true, "spirv.SampledImage": true,
	"spirv.Sampler": true, "spirv.SignedImage": true, "spirv.Type": true, "spirv.VulkanBuffer": true,
}

const paddingName = "spirv.Padding"

// isPaddedArray reports whether t is <{ [N x <{ T, padding }>], T }>.
func isPaddedArray(t *ir.Type) bool {
	padded := t.Member(0).Elem()
	return t.IsStruct() && t.Len() == 2 && padded.IsStruct() && padded.Len() == 2 &&
		padded.Member(0) == t.Member(1) && padded.Member(1).Name() == paddingName
}

package dxilmodule

import (
	"fmt"
	"strings"
)

// A Class is the way a resource is bound.
type Class uint32

// The classes.
const (
	SRV Class = iota
	UAV
	CBV
	Sampler
	classCount
)

var classes = enum("SRV UAV CBV sampler")

func (c Class) String() string { return classes.spell(uint32(c), "class") }

// Valid reports whether c is one of the four classes.
func (c Class) Valid() bool { return c < classCount }

// Register spells a register of a valid class as HLSL does, such as "t3" or "u0, space1".
func (c Class) Register(number, space uint32) string {
	if space == 0 {
		return fmt.Sprintf("%c%d", "tubs"[c], number)
	}
	return fmt.Sprintf("%c%d, space%d", "tubs"[c], number, space)
}

// Range spells a range of registers of a valid class, such as "t3", "t3..t6" or "u0.., space1".
func (c Class) Range(first, last, space uint32) string {
	start, rest, hasSpace := strings.Cut(c.Register(first, space), ",")
	switch {
	case last == Unbounded && first != last:
		start += ".."
	case last != first:
		start += ".." + c.Register(last, 0)
	}
	if hasSpace {
		return start + "," + rest
	}
	return start
}

// A ResourceKind is the shape of a resource's data.
type ResourceKind uint32

// The kinds of resource.
const (
	Texture1D ResourceKind = iota + 1
	Texture2D
	Texture2DMS
	Texture3D
	TextureCube
	Texture1DArray
	Texture2DArray
	Texture2DMSArray
	TextureCubeArray
	TypedBuffer
	RawBuffer
	StructuredBuffer
	CBuffer
	SamplerState
	TBuffer
	AccelerationStructure
	FeedbackTexture2D
	FeedbackTexture2DArray
)

var resourceKinds = enum("- Texture1D Texture2D Texture2DMS Texture3D TextureCube Texture1DArray Texture2DArray " +
	"Texture2DMSArray TextureCubeArray TypedBuffer RawBuffer StructuredBuffer CBuffer Sampler TBuffer " +
	"RTAccelerationStructure FeedbackTexture2D FeedbackTexture2DArray")

func (k ResourceKind) String() string { return resourceKinds.spell(uint32(k), "kind") }

// Valid reports whether k is one of the kinds.
func (k ResourceKind) Valid() bool { return k >= Texture1D && k <= FeedbackTexture2DArray }

// IsTexture reports whether k is a texture, other than for sampler feedback.
func (k ResourceKind) IsTexture() bool { return k >= Texture1D && k <= TextureCubeArray }

// IsBuffer reports whether k is a buffer that an SRV or a UAV can be.
func (k ResourceKind) IsBuffer() bool {
	return k >= TypedBuffer && k <= StructuredBuffer || k == TBuffer
}

// IsMultisampled reports whether k is a multisampled texture.
func (k ResourceKind) IsMultisampled() bool { return k == Texture2DMS || k == Texture2DMSArray }

package dxilmodule

import (
	"fmt"
	"slices"
	"strings"
)

// An Enum lists the names of the values from 0. A value without a name has "".
type Enum []string

// Name is the name of a value, or "".
func (e Enum) Name(value uint64) string {
	if value < uint64(len(e)) {
		return e[value]
	}
	return ""
}

func (e Enum) spell(value uint32, what string) string {
	if name := e.Name(uint64(value)); name != "" {
		return name
	}
	return fmt.Sprintf("%s %d", what, value)
}

func enum(names string) Enum {
	e := strings.Fields(names)
	for i, name := range e {
		e[i] = strings.TrimPrefix(name, "-")
	}
	return e
}

// A Stage is a kind of shader, numbered as in an entry's tag 8.
type Stage uint32

// The stages.
const (
	Pixel Stage = iota
	Vertex
	Geometry
	Hull
	Domain
	Compute
	Library
	RayGeneration
	Intersection
	AnyHit
	ClosestHit
	Miss
	Callable
	Mesh
	Amplification
	NodeShader
	UnknownStage
)

var (
	stages = enum("pixel vertex geometry hull domain compute library raygeneration intersection anyhit closesthit miss " +
		"callable mesh amplification node")
	moduleStages = map[string]Stage{
		"ps": Pixel, "vs": Vertex, "gs": Geometry, "hs": Hull, "ds": Domain, "cs": Compute, "lib": Library, "ms": Mesh,
		"as": Amplification,
	}
)

func (s Stage) String() string { return stages.spell(uint32(s), "stage") }

// In reports whether s is one of the stages.
func (s Stage) In(list ...Stage) bool { return slices.Contains(list, s) }

// ListStages spells stages with commas between them.
func ListStages(list []Stage) string {
	names := make([]string, len(list))
	for i, stage := range list {
		names[i] = stage.String()
	}
	return strings.Join(names, ", ")
}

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

// A ComponentType is the type of a signature element's or a typed resource's components.
type ComponentType uint32

// The component types.
const (
	I1 ComponentType = iota + 1
	I16
	U16
	I32
	U32
	I64
	U64
	F16
	F32
	F64
	SNormF16
	UNormF16
	SNormF32
	UNormF32
	SNormF64
	UNormF64
	PackedS8x32
	PackedU8x32
)

var componentTypes = enum("- i1 i16 u16 i32 u32 i64 u64 f16 f32 f64 snorm_f16 unorm_f16 snorm_f32 unorm_f32 snorm_f64 " +
	"unorm_f64 packed_s8x32 packed_u8x32")

func (t ComponentType) String() string { return componentTypes.spell(uint32(t), "type") }

// Bits is the width of a component, or 0 if t is not a type that a signature can have.
func (t ComponentType) Bits() int {
	if t > UNormF64 {
		return 0
	}
	return [...]int{0, 1, 16, 16, 32, 32, 64, 64, 16, 32, 64, 16, 16, 32, 32, 64, 64}[t]
}

// IsFloat reports whether t is a floating-point type, normalized or not.
func (t ComponentType) IsFloat() bool { return t >= F16 && t <= UNormF64 }

// An Interpolation is how a pixel shader's input is interpolated.
type Interpolation uint32

// The interpolation modes.
const (
	NoInterpolation Interpolation = iota
	Constant
	Linear
	LinearCentroid
	NoPerspective
	NoPerspectiveCentroid
	LinearSample
	NoPerspectiveSample
)

var interpolations = Enum{
	"undefined", "nointerpolation", "linear", "centroid", "noperspective", "noperspective centroid", "sample",
	"noperspective sample",
}

func (i Interpolation) String() string { return interpolations.spell(uint32(i), "mode") }

// Interpolates reports whether i is one of the modes that blend the values of a primitive's vertices.
func (i Interpolation) Interpolates() bool { return i >= Linear && i <= NoPerspectiveSample }

// A Semantic is the kind of a signature element: a system value, or Arbitrary.
type Semantic uint32

// The semantics.
const (
	Arbitrary Semantic = iota
	VertexID
	InstanceID
	Position
	RenderTargetArrayIndex
	ViewportArrayIndex
	ClipDistance
	CullDistance
	OutputControlPointID
	DomainLocation
	PrimitiveID
	GSInstanceID
	SampleIndex
	IsFrontFace
	Coverage
	InnerCoverage
	Target
	Depth
	DepthLessEqual
	DepthGreaterEqual
	StencilRef
	DispatchThreadID
	GroupID
	GroupIndex
	GroupThreadID
	TessFactor
	InsideTessFactor
	ViewID
	Barycentrics
	ShadingRate
	CullPrimitive
	StartVertexLocation
	StartInstanceLocation
)

var semantics = enum("arbitrary SV_VertexID SV_InstanceID SV_Position SV_RenderTargetArrayIndex SV_ViewportArrayIndex " +
	"SV_ClipDistance SV_CullDistance SV_OutputControlPointID SV_DomainLocation SV_PrimitiveID SV_GSInstanceID " +
	"SV_SampleIndex SV_IsFrontFace SV_Coverage SV_InnerCoverage SV_Target SV_Depth SV_DepthLessEqual " +
	"SV_DepthGreaterEqual SV_StencilRef SV_DispatchThreadID SV_GroupID SV_GroupIndex SV_GroupThreadID SV_TessFactor " +
	"SV_InsideTessFactor SV_ViewID SV_Barycentrics SV_ShadingRate SV_CullPrimitive SV_StartVertexLocation " +
	"SV_StartInstanceLocation")

func (s Semantic) String() string { return semantics.spell(uint32(s), "semantic kind") }

// Flags are the shader flags of an entry's tag 0.
type Flags uint64

// The flags that follow from the module's content, and one that changes what is legal.
const (
	UsesDoubles          Flags = 1 << 2
	UsesRawBuffers       Flags = 1 << 4
	UsesLowPrecision     Flags = 1 << 5
	UsesDoubleExtensions Flags = 1 << 6
	UsesMSAD             Flags = 1 << 7
	UsesViewportIndex    Flags = 1 << 9
	UsesInnerCoverage    Flags = 1 << 10
	UsesStencilRef       Flags = 1 << 11
	UsesWaveOps          Flags = 1 << 19
	UsesInt64            Flags = 1 << 20
	UsesViewID           Flags = 1 << 21
	NativeLowPrecision   Flags = 1 << 23
	UsesResourceHeap     Flags = 1 << 30
	UsesSamplerHeap      Flags = 1 << 31
)

var flagNames = enum("DisableOptimizations DisableMathRefactoring EnableDoublePrecision ForceEarlyDepthStencil " +
	"EnableRawAndStructuredBuffers LowPrecisionPresent EnableDoubleExtensions EnableMSAD AllResourcesBound " +
	"ViewportAndRTArrayIndex InnerCoverage StencilRef TiledResources UAVLoadAdditionalFormats " +
	"Level9ComparisonFiltering 64UAVs UAVsAtEveryStage CSRawAndStructuredViaShader4X ROVs WaveOps Int64Ops ViewID " +
	"Barycentrics UseNativeLowPrecision ShadingRate RaytracingTier1_1 SamplerFeedback AtomicInt64OnTypedResource " +
	"AtomicInt64OnGroupShared DerivativesInMeshAndAmpShaders ResourceDescriptorHeapIndexing " +
	"SamplerDescriptorHeapIndexing AtomicInt64OnHeapResource ResMayNotAlias AdvancedTextureOps WriteableMSAATextures " +
	"- SampleCmpGradientOrBias ExtendedCommandInfo UsesDerivatives RequiresGroup")

func (f Flags) String() string { return flagNames.Bits(uint64(f)) }

// Bits spells a mask whose bits the enum names, as in "A | B".
func (e Enum) Bits(mask uint64) string {
	var names []string
	for bit := range uint32(64) {
		if mask>>bit&1 != 0 {
			names = append(names, e.spell(bit, "bit"))
		}
	}
	if names == nil {
		return "none"
	}
	return strings.Join(names, " | ")
}

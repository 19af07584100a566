package dxilmodule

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

package dxilmodule

// A Role is how the pipeline treats a semantic in one signature of one stage.
type Role uint8

// The roles. Those that are packed come in the order in which they must lie within a row.
const (
	// UnknownRole is that of every element of an entry whose stage is unknown.
	UnknownRole Role = iota
	// Forbidden semantics cannot be in the signature.
	Forbidden
	// Unpacked elements have no row and no column.
	Unpacked
	// RenderTarget elements lie in the row of their semantic index.
	RenderTarget
	// UserValue is an arbitrary semantic, or a system value where the pipeline only passes it on.
	UserValue
	// SystemValue is read by the pipeline.
	SystemValue
	// GeneratedValue is made by the pipeline.
	GeneratedValue
)

// A point is one signature of one stage. Those that treat every semantic alike are one.
type point uint16

const (
	vertexIn point = 1 << iota
	between        // from a vertex shader's output to a geometry shader's input
	patch
	geometryIn
	geometryOut
	pixelIn
	pixelOut
	meshVertex
	meshPrimitive

	perVertex = between | geometryIn | geometryOut | pixelIn
)

var points = map[Stage][signatureCount]point{
	Vertex:   {vertexIn, between},
	Hull:     {between, between, patch},
	Domain:   {between, between, patch},
	Geometry: {geometryIn, geometryOut},
	Pixel:    {pixelIn, pixelOut},
	Mesh:     {0, meshVertex, meshPrimitive},
}

// roles lists, for each semantic that a signature can hold, the points where it has each role.
var roles = map[Semantic][GeneratedValue + 1]point{
	Arbitrary:              {UserValue: ^pixelOut},
	VertexID:               {SystemValue: vertexIn},
	InstanceID:             {SystemValue: vertexIn, UserValue: perVertex},
	Position:               {SystemValue: perVertex | meshVertex, UserValue: vertexIn | patch},
	ClipDistance:           {SystemValue: perVertex | meshVertex, UserValue: vertexIn | patch},
	CullDistance:           {SystemValue: perVertex | meshVertex, UserValue: vertexIn | patch},
	RenderTargetArrayIndex: {SystemValue: perVertex | meshPrimitive, UserValue: vertexIn | patch},
	ViewportArrayIndex:     {SystemValue: perVertex | meshPrimitive, UserValue: vertexIn | patch},
	ShadingRate:            {SystemValue: perVertex | meshPrimitive},
	PrimitiveID:            {Unpacked: geometryIn, GeneratedValue: geometryOut | pixelIn, SystemValue: meshPrimitive},
	IsFrontFace:            {GeneratedValue: geometryOut | pixelIn},
	SampleIndex:            {Unpacked: pixelIn},
	Barycentrics:           {Unpacked: pixelIn},
	Target:                 {RenderTarget: pixelOut},
	Coverage:               {Unpacked: pixelOut},
	Depth:                  {Unpacked: pixelOut},
	DepthLessEqual:         {Unpacked: pixelOut},
	DepthGreaterEqual:      {Unpacked: pixelOut},
	StencilRef:             {Unpacked: pixelOut},
	TessFactor:             {SystemValue: patch},
	InsideTessFactor:       {SystemValue: patch},
	CullPrimitive:          {Unpacked: meshPrimitive},
}

func (e *Entry) assignRoles() {
	if e.Stage.In(UnknownStage, Library) {
		return
	}
	for signature, list := range e.Signatures {
		for _, element := range list.Items {
			element.Role = Forbidden
			for role, where := range roles[element.Semantic] {
				if where&points[e.Stage][signature] != 0 {
					element.Role = Role(role)
				}
			}
			if element.IsSystemValue() {
				element.nameByKind()
			}
		}
	}
}

// nameByKind does what DXC does when it loads a system value: it ignores the name, and takes no index for index 0.
func (e *Element) nameByKind() {
	e.Name = e.Semantic.String()
	if len(e.Indices) == 0 {
		e.Indices = []uint32{0}
	}
}

// IsSystemValue reports whether the element's semantic is allowed where it is, and means something to the pipeline.
func (e *Element) IsSystemValue() bool { return e.Role > Forbidden && e.Role != UserValue }

// Packed reports whether the element has a place in its signature.
func (e *Element) Packed() bool { return e.StartRow != -1 && e.StartColumn != -1 }

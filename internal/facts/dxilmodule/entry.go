package dxilmodule

import "github.com/llegal/llegal/ir"

// An Entry is an entry point.
type Entry struct {
	Node
	// Function is the canonical name of its function, or "" for the first entry of a library.
	Function, Name string
	// Stage is the module's, or in a library the entry's own.
	Stage Stage
	// Signatures is indexed by Input, Output and PatchConstant.
	Signatures [signatureCount]List[Element]
	Properties
}

// Properties are an entry's tags. Each Node is not valid if its tag is absent.
type Properties struct {
	// Tags is the list itself. If TagsBroken, it is malformed and any property may be missing.
	Tags       Node
	TagsBroken bool

	Flags     Flags
	FlagsSpan ir.Span // of the type and value

	// Threads is numthreads, from tag 4 or from the mesh or amplification state.
	Threads     [3]uint32
	ThreadsNode Node

	GroupsharedLimit    uint32
	HasGroupsharedLimit bool

	// PayloadSize and AttributeSize are in bytes, of a ray-tracing shader.
	PayloadSize, AttributeSize uint32

	Geometry     GeometryState
	Tessellation TessellationState
	Mesh         MeshState
	// WaveSize is the least, the most and the preferred size. Tag 11 gives only the first.
	WaveSize     [3]uint32
	WaveSizeNode Node
}

// GeometryState is tag 1.
type GeometryState struct {
	Node
	InputPrimitive, MaxVertices, StreamMask, Topology, Instances uint32
}

// TessellationState is tag 3 of a hull shader, or tag 2 of a domain shader, which has only Domain and InputPoints.
type TessellationState struct {
	Node
	// PatchConstantFunction is a canonical name.
	PatchConstantFunction                                            string
	InputPoints, OutputPoints, Domain, Partitioning, OutputPrimitive uint32
	MaxFactor                                                        ir.Operand
}

// MeshState is tag 9 of a mesh shader, or tag 10 of an amplification shader, which has only PayloadSize.
type MeshState struct {
	Node
	MaxVertices, MaxPrimitives, PayloadSize uint32
}

package dxilmodule

import (
	"strconv"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/ir"
)

// HighestMinor is the last minor version of the shader model 6, and of DXIL and the validator 1, that is known here.
const HighestMinor = 10

// A Module is the decoded !dx.* metadata. It must not be changed.
type Module struct {
	// Stage is the kind in !dx.shaderModel, and StageName its spelling there, such as "cs".
	Stage     Stage
	StageName string
	// DXIL, Validator and ShaderModel have no valid span if they are missing or malformed.
	DXIL, Validator, ShaderModel Version
	// Entries leaves out the malformed ones. In a library the first has no function, and holds the flags.
	Entries []*Entry
	// EntriesComplete is false if there may be an entry that is not in Entries.
	EntriesComplete bool
	// Resources are the records of each class, by id.
	Resources [classCount]List[Resource]
	// Faults are what is malformed, other than by a syntax error or an undefined node.
	Faults []Fault
	// Fields names each field that was read. A node with several roles is there once for each.
	Fields []Field

	byFunction map[string]*Entry
	byPatch    map[string]*Entry
	byGlobal   map[string]*Resource
	byRegister map[register]*Resource
}

type register struct {
	class        Class
	space, first uint32
}

// A Version is a major and a minor number, with the node that holds them.
type Version struct {
	target.Version
	Node
}

// A Node is a decoded tuple. Its Span covers the braces, and its Elements are the fields.
type Node struct {
	ir.Metadata
	// Use is the reference through which the node was reached.
	Use ir.Span
}

// A List is a list of records. If Broken, it is malformed and has no items, and rules that need it stay silent.
type List[T any] struct {
	Items  []*T
	Broken bool
}

// At is item i, or nil.
func (l List[T]) At(i uint64) *T {
	if i < uint64(len(l.Items)) {
		return l.Items[i]
	}
	return nil
}

// A Fault is a piece of malformed metadata. Its span is not valid if the fault is that something is missing.
type Fault struct {
	Span    ir.Span
	Message string
}

// A Field is one element of a tuple, with what it means.
type Field struct {
	Span ir.Span
	// Owner says what the tuple is, and Name what the field is. Meaning is the value's name, if it has one.
	Owner, Name, Meaning string
	// Plain marks a tag or an item of a list, whose role shows without a label.
	Plain bool
}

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

// A Signature is one of an entry's three lists of elements.
type Signature uint8

// The signatures. A mesh shader keeps its per-primitive outputs in PatchConstant.
const (
	Input Signature = iota
	Output
	PatchConstant
	signatureCount
)

func (s Signature) String() string { return [...]string{"input", "output", "patch-constant"}[s] }

// An Element is one value of a signature.
type Element struct {
	Node
	ID uint32
	// Name is as written, except that a system value has the name of its kind.
	Name          string
	Type          ComponentType
	Semantic      Semantic
	Indices       []uint32
	Interpolation Interpolation
	Rows, Columns uint32
	// StartRow and StartColumn are -1 if the element is not packed.
	StartRow, StartColumn int32
	Stream                uint32
	// Role is what the semantic means in the signature that holds the element.
	Role Role
}

// String is the semantic as HLSL spells it, such as TEXCOORD1.
func (e *Element) String() string {
	if len(e.Indices) == 0 || e.Indices[0] == 0 {
		return e.Name
	}
	return e.Name + strconv.FormatUint(uint64(e.Indices[0]), 10)
}

// Unbounded is the Count of an array of resources without a size, and the First of one without a register.
const Unbounded = ^uint32(0)

// A Resource is a record of the module's resource lists.
type Resource struct {
	Node
	Shape
	ID uint32
	// Global is the canonical name of the record's variable, or "". Type is what that holds.
	Global string
	Type   *ir.Type
	// Name is from the source, and often empty.
	Name                string
	Space, First, Count uint32
	// Samples is the sample count of an SRV.
	Samples uint32
}

// A Shape is what an operation needs to know of a resource. A record gives it, and so does annotateHandle.
type Shape struct {
	Class Class
	Kind  ResourceKind
	// Component is of textures and typed buffers, Stride of structured buffers and Size of constant buffers.
	Component    ComponentType
	Stride, Size uint32
	// SamplerMode is 0 for a default sampler, 1 for a comparison sampler and 2 for a mono one.
	SamplerMode                             uint32
	HasCounter, Coherent, RasterizerOrdered bool
}

// Register spells the first register as HLSL does, such as "t3" or "u0, space1".
func (r *Resource) Register() string { return r.Class.Register(r.First, r.Space) }

// Last is the last register of the record's range.
func (r *Resource) Last() uint32 {
	if r.Count == Unbounded {
		return Unbounded
	}
	return r.First + r.Count - 1
}

// Flags are the module's shader flags, which its first entry holds. They are unknown if an entry is malformed.
func (m *Module) Flags() (flags Flags, known bool) {
	if !m.EntriesComplete {
		return 0, false
	}
	return m.Entries[0].Flags, true
}

// StageOf is the stage that a function runs in: in a library its entry's, Hull for a patch-constant function, and
// else Library.
func (m *Module) StageOf(function string) Stage {
	switch entry := m.EntryOf(function); {
	case m.Stage != Library:
		return m.Stage
	case entry != nil:
		return entry.Stage
	case m.HullOf(function) != nil:
		return Hull
	case m.EntriesComplete:
		return Library
	}
	return UnknownStage
}

// EntryOf is the entry whose function has the canonical name, or nil.
func (m *Module) EntryOf(function string) *Entry { return m.byFunction[function] }

// HullOf is the first entry whose patch-constant function has the canonical name, or nil.
func (m *Module) HullOf(function string) *Entry { return m.byPatch[function] }

// ResourceOf is the record whose variable has the canonical name, or nil.
func (m *Module) ResourceOf(global string) *Resource { return m.byGlobal[global] }

// Of is the pass's module, decoded. A result that asked stands until metadata is edited.
func Of(pass *analysis.Pass) *Module { return decoded.Of(pass) }

var decoded = &analysis.ModuleFact[*Module]{Compute: decode}

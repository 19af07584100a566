package dxilmodule

import "github.com/llegal/llegal/ir"

// The tags of an entry's properties whose values are more than a number to show.
const (
	flagsTag         = 0
	geometryTag      = 1
	domainTag        = 2
	hullTag          = 3
	threadsTag       = 4
	bindingSpaceTag  = 5
	payloadTag       = 6
	attributeTag     = 7
	stageTag         = 8
	meshTag          = 9
	amplificationTag = 10
	waveSizeTag      = 11
	launchTag        = 13
	nodeIDTag        = 15
	sharedInputTag   = 17
	gridTag          = 18
	nodeInputsTag    = 20
	nodeOutputsTag   = 21
	maxGridTag       = 22
	waveRangeTag     = 23
	groupsharedTag   = 24
)

var (
	entryTags = Enum{
		"shader flags", "geometry state", "domain state", "hull state", "thread group size", "auto binding space",
		"payload size", "attribute size", "shader kind", "mesh state", "amplification state", "wave size", "root signature",
		"node launch type", "is program entry", "node id", "local root arguments index", "shares input of", "dispatch grid",
		"max recursion depth", "node inputs", "node outputs", "max dispatch grid", "wave size range", "groupshared limit",
	}
	inputPrimitives  = enum("- point line triangle - - lineadj triangleadj")
	topologies       = enum("- pointlist linelist linestrip trianglelist trianglestrip")
	domains          = enum("- isoline tri quad")
	partitionings    = enum("- integer pow2 fractional_odd fractional_even")
	outputPrimitives = enum("- point line triangle_cw triangle_ccw")
	meshTopologies   = enum("- line triangle")
	launchTypes      = enum("- broadcasting coalescing thread")
)

func (d *decoder) properties(e *Entry, m ir.Metadata) {
	tags, ok := d.tags(m, "list of properties", entryTags, e.property)
	e.Tags, e.TagsBroken = tags, !ok
	if !ok && d.Stage == Library {
		e.Stage = UnknownStage
	}
}

func (e *Entry) property(t *tuple, tag uint32, name string) {
	switch tag {
	case flagsTag:
		e.FlagsSpan, e.Flags = t.At(t.next).Span, Flags(t.wide(name))
		t.means(e.Flags.String())
	case geometryTag:
		e.Geometry.Node = t.child(name, 5, e.Geometry.read)
	case domainTag:
		e.Tessellation.Node = t.child(name, 2, e.Tessellation.readDomain)
	case hullTag:
		e.Tessellation.Node = t.child(name, 7, e.Tessellation.readHull)
	case threadsTag:
		e.readThreads(t)
	case stageTag:
		if stage := Stage(t.enum(name, stages)); t.d.Stage == Library {
			e.Stage = stage
			if stage >= UnknownStage {
				t.fail(t.At(t.next-1).Span, "%d is not a kind of shader", stage)
			}
		}
	case payloadTag:
		e.PayloadSize = t.number(name)
	case attributeTag:
		e.AttributeSize = t.number(name)
	case bindingSpaceTag:
		t.child(name, 1, func(t *tuple) { t.number("space") })
	case nodeIDTag, sharedInputTag:
		t.child(name, 2, readNodeID)
	case gridTag, maxGridTag:
		t.child(name, 3, func(t *tuple) { readXYZ(t) })
	case nodeInputsTag, nodeOutputsTag:
		t.child(name, anyLength, readNodeRecords)
	case meshTag:
		e.Mesh.Node = t.child(name, 5, func(t *tuple) {
			e.readThreads(t)
			e.Mesh.MaxVertices, e.Mesh.MaxPrimitives = t.number("max vertices"), t.number("max primitives")
			t.enum("topology", meshTopologies)
			e.Mesh.PayloadSize = t.number("payload size")
		})
	case amplificationTag:
		e.Mesh.Node = t.child(name, 2, func(t *tuple) {
			e.readThreads(t)
			e.Mesh.PayloadSize = t.number("payload size")
		})
	case waveSizeTag:
		e.WaveSizeNode = t.child(name, 1, func(t *tuple) { e.WaveSize[0] = t.number("lanes") })
	case waveRangeTag:
		e.WaveSizeNode = t.child(name, 3, func(t *tuple) {
			e.WaveSize = [3]uint32{t.number("min"), t.number("max"), t.number("preferred")}
		})
	case launchTag:
		t.enum(name, launchTypes)
	case groupsharedTag:
		e.GroupsharedLimit, e.HasGroupsharedLimit = t.number(name), true
	default:
		t.field(name)
	}
}

func (e *Entry) readThreads(t *tuple) {
	e.ThreadsNode = t.child(entryTags[threadsTag], 3, func(t *tuple) { e.Threads = readXYZ(t) })
}

func readXYZ(t *tuple) [3]uint32 { return [3]uint32{t.number("x"), t.number("y"), t.number("z")} }

func readNodeID(t *tuple) {
	t.text("node name")
	t.number("array index")
}

var (
	nodeRecordTags = Enum{
		"output id", "flags", "record type", "max records", "max records shared with", "array size", "allows sparse nodes",
	}
	nodeRecordFlags = enum("Input Output ReadWrite EmptyRecord NodeArray")
	recordTypeTags  = Enum{"size", "SV_DispatchGrid", "alignment"}
)

func readNodeRecords(list *tuple) {
	list.each("node record", func(m ir.Metadata) bool {
		_, ok := list.d.tags(m, "node record", nodeRecordTags, func(t *tuple, tag uint32, name string) {
			switch tag {
			case 0:
				t.child(name, 2, readNodeID)
			case 1:
				t.means(nodeRecordFlags.Bits(t.wide(name) & (1<<len(nodeRecordFlags) - 1)))
			case 2:
				t.tagged(name, name, recordTypeTags, func(t *tuple, _ uint32, name string) { t.field(name) })
			default:
				t.field(name)
			}
		})
		return ok
	})
}

func (s *GeometryState) read(t *tuple) {
	s.InputPrimitive, s.MaxVertices = t.enum("input primitive", inputPrimitives), t.number("max vertices")
	s.StreamMask, s.Topology, s.Instances = t.number("stream mask"), t.enum("topology", topologies), t.number("instances")
}

func (s *TessellationState) readDomain(t *tuple) {
	s.Domain, s.InputPoints = t.enum("domain", domains), t.number("input control points")
}

func (s *TessellationState) readHull(t *tuple) {
	s.PatchConstantFunction = t.value("patch-constant function").GlobalName()
	s.InputPoints, s.OutputPoints = t.number("input control points"), t.number("output control points")
	s.Domain, s.Partitioning = t.enum("domain", domains), t.enum("partitioning", partitionings)
	s.OutputPrimitive, s.MaxFactor = t.enum("output primitive", outputPrimitives), t.value("max tessellation factor")
}

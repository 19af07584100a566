package dxilmodule

import (
	"fmt"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// maxFields bounds the work on nodes that share long lists, which would otherwise be quadratic in the text.
const maxFields = 1 << 20

type decoder struct {
	*Module
	pass    *analysis.Pass
	nodes   map[uint32]ir.Metadata
	faulted map[ir.Span]bool
	lenient bool // while reading what the validator never sees
}

func decode(pass *analysis.Pass) *Module {
	d := &decoder{pass: pass, nodes: map[uint32]ir.Metadata{}, faulted: map[ir.Span]bool{}, Module: &Module{
		Stage: UnknownStage, byFunction: map[string]*Entry{}, byPatch: map[string]*Entry{}, byGlobal: map[string]*Resource{},
		byRegister: map[register]*Resource{},
	}}
	d.DXIL = version(d.single("dx.version", "DXIL version", 2, true))
	d.Validator = version(d.single("dx.valver", "validator version", 2, false))
	model := d.single("dx.shaderModel", "shader model", 3, true)
	d.StageName = model.text("kind")
	stage, known := moduleStages[d.StageName]
	if known {
		model.means(stage.String())
	}
	if d.ShaderModel = version(model); known && model.ok {
		d.Stage = stage
	}
	d.entries()
	d.typeAnnotations()
	d.payloadAnnotations()
	d.describeExtras()
	return d.Module
}

func (d *decoder) deref(m ir.Metadata) ir.Metadata {
	if m.Kind != ir.MetadataRef {
		return m
	}
	node, seen := d.nodes[m.ID]
	if !seen {
		node = d.pass.Deref(m)
		d.nodes[m.ID] = node
	}
	return node
}

// fault records one fault for each place, and one for all that is missing.
func (d *decoder) fault(span ir.Span, format string, args ...any) {
	if !d.faulted[span] && !d.lenient {
		d.faulted[span] = true
		d.Faults = append(d.Faults, Fault{span, fmt.Sprintf(format, args...)})
	}
}

// spend reports whether a list may be read further, and gives it up in silence if not.
func (d *decoder) spend(t *tuple) bool {
	t.ok = t.ok && len(d.Fields) < maxFields
	return t.ok
}

// named opens named metadata as one list, as LLVM does if it is defined twice.
func (d *decoder) named(name string, required bool) *tuple {
	definitions := d.pass.NamedMetadata(name)
	t := &tuple{d: d, what: "!" + name, ok: len(definitions) > 0}
	if !t.ok && required {
		d.fault(ir.Span{}, "the module has no !%s", name)
	}
	for _, definition := range definitions {
		list := definition.Decode()
		t.Span, t.Elements, t.ok = definition.Span, append(t.Elements, list.Elements...), t.ok && list.Kind == ir.MetadataTuple
	}
	return t
}

func (d *decoder) single(name, what string, length int, required bool) *tuple {
	t := d.named(name, required)
	if len(t.Elements) != 1 {
		t.fail(t.Span, "!%s lists %d nodes, but must list one", name, len(t.Elements))
	}
	if !t.ok {
		return t
	}
	return d.open(t.Elements[0], what, length)
}

func version(t *tuple) (v Version) {
	v.Major, v.Minor = int(t.number("major")), int(t.number("minor"))
	if !t.ok {
		return Version{}
	}
	v.Node = t.Node
	return v
}

func (d *decoder) entries() {
	all := d.named("dx.entryPoints", true)
	if n := len(all.Elements); n == 0 || n > 1 && d.Stage != Library && d.Stage != UnknownStage {
		all.fail(all.Span, "!dx.entryPoints lists %d entries, but a shader has one and a library at least one", n)
	}
	for class := range d.Resources {
		d.Resources[class].Broken = true
	}
	d.EntriesComplete = all.ok
	for i := 0; i < len(all.Elements) && all.ok; i++ {
		d.EntriesComplete = d.entry(d.open(all.Elements[i], "entry point", 5), i == 0) && d.EntriesComplete
	}
}

func (d *decoder) entry(t *tuple, first bool) bool {
	e := &Entry{Node: t.Node, Stage: d.Stage}
	e.Function, e.Name = t.value("function").GlobalName(), t.text("name")
	signatures, resources, properties := t.field("signatures"), t.field("resources"), t.field("properties")
	if !t.ok {
		return false
	}
	d.signatures(e, signatures)
	if first {
		d.resources(resources)
	}
	d.properties(e, properties)
	e.assignRoles()
	if d.Entries = append(d.Entries, e); e.Function != "" {
		d.byFunction[e.Function] = e
	}
	if patch := e.Tessellation.PatchConstantFunction; patch != "" && d.byPatch[patch] == nil {
		d.byPatch[patch] = e
	}
	return !e.TagsBroken
}

var elementTags = Enum{"output stream", "global symbol", "dynamically indexed components", "used components"}

func (d *decoder) signatures(e *Entry, m ir.Metadata) {
	if m.Kind == ir.NullMetadata {
		return
	}
	t := d.open(m, "list of signatures", int(signatureCount))
	for s := range signatureCount {
		what := s.String() + " signature"
		e.Signatures[s] = list(d, t.field(what), what, "signature element", 11, element)
	}
}

func element(t *tuple, position uint32) *Element {
	t.number("id") // DXC numbers the elements by position, whatever this says
	e := &Element{Node: t.Node, ID: position, Name: t.text("semantic name")}
	if e.Type = ComponentType(t.enum("component type", componentTypes)); e.Type == PackedS8x32 || e.Type == PackedU8x32 {
		e.Type = U32 // as DXC loads it
	}
	e.Semantic = Semantic(t.enum("semantic kind", semantics))
	t.child("list of semantic indices", anyLength, func(indices *tuple) {
		for indices.more() && t.d.spend(indices) {
			e.Indices = append(e.Indices, indices.number("semantic index"))
		}
	})
	e.Interpolation = Interpolation(t.enum("interpolation", interpolations))
	e.Rows, e.Columns = t.number("rows"), t.number("columns")
	e.StartRow, e.StartColumn = int32(t.number("start row")), int32(int8(t.number("start column")))
	t.tagged("tags", "tag list of a signature element", elementTags, func(t *tuple, tag uint32, name string) {
		switch tag {
		case 0:
			e.Stream = t.number(name)
		case 1:
			t.field(name)
		default:
			t.means(ComponentMask(t.wide(name)))
		}
	})
	return e
}

// ComponentMask spells a mask of components, as in "xyw". It gives "" if the mask has none, or more than four.
func ComponentMask(mask uint64) (letters string) {
	for i := 0; i < 4 && mask < 16; i++ {
		if mask>>i&1 != 0 {
			letters += "xyzw"[i : i+1]
		}
	}
	return letters
}

var (
	resourceTags = Enum{"component type", "stride", "feedback kind", "64-bit atomics", "reorder coherent"}
	cbufferTags  = Enum{"is tbuffer"}
	samplerModes = enum("default comparison mono")
)

func (d *decoder) resources(m ir.Metadata) {
	if m.Kind == ir.NullMetadata {
		clear(d.Resources[:])
		return
	}
	t := d.open(m, "list of resources", int(classCount))
	for class, length := range [classCount]int{9, 11, 8, 8} {
		name := Class(class).String()
		d.Resources[class] = list(d, t.field(name+"s"), "list of "+name+"s", name+" record", length,
			func(t *tuple, id uint32) *Resource { return resource(t, Class(class), id) })
		for _, r := range d.Resources[class].Items {
			d.byRegister[register{r.Class, r.Space, r.First}] = r
			if r.Global != "" {
				d.byGlobal[r.Global] = r
			}
		}
	}
}

func resource(t *tuple, class Class, id uint32) *Resource {
	if written := t.number("id"); written != id {
		t.fail(t.At(0).Span, "the %s has id %d, but is at position %d of its list", t.what, written, id)
	}
	r := &Resource{Node: t.Node, ID: id, Shape: Shape{Class: class}}
	variable := t.value("variable")
	r.Type = variable.Type().Pointee()
	for variable.Def().Op() == ir.BitCast {
		variable = variable.Def().Operand(0)
	}
	r.Global, r.Name, r.Space = variable.GlobalName(), t.text("name"), t.number("space")
	if r.First = t.number("first register"); r.First != Unbounded {
		t.means(class.Register(r.First, 0))
	}
	if r.Count = t.number("count"); r.Count == Unbounded {
		t.means("unbounded")
	}
	var tags Enum
	switch class {
	case SRV:
		r.Kind, r.Samples, tags = ResourceKind(t.enum("kind", resourceKinds)), t.number("samples"), resourceTags[:2]
	case UAV:
		r.Kind, tags = ResourceKind(t.enum("kind", resourceKinds)), resourceTags
		r.Coherent, r.HasCounter = t.number("globally coherent") != 0, t.number("has counter") != 0
		r.RasterizerOrdered = t.number("rasterizer ordered") != 0
	case CBV:
		r.Kind, r.Size, tags = CBuffer, t.number("size"), cbufferTags
	default:
		r.Kind, r.SamplerMode = SamplerState, t.enum("mode", samplerModes)
		t.field("tags") // DXC never reads them
		return r
	}
	t.tagged("tags", "tag list of a resource", tags, func(t *tuple, tag uint32, name string) {
		switch {
		case class == CBV:
			if t.number(name) != 0 {
				r.Kind = TBuffer
			}
		case tag == 0:
			r.Component = ComponentType(t.enum(name, componentTypes))
		case tag == 1:
			r.Stride = t.number(name)
		default:
			t.number(name)
		}
	})
	return r
}

package dxilmodule

import "github.com/llegal/llegal/ir"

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

type register struct {
	class        Class
	space, first uint32
}

// Compares reports whether s is a comparison sampler.
func (s Shape) Compares() bool { return s.SamplerMode == 1 }

// String names the kind of resource much as HLSL does, such as "RWTexture2D".
func (s Shape) String() string {
	switch {
	case s.Class == Sampler && s.Compares():
		return "SamplerComparisonState"
	case s.Class == Sampler:
		return "SamplerState"
	case s.Class != UAV || !s.Kind.Valid() || s.Kind >= FeedbackTexture2D:
		return s.Kind.String()
	case s.RasterizerOrdered:
		return "RasterizerOrdered" + s.Kind.String()
	}
	return "RW" + s.Kind.String()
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
	written := t.number("id")
	if written != id {
		t.fail(t.At(0).Span, "the %s has id %d, but is at position %d of its list", t.what, written, id)
	}
	r := &Resource{Node: t.Node, ID: id, Shape: Shape{Class: class}}
	variable := t.value("variable")
	r.Type = variable.Type().Pointee()
	for variable.Def().Op() == ir.BitCast {
		variable = variable.Def().Operand(0)
	}
	r.Global, r.Name, r.Space = variable.GlobalName(), t.text("name"), t.number("space")
	r.First = t.number("first register")
	if r.First != Unbounded {
		t.means(class.Register(r.First, 0))
	}
	r.Count = t.number("count")
	if r.Count == Unbounded {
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

package dxilmodule

import "github.com/llegal/llegal/ir"

// HandleType is how the type of a resource's handle is spelled.
const HandleType = "%dx.types.Handle"

// A Handle is what the text says of the resource behind a handle.
type Handle struct {
	// Shape has no valid kind if the handle is a binding that is not annotated yet.
	Shape
	// Record is nil if the resource has none, or if it cannot be told.
	Record *Resource
	// Index is the register number, or the index into the descriptor heap. It is not valid in a library.
	Index    ir.Operand
	FromHeap bool
}

// A Binding is the range of registers that createHandleFromBinding is given.
type Binding struct {
	First, Last, Space uint32
	Class              Class
}

// maxHandleSteps bounds a walk towards a handle's origin, which may be a cycle in unreachable code.
const maxHandleSteps = 16

// HandleOf describes the handle that a call gives. It is false for any other instruction, and if nothing is known.
func (m *Module) HandleOf(def ir.Instr) (Handle, bool) {
	call := Call{def, OperationOf(def)}
	if call.Operation == nil || call.Operation.Name != "AnnotateHandle" {
		return m.origin(call)
	}
	shape, known := ShapeOf(call.Named("props"))
	for range maxHandleSteps {
		def = call.Named("res").Def()
		if OperationOf(def) != call.Operation {
			break
		}
		call.Instr = def
	}
	h, _ := m.origin(Call{def, OperationOf(def)})
	h.Shape = shape
	return h, known
}

func (m *Module) origin(call Call) (h Handle, known bool) {
	if call.Operation == nil {
		return h, false
	}
	h.Index = call.Named("index")
	switch call.Operation.Name {
	case "CreateHandle":
		class, literal := call.Named("resourceClass").Uint()
		if id, alsoLiteral := call.Named("rangeId").Uint(); literal && alsoLiteral && class < uint64(classCount) {
			h.Record = m.Resources[class].At(id)
		}
	case "CreateHandleForLib":
		h.Record = m.ResourceOf(loadedGlobal(call.Arg(1).Def()))
	case "CreateHandleFromBinding":
		if b, literal := BindingOf(call.Named("bind")); literal {
			h.Record = m.byRegister[register{b.Class, b.Space, b.First}]
		}
		return h, h.Record != nil
	case "CreateHandleFromHeap":
		h.FromHeap = true
		return h, true
	default:
		return Handle{}, false
	}
	if h.Record != nil {
		h.Shape = h.Record.Shape
	}
	return h, h.Record != nil
}

func loadedGlobal(load ir.Instr) string {
	if load.Op() != ir.Load {
		return ""
	}
	pointer := load.Pointer()
	for i := 0; i < maxHandleSteps && (pointer.Def().Op() == ir.GetElementPtr || pointer.Def().Op() == ir.BitCast); i++ {
		pointer = pointer.Def().Operand(0)
	}
	return pointer.GlobalName()
}

// words reads a constant struct of integers into fields.
func words(v ir.Operand, fields ...*uint32) bool {
	if v.Kind() == ir.ZeroInitializer {
		return true
	}
	for i, field := range fields {
		n, literal := v.Element(i).Uint()
		if !literal || v.Kind() != ir.StructLiteral {
			return false
		}
		*field = uint32(n)
	}
	return true
}

// BindingOf reads a constant of type %dx.types.ResBind.
func BindingOf(v ir.Operand) (b Binding, literal bool) {
	literal = words(v, &b.First, &b.Last, &b.Space, (*uint32)(&b.Class))
	return b, literal
}

// ShapeOf reads a constant of type %dx.types.ResourceProperties.
func ShapeOf(v ir.Operand) (s Shape, literal bool) {
	var basic, detail uint32
	if !words(v, &basic, &detail) {
		return s, false
	}
	bit := func(n int) uint32 { return basic >> n & 1 }
	s.Kind = ResourceKind(basic & 0xff)
	switch s.Kind {
	case CBuffer:
		s.Class, s.Size = CBV, detail
		return s, true
	case SamplerState:
		s.Class, s.SamplerMode = Sampler, bit(15)
		return s, true
	case StructuredBuffer:
		s.Stride = detail
	default:
		if s.Kind.IsTexture() || s.Kind == TypedBuffer {
			s.Component = ComponentType(detail & 0xff)
		}
	}
	s.Class, s.RasterizerOrdered, s.Coherent, s.HasCounter = Class(bit(12)), bit(13) != 0, bit(14) != 0, bit(15) != 0
	return s, true
}

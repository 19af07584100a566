package ir

// resultType works out what an instruction gives from the types that it states, or nil if they allow no answer.
// An alloca's type is made by its production, which alone sees the address space.
func resultType(in Instr) *Type {
	switch op := in.Op(); op {
	case Load, Phi, VAArg, LandingPad:
		return in.StatedType()
	case Call, Invoke, CallBr:
		if t := in.StatedType(); t.Kind() != FunctionType {
			return t
		}
		return in.StatedType().Result()
	case GetElementPtr:
		return gepType(in)
	case ICmp, FCmp:
		return in.Operand(0).Type().WithScalar(I1)
	case Select, AtomicRMW:
		return in.Operand(1).Type()
	case CmpXchg:
		return StructOf(false, in.Operand(1).Type(), I1)
	case FNeg, Freeze, InsertElement, InsertValue:
		return in.Operand(0).Type()
	case ExtractElement:
		return laneOf(in.Operand(0).Type())
	case ShuffleVector:
		if mask := in.Operand(2).Type(); mask.IsVector() {
			return mask.WithScalar(laneOf(in.Operand(0).Type()))
		}
		return nil
	case ExtractValue:
		return extractedType(in)
	case CatchSwitch, CatchPad, CleanupPad:
		return TokenTy
	case Literal:
		return nil
	default:
		if op.IsBinary() {
			return in.Operand(0).Type()
		} else if op.IsCast() {
			return in.StatedType()
		}
	}
	return Void
}

func laneOf(t *Type) *Type {
	if !t.IsVector() {
		return nil
	}
	return t.elem
}

func gepType(in Instr) *Type {
	shape := in.Pointer().Type()
	pointer := shape.Scalar()
	if !pointer.IsPointer() {
		return nil
	} else if in.c.env.typed {
		pointer = in.c.env.pointerTo(in.IndexedType(), pointer.AddrSpace())
	}
	for i := 1; i < in.NumOperands() && !shape.IsVector(); i++ {
		shape = in.Operand(i).Type()
	}
	return shape.WithScalar(pointer)
}

func extractedType(in Instr) *Type {
	t := in.Operand(0).Type()
	for _, index := range in.Indices() {
		i, ok := index.Uint()
		if !ok || !t.IsAggregate() || i >= t.Len() {
			return nil
		}
		t = t.Member(i)
	}
	return t
}

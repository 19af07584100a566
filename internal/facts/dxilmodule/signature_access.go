package dxilmodule

import (
	"cmp"

	"github.com/llegal/llegal/ir"
)

// The first parameters of an operation that accesses a signature.
const (
	elementParam = iota
	rowParam
	columnParam
)

// Signature is the signature that the operation reads or writes, if any.
func (op *Operation) Signature() (s Signature, accesses bool) {
	switch op.Name {
	case "LoadInput", "EvalSnapped", "EvalSampleIndex", "EvalCentroid", "AttributeAtVertex":
		return Input, true
	case "StoreOutput", "StoreVertexOutput", "LoadOutputControlPoint":
		return Output, true
	case "LoadPatchConstant", "StorePatchConstant", "StorePrimitiveOutput":
		return PatchConstant, true
	}
	return 0, false
}

// Place gives the arguments with which a call that accesses a signature says where.
func (c Call) Place() (element, row, column ir.Operand) {
	return c.Arg(elementParam + 1), c.Arg(rowParam + 1), c.Arg(columnParam + 1)
}

// OwnerOf is the entry whose signatures a function accesses, or nil.
func (m *Module) OwnerOf(function string) *Entry {
	return cmp.Or(m.EntryOf(function), m.HullOf(function))
}

// ElementOf is the signature element that a call accesses, or nil.
func (m *Module) ElementOf(c Call) *Element {
	signature, accesses := c.Operation.Signature()
	if !accesses {
		return nil
	}
	id, literal := c.Arg(elementParam + 1).Uint()
	if entry := m.OwnerOf(c.Function().Name); entry != nil && literal {
		return entry.Signatures[signature].At(id)
	}
	return nil
}

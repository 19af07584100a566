package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/ir"
)

// A misfit is a load or a store that llc cannot make through the pointee of its address.
type misfit struct {
	access  ir.Instr
	pointee *ir.Type
	// member is a leading member of the pointee through which it could, or nil.
	member *ir.Type
	depth  int
}

// emitGEP computes the address of the member, just before the access.
func (m misfit) emitGEP(e *fixes.Editor) fixes.Value {
	return address.EmitLeadingMember(e.Before(m.access), m.access.Pointer(), m.pointee, m.depth)
}

var misfits = &analysis.Fact[[]misfit]{Compute: func(pass *analysis.Pass, f *ir.Function) (found []misfit) {
	for access := range pass.Instrs(f, ir.Load, ir.Store) {
		pointee, t := declaredPointee(pass, access.Pointer()), access.AccessType()
		if pointee == nil || t == nil || pointee == t || isRepaired(access, pointee) {
			continue
		}
		member, depth := address.LeadingMember(pointee, func(member *ir.Type) bool { return alike(member, t) })
		if member == nil {
			member, depth = address.LeadingMember(pointee, func(member *ir.Type) bool { return converts(access, member) })
		}
		found = append(found, misfit{access, pointee, member, depth})
	}
	return found
}}

// isRepaired reports whether llc's pass SPIRVLegalizePointerCast mends an access of another type than the pointee.
func isRepaired(access ir.Instr, pointee *ir.Type) bool {
	t := access.AccessType()
	member, _ := address.LeadingMember(pointee, func(member *ir.Type) bool { return alike(member, t) })
	return converts(access, pointee) || member != nil && !t.IsAggregate() && (access.Op() == ir.Load || !pointee.IsArray())
}

// converts reports whether llc turns an access of a vector into one of the vector or array t.
func converts(access ir.Instr, t *ir.Type) bool {
	vector := access.AccessType()
	switch {
	case !vector.IsVector():
		return false
	case vector.Elem() == t.Elem():
		return t.IsArray() || access.Op() == ir.Load || vector.Len() <= t.Len()
	}
	return t.IsVector() && vector.Elem() != ir.I1 && t.Elem() != ir.I1 &&
		vector.Len()*uint64(vector.Elem().Bits()) == t.Len()*uint64(t.Elem().Bits())
}

package spirv

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/rules/spirv/internal/model"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/llvm/backend"
	"github.com/llegal/llegal/ir"
)

// A misfit is an access that llc cannot make through the pointee of its address.
type misfit struct {
	effect
	access  ir.Instr
	pointee *ir.Type
	// member is a leading member of the pointee through which it could, some levels down, or nil.
	member *ir.Type
	depth  int
}

var accessOpcodes = []ir.Opcode{ir.Load, ir.Store, ir.AtomicRMW, ir.CmpXchg}

var misfits = &analysis.Fact[[]misfit]{Compute: func(pass *analysis.Pass, f *ir.Function) (found []misfit) {
	for access := range pass.Instrs(f, accessOpcodes...) {
		e, pointee := asWritten(pass, access.Pointer(), func(pointee *ir.Type) effect { return judgeAccess(access, pointee) })
		if model.Uses(pass, e.affects()) {
			member, depth := suitableMember(access, pointee)
			found = append(found, misfit{e, access, pointee, member, depth})
		}
	}
	return found
}}

func suitableMember(access ir.Instr, pointee *ir.Type) (*ir.Type, int) {
	t := access.AccessType()
	member, depth := leadingMemberLike(pointee, t)
	if member != nil || !t.IsVector() {
		return member, depth
	}
	return address.LeadingMember(pointee, func(member *ir.Type) bool {
		return member != pointee && member.Elem() == t.Elem() && member.Len() == t.Len()
	})
}

func leadingMemberLike(pointee, t *ir.Type) (*ir.Type, int) {
	return address.LeadingMember(pointee, func(member *ir.Type) bool { return alike(member, t) })
}

// judgeAccess says in which releases the pass SPIRVLegalizePointerCast fails to mend an access of another type than the
// pointee.
func judgeAccess(access ir.Instr, pointee *ir.Type) effect {
	t := access.AccessType()
	if pointee == nil || t == nil || alike(pointee, t) {
		return effect{}
	}
	member, _ := leadingMemberLike(pointee, t)
	isLoad := access.Op() == ir.Load
	switch {
	case !model.IsLoadOrStore(access):
		return effect{fails: backend.LLC23, wrong: backend.LLC22}
	case t.IsAggregate():
		return effect{fails: backend.LLC}
	case member != nil:
		return effect{fails: backend.LLC22.If(!isLoad && pointee.IsArray())}
	case !t.IsVector():
		return effect{fails: backend.LLC}
	case isOneLaneThroughGEP(access) && t.Elem() == pointee:
		return effect{}
	}
	row, _ := address.LeadingMember(pointee, func(member *ir.Type) bool { return member.IsVector() || member.IsArray() && member.Elem() == t.Elem() })
	isMatrix := pointee.IsArray() && pointee.Elem().IsVector() && pointee.Elem().Elem() == t.Elem()
	older := converts(access, pointee) || isLoad && isStructOfLanes(pointee, t)
	newer := row != nil && t.Elem() != ir.I1 && (isLoad || converts(access, row) && !isMatrix)
	overruns := row != nil && t.Len()*uint64(t.Elem().Bits()) > row.Len()*uint64(row.Elem().Bits())
	return effect{fails: backend.LLC22.If(!older) | backend.LLC23.If(!newer), wrong: backend.LLC.If(overruns)}
}

// isOneLaneThroughGEP reports whether a shader's access is of a vector that llc takes for its one lane.
func isOneLaneThroughGEP(access ir.Instr) bool {
	t, gep := access.AccessType(), access.Pointer().Def()
	return t.IsVector() && t.Len() == 1 && gep.Op() == ir.GetElementPtr && !address.FoldsAway(gep) && !gep.IndexedType().IsVector()
}

func isStructOfLanes(t, vector *ir.Type) bool {
	for _, field := range t.Fields() {
		if field != vector.Elem() {
			return false
		}
	}
	return t.IsStruct() && t.Len() == vector.Len()
}

// converts reports whether llc turns an access of a vector into one of the vector or array t.
func converts(access ir.Instr, t *ir.Type) bool {
	vector := access.AccessType()
	if vector.Elem() == t.Elem() {
		return t.IsArray() || access.Op() == ir.Load || vector.Len() <= t.Len()
	}
	return t.IsVector() && vector.Elem() != ir.I1 && t.Elem() != ir.I1 &&
		vector.Len()*uint64(vector.Elem().Bits()) == t.Len()*uint64(t.Elem().Bits())
}

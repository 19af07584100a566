package spirv

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/constant"
	"github.com/llegal/llegal/ir"
)

// maxLeaves bounds the members that a fix handles one by one.
const maxLeaves = 16

// A leaf is a member of an aggregate, at any depth, that is no aggregate itself.
type leaf struct {
	t    *ir.Type
	path []uint64
}

// leavesOf lists the leaves of an aggregate. It gives none if there are more than limit, or if one is empty or a
// pointer, whose pointee llc loses in extractvalue and insertvalue.
func leavesOf(t *ir.Type, limit int) (leaves []leaf) {
	var visit func(t *ir.Type, path []uint64) bool
	visit = func(t *ir.Type, path []uint64) bool {
		if !t.IsAggregate() {
			leaves = append(leaves, leaf{t, slices.Clone(path)})
			return len(leaves) <= limit && t.Scalar().IsNumber()
		}
		for i := range t.Len() {
			if !visit(t.Member(i), append(path, i)) {
				return false
			}
		}
		return t.Len() > 0
	}
	if !visit(t, nil) {
		return nil
	}
	return leaves
}

// indices spells the path for extractvalue and insertvalue.
func (l leaf) indices() string {
	var b strings.Builder
	for _, i := range l.path {
		fmt.Fprintf(&b, ", %d", i)
	}
	return b.String()
}

// extract gives the leaf of an aggregate: as a constant if it is written out, and else with an instruction.
func (l leaf) extract(b fixes.Builder, aggregate ir.Operand) fixes.Value {
	v := aggregate
	for _, i := range l.path {
		switch v.Kind() {
		case ir.ArrayLiteral, ir.StructLiteral:
			v = v.Element(int(i))
		case ir.StringLiteral:
			return fixes.Int(ir.I8, int64(int8(v.Bytes()[i])))
		case ir.ZeroInitializer:
			return constant.Zero(l.t)
		case ir.Undef, ir.Poison:
			return fixes.Const(l.t, v.Text())
		default:
			return b.Emit(fixes.Hint(aggregate.Name(), "part"), l.t, "extractvalue $T$V", aggregate, l.indices())
		}
	}
	return fixes.Of(v)
}

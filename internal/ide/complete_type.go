package ide

import (
	"cmp"
	"maps"
	"slices"

	"github.com/llegal/llegal/ir"
)

// types offers those that need no definition, and the one that the instruction calls for.
func (c *completer) types() {
	if c.expected.Op == ir.Br && len(c.expected.Operands) == 0 {
		c.addKeyword("label", Type, likely)
		c.add(Candidate{Text: "i1", Kind: Type, chance: likely, weight: -1})
		return
	}
	if t := c.impliedType(); t != nil {
		c.add(Candidate{Text: t.String(), Kind: Type, chance: likely, weight: 1 << 30})
	}
	common := []string{"ptr", "i32", "i64", "i8", "i16", "i1", "float", "double", "half"}
	if c.module.TypedPointers() {
		common = common[1:]
	}
	for _, word := range slices.Sorted(maps.Keys(c.habits)) {
		if c.habits[word].class == ir.TypeWord && isNumber(word[1:]) {
			common = append(common, word)
		}
	}
	for _, word := range common {
		c.addKeyword(word, Type, possible)
	}
	if c.expects(ir.ResultAttributeRole) || c.expected.Op == ir.Ret {
		c.addKeyword("void", Type, possible)
	}
	for _, word := range ir.Words(ir.TypeWord) {
		c.addKeyword(word, Type, unlikely)
	}
}

// impliedType is the type that follows from what the instruction has so far, or nil.
func (c *completer) impliedType() *ir.Type {
	e := c.expected
	switch count := len(e.Operands); {
	case e.Nested:
	case e.Op == ir.Ret && c.fn != nil:
		return c.fn.ValueType.Result()
	case e.Op.IsCall() && count > 0:
		if callee := c.module.Global(e.Operands[0].GlobalName()); callee.IsFunction() {
			return callee.Param(count - 1).Type()
		}
	case e.Op == ir.Select && count == 0:
		return ir.I1
	case e.Op == ir.Select && count == 2:
		return e.Operands[1].Type()
	case e.Op == ir.Switch && count > 0, e.Op == ir.ShuffleVector && count == 1:
		return e.Operands[0].Type()
	case e.Op == ir.InsertElement && count == 1:
		return e.Operands[0].Type().Scalar()
	case e.Op == ir.Store && count == 1:
		return c.module.PointerTo(e.Operands[0].Type(), 0)
	case (e.Op == ir.Load || e.Op == ir.GetElementPtr) && count == 0 && e.Stated != nil:
		return c.module.PointerTo(e.Stated, 0)
	}
	return nil
}

func (c *completer) namedTypes() {
	if c.expected.Op == ir.Br {
		return
	}
	offer := func(name string, t *ir.Type, weight int) {
		if t != nil && c.wants(name, possible) {
			c.add(Candidate{Text: name, Kind: Type, Detail: t.Body(), chance: possible, weight: weight})
		}
	}
	for _, name := range c.habits.recent("%") {
		offer(name, c.module.NamedType(name[1:]), c.habits[name].recency())
	}
	sinceUsed := 0 // LLVM prints types in order of use, so those after one in use come next
	for chunk := range cmp.Or(c.module.Parent, c.module).HeaderChunks() {
		for _, def := range chunk.TypeDefs() {
			name := def.NameSpan.Text()
			sinceUsed++
			if c.offered[name] {
				sinceUsed = 0
			}
			offer(name, def.Type, -sinceUsed)
		}
	}
}

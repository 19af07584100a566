package carve

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/internal/legalize/constant"
	"github.com/llegal/llegal/internal/legalize/retype"
	"github.com/llegal/llegal/ir"
)

// parts defines each new variable when it is first accessed.
type parts struct {
	*Plan
	editor *fixes.Editor
	made   map[string]fixes.Value // by suffix
	risk   retype.Risk
}

func hasElements(layout *ir.Layout, t *ir.Type) bool {
	return t.IsArray() || t.IsVector() && address.HasPlainLanes(layout, t)
}

func (p *parts) Stored(cell *ir.Type) *ir.Type { return cmp.Or(p.carver.Stored(cell), cell) }

func (p *parts) Part(fields []uint64) (fixes.Value, *ir.Type) {
	whole, pointer := p.alloca.StatedType(), p.alloca.Type()
	if p.global != nil {
		whole, pointer = p.global.ValueType, p.pass.PointerTo(p.global.ValueType, p.global.AddrSpace())
	}
	cell, count, isArray := p.cellsOf(whole, fields)
	t := p.Stored(cell)
	if isArray {
		t = ir.ArrayOf(count, t)
	}
	isListed := p.global != nil && !isUniform(p.global.Initializer())
	if p.carver.Stored(cell) == nil || isListed && count > fixes.MaxElements || p.global == nil && pointer.AddrSpace() != 0 {
		p.risk = retype.Impossible
	}
	if p.editor == nil {
		return fixes.Const(pointer, "poison"), t
	}
	suffix := cmp.Or(strings.ReplaceAll(strings.Trim(fmt.Sprint(fields), "[]"), " ", "."), "cells")
	if !p.made[suffix].Valid() {
		p.made[suffix] = p.define(suffix, pointer, t, fields)
	}
	return p.made[suffix], t
}

// cellsOf gives the type and the number of the cells that some fields lead to.
func (p *parts) cellsOf(t *ir.Type, fields []uint64) (cell *ir.Type, count uint64, isArray bool) {
	for count = 1; ; {
		switch {
		case hasElements(p.pass.Layout, t):
			t, count, isArray = t.Elem(), count*t.Len(), true
		case len(fields) > 0:
			t, fields = t.Member(fields[0]), fields[1:]
		default:
			return t, count, isArray
		}
	}
}

func (p *parts) define(suffix string, pointer, t *ir.Type, fields []uint64) fixes.Value {
	align := p.pass.Layout.Align(t)
	if p.global == nil {
		return p.editor.Before(p.alloca).Emit(fixes.Hint(p.alloca.Local().Name(), suffix), pointer, "alloca $V, align $V", t, align)
	}
	keywords := p.global.NameSpan()
	keywords.Start, keywords.End = keywords.End, p.global.TypeSpan().Start
	definition := fmt.Sprintf("%s %s%s, align %d", strings.TrimRight(keywords.Text(), " "), t, p.initializer(t, fields), align)
	return fixes.Const(pointer, p.editor.AddGlobal(fixes.Hint(p.global.Name, suffix), func(name string) string { return name + definition }))
}

// isUniform reports whether a constant is spelled the same for any type. So is a missing initializer.
func isUniform(v ir.Operand) bool { return !v.Valid() || v.IsUndefined() || v.IsZero() }

func canSpell(layout *ir.Layout, v ir.Operand) bool {
	switch t := v.Type(); {
	case isUniform(v):
		return true
	case v.Kind() == ir.StringLiteral:
		return uint64(len(v.Bytes())) == t.Len()
	case v.Kind() == ir.ConstantExpr || t.IsVector() && !hasElements(layout, t):
		return false
	case v.Kind() != ir.SplatLiteral && uint64(v.NumElements()) != t.Len():
		return false
	}
	for element := range v.Elements() {
		if !canSpell(layout, element) {
			return false
		}
	}
	return true
}

// initializer spells that of a part, after a space.
func (p *parts) initializer(t *ir.Type, fields []uint64) string {
	whole := p.global.Initializer()
	if !whole.Valid() {
		return ""
	}
	if isUniform(whole) {
		return " " + spell(whole, t)
	}
	if !t.IsArray() {
		return " " + p.gather(nil, whole, p.global.ValueType, fields)[0]
	}
	prefix := t.Elem().String() + " "
	return " [" + prefix + strings.Join(p.gather(nil, whole, p.global.ValueType, fields), ", "+prefix) + "]"
}

// gather appends the cells of a part that lie in a constant of type t.
func (p *parts) gather(cells []string, v ir.Operand, t *ir.Type, fields []uint64) []string {
	switch {
	case v.Kind() == ir.StringLiteral:
		for _, b := range []byte(v.Bytes()) {
			text, _ := constant.OfBits(p.Stored(ir.I8), uint64(b)).Constant()
			cells = append(cells, text)
		}
	case hasElements(p.pass.Layout, t):
		for i := range t.Len() {
			cells = p.gather(cells, memberOf(v, i), t.Elem(), fields)
		}
	case len(fields) > 0:
		return p.gather(cells, memberOf(v, fields[0]), t.Member(fields[0]), fields[1:])
	default:
		return append(cells, spell(v, p.Stored(t)))
	}
	return cells
}

// memberOf lets a uniform constant stand for its members.
func memberOf(v ir.Operand, i uint64) ir.Operand {
	switch {
	case isUniform(v):
		return v
	case v.Kind() == ir.SplatLiteral:
		return v.Element(0)
	}
	return v.Element(int(i))
}

// spell writes a uniform constant, or a number, as a t.
func spell(v ir.Operand, t *ir.Type) (text string) {
	bits, isInt := v.Uint()
	switch {
	case v.IsZero():
		text, _ = constant.Zero(t).Constant()
	case isInt && v.Type() != t:
		text, _ = constant.OfBits(t, bits).Constant()
	default:
		text = v.Text()
	}
	return text
}

package common

import (
	"slices"
	"strconv"
	"strings"

	"github.com/llegal/llegal/analysis/rules/dxil/internal/object"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/legalize/constant"
	"github.com/llegal/llegal/ir"
)

// Initializers are reshaped in place, bracket by bracket, so that their line breaks and comments stay.

// isUniform reports whether a constant is spelled the same for any type. So is a missing initializer.
func isUniform(v ir.Operand) bool {
	return !v.Valid() || v.IsUndefined() || v.Kind() == ir.ZeroInitializer
}

// isListed reports whether an array or vector constant is a literal that spells each of its elements.
func isListed(v ir.Operand) bool {
	if kind := v.Kind(); kind != ir.ArrayLiteral && kind != ir.VectorLiteral || uint64(v.NumElements()) != v.Type().Len() {
		return false
	}
	for element := range v.Elements() {
		if element.Type() != v.Type().Elem() {
			return false
		}
	}
	return true
}

func canFlattenInitializer(initializer ir.Operand, flat *ir.Type) bool {
	return isUniform(initializer) || flat.Len() == 0 || flat.Len() <= fixes.MaxElements && hasPlainRows(initializer)
}

func hasPlainRows(v ir.Operand) bool {
	switch {
	case !v.Type().IsArray() || isUniform(v):
		return true
	case v.Kind() == ir.StringLiteral:
		return v.Type().Elem() == ir.I8 && uint64(len(v.Bytes())) == v.Type().Len()
	}
	for row := range v.Elements() {
		if !hasPlainRows(row) {
			return false
		}
	}
	return isListed(v)
}

func flattenInitializer(e *fixes.Editor, initializer ir.Operand, flat *ir.Type) {
	switch {
	case isUniform(initializer):
	case flat.Len() == 0:
		e.ReplaceText(initializer.Span(), "zeroinitializer")
	default:
		for row := range initializer.Elements() {
			unwrapRow(e, row)
		}
	}
}

// unwrapRow leaves only the elements of a row, at whatever depth.
func unwrapRow(e *fixes.Editor, row ir.Operand) {
	switch t := row.Type(); {
	case !t.IsArray():
	case isUniform(row):
		e.ReplaceText(row.FullSpan(), "$V", repeatedElement(uniformElement(row), object.Flattened(t).Len()))
	case row.Kind() == ir.StringLiteral:
		elements := make([]string, t.Len())
		for i, b := range []byte(row.Bytes()) {
			elements[i] = "i8 " + strconv.Itoa(int(int8(b)))
		}
		e.ReplaceText(row.FullSpan(), "$V", strings.Join(elements, ", "))
	default:
		opening, closing := bracketsOf(row)
		e.ReplaceText(row.TypeSpan().Through(opening), "")
		e.ReplaceText(closing, "")
		for inner := range row.Elements() {
			unwrapRow(e, inner)
		}
	}
}

func bracketsOf(literal ir.Operand) (opening, closing ir.Span) {
	opening, closing = literal.Span(), literal.Span()
	opening.End, closing.Start = opening.Start+1, closing.End-1
	return opening, closing
}

// uniformElement is one element of a uniform array.
func uniformElement(v ir.Operand) fixes.Value {
	t := object.Innermost(v.Type())
	if v.IsUndefined() {
		return fixes.Const(t, v.Text())
	}
	return constant.Zero(t)
}

func repeatedElement(element fixes.Value, count uint64) fixes.Text {
	return fixes.Join(", ", slices.Repeat([]fixes.Text{fixes.List(element)}, int(count))...)
}

func canUnvector(initializer ir.Operand, array *ir.Type) bool {
	flat := object.Flattened(array)
	return isUniform(initializer) || flat != nil && flat.Len() <= fixes.MaxElements && hasPlainVectors(initializer)
}

func hasPlainVectors(v ir.Operand) bool {
	if isUniform(v) || v.Kind() == ir.SplatLiteral || v.Type().IsArray() && v.Type().Len() == 0 {
		return true
	}
	for element := range v.Elements() {
		if v.Type().IsArray() && !hasPlainVectors(element) {
			return false
		}
	}
	return isListed(v)
}

// unvectorInitializer respells a constant, apart from the type before it, for the array type that replaces its own.
func unvectorInitializer(e *fixes.Editor, v ir.Operand, array *ir.Type) {
	if isUniform(v) {
		return
	} else if v.Type().IsArray() {
		for element := range v.Elements() {
			e.ReplaceText(element.TypeSpan(), "$V", array.Elem())
			unvectorInitializer(e, element, array.Elem())
		}
		return
	}
	var padding fixes.Text
	if extra := array.Len() - v.Type().Len(); extra > 0 {
		padding = fixes.Format(", $V", repeatedElement(constant.Zero(array.Elem()), extra))
	}
	if v.Kind() == ir.SplatLiteral {
		e.ReplaceText(v.Span(), "[$V$V]", repeatedElement(fixes.Of(v.Element(0)), v.Type().Len()), padding)
		return
	}
	opening, closing := bracketsOf(v)
	e.ReplaceText(opening, "[")
	e.ReplaceText(closing, "$V]", padding)
}

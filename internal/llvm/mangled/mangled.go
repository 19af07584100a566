// Package mangled reads the Itanium names, such as _Z3sinf, by which OpenCL's builtins and C++ functions are known.
package mangled

import (
	"strconv"
	"strings"

	"github.com/ianlancetaylor/demangle"

	"github.com/llegal/llegal/internal/base/recent"
	"github.com/llegal/llegal/ir"
)

// These keep the demangler, whose work can grow faster than its input, to names such as those of builtins.
const (
	maxName      = 1024
	maxSignature = 256
)

// Readable is a C++ or Rust name as its language writes it, cut to 2 KB. It is false of any other name.
func Readable(name string) (string, bool) {
	const longest = 11 // as a power of two
	plain, err := demangle.ToString(strings.TrimPrefix(name, "\x01"), demangle.MaxLength(longest))
	return plain, err == nil
}

// SourceName is the identifier of a function outside any namespace or class, and any other name itself.
func SourceName(name string) string {
	isPlain := len(name) > 2 && strings.HasPrefix(name, "_Z") && '0' <= name[2] && name[2] <= '9'
	if !isPlain || len(name) > maxName {
		return name
	}
	tree, _ := demangle.ToAST(name, demangle.NoParams, demangle.NoABITags)
	if template, ok := tree.(*demangle.Template); ok {
		tree = template.Name
	}
	if identifier, ok := tree.(*demangle.Name); ok {
		return identifier.Name
	}
	return name
}

// Pointee is the scalar or vector that a function's name gives a parameter as its pointee, or nil. count is the number
// of parameters in the IR: another count means a hidden one, such as "this", which shifts the rest.
func Pointee(name string, param, count int) *ir.Type {
	if param < 0 || param >= count || !strings.HasPrefix(name, "_Z") || len(name) > maxSignature || !strings.Contains(name, "P") {
		return nil
	}
	if pointees := signatures.Get(name, readPointees); len(pointees) == count {
		return pointees[param]
	}
	return nil
}

// signatures spares each argument of each call the demangler.
var signatures recent.Answers[[]*ir.Type]

func readPointees(name string) []*ir.Type {
	tree, _ := demangle.ToAST(name)
	typed, ok := tree.(*demangle.Typed)
	if !ok {
		return nil
	}
	signature, ok := typed.Type.(*demangle.FunctionType)
	if !ok {
		return nil
	}
	pointees := make([]*ir.Type, len(signature.Args))
	for i, arg := range signature.Args {
		if pointer, ok := unqualified(arg).(*demangle.PointerType); ok {
			pointees[i] = typeOf(pointer.Base)
		}
	}
	return pointees
}

func unqualified(t demangle.AST) demangle.AST {
	for {
		switch outer := t.(type) {
		case *demangle.TypeWithQualifiers:
			t = outer.Base
		case *demangle.VendorQualifier:
			t = outer.Type
		default:
			return t
		}
	}
}

var scalars = map[string]*ir.Type{
	"char": ir.I8, "short": ir.I16, "int": ir.I32, "long": ir.I64, "long long": ir.I64,
	"half": ir.Half, "_Float16": ir.Half, "float": ir.Float, "double": ir.Double,
}

func typeOf(t demangle.AST) *ir.Type {
	switch t := unqualified(t).(type) {
	case *demangle.BuiltinType:
		return scalars[strings.TrimPrefix(strings.TrimPrefix(t.Name, "unsigned "), "signed ")]
	case *demangle.BinaryFP:
		return scalars[demangle.ASTToString(t)]
	case *demangle.VectorType:
		if length, ok := t.Dimension.(*demangle.Name); ok {
			if lanes, err := strconv.ParseUint(length.Name, 10, 16); err == nil && lanes > 0 {
				return ir.VectorOf(lanes, typeOf(t.Base))
			}
		}
	}
	return nil
}

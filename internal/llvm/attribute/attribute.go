// Package attribute lists LLVM's attribute keywords, with the releases that have each and where it may stand.
//
// attributes.txt is generated. Its columns are the fields of [Attribute].
package attribute

import (
	_ "embed"
	"iter"
	"strings"

	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/internal/llvm/sorted"
)

//go:embed attributes.txt
var table sorted.Table

// An Attribute is a keyword such as nounwind. Each set has the releases in which it may stand there. A later release
// may still read one that it lacks, as it does nocapture and argmemonly, and turn it into another.
type Attribute struct {
	Name                        string
	Function, Parameter, Result release.Set
	// These are about the type of the parameter or result. They say nothing of a function's attribute.
	Integer, Pointer, Float release.Set
}

// Releases are those that have the attribute.
func (a Attribute) Releases() release.Set { return a.Function | a.Parameter | a.Result }

// Lookup finds an attribute of any release.
func Lookup(name string) (Attribute, bool) {
	row, found := table.Find(name)
	if !found {
		return Attribute{}, false
	}
	return decode(name, row), true
}

// All yields the attributes in order of name.
func All() iter.Seq[Attribute] {
	return func(yield func(Attribute) bool) {
		for name, row := range table.WithPrefix("") {
			if !yield(decode(name, row)) {
				return
			}
		}
	}
}

func decode(name, row string) Attribute {
	a := Attribute{Name: name}
	for _, set := range []*release.Set{&a.Function, &a.Parameter, &a.Result, &a.Integer, &a.Pointer, &a.Float} {
		var cell string
		cell, row, _ = strings.Cut(row, "\t")
		*set = release.Parse(cell)
	}
	return a
}

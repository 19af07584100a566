package reference

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/llegal/llegal/analysis/target"
)

// Each line of intrinsics.txt is "overloads | result names(parameters) | text". T stands for each overload in turn,
// whose suffix ends the name.
//
//go:embed intrinsics.txt
var intrinsicTable string

// An Intrinsic is one overload of an intrinsic.
type Intrinsic struct {
	// Name has no sigil, and Doc is Markdown.
	Name, Result, Declaration, Doc string

	base string
}

var overloadTypes = map[string]string{
	"f16": "half", "f32": "float", "f64": "double", "v2f32": "<2 x float>", "v3f32": "<3 x float>", "v4f32": "<4 x float>",
	"i16": "i16", "i32": "i32", "i64": "i64", "v4i32": "<4 x i32>",
}

var intrinsics = sync.OnceValue(func() (list []Intrinsic) {
	for _, row := range rows(intrinsicTable) {
		head, params, _ := strings.Cut(row[1], "(")
		result, names, _ := strings.Cut(head, " @")
		for base := range strings.FieldsSeq(names) {
			for suffix := range strings.SplitSeq(row[0], " ") {
				fill := strings.NewReplacer("T", overloadTypes[suffix]).Replace
				name := strings.TrimSuffix("llvm."+base+"."+suffix, ".")
				list = append(list, Intrinsic{name, fill(result), "declare " + fill(result) + " @" + name + "(" + fill(params), row[2], "llvm." + base})
			}
		}
	}
	return list
})

// Intrinsics lists the common intrinsics and those of a target. DXC's text has none.
func Intrinsics(family target.Family) (list []Intrinsic) {
	for _, intrinsic := range intrinsics() {
		forDXIL, forSPIRV := strings.HasPrefix(intrinsic.Name, "llvm.dx."), strings.HasPrefix(intrinsic.Name, "llvm.spv.")
		if family != target.DXC && (!forDXIL || family == target.DXIL) && (!forSPIRV || family == target.Shader) {
			list = append(list, intrinsic)
		}
	}
	return list
}

// IntrinsicNamed finds the overload with a name, or else another overload of the same intrinsic.
func IntrinsicNamed(name string) (best Intrinsic, found bool) {
	if !strings.HasPrefix(name, "llvm.") {
		return best, false
	}
	for _, intrinsic := range intrinsics() {
		if intrinsic.Name == name {
			return intrinsic, true
		}
		suffix, related := strings.CutPrefix(name+".", intrinsic.base+".")
		if related && (suffix == "" || strings.ContainsAny(strings.Split(suffix, ".")[0], "0123456789")) && len(intrinsic.base) > len(best.base) {
			best, found = intrinsic, true
		}
	}
	return best, found
}

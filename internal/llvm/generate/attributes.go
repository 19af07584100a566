//go:build linux

package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/llvm/attribute"
	"github.com/llegal/llegal/internal/llvm/release"
)

// surveyAttributes lists a release's attributes. Each set has that release or nothing.
func surveyAttributes(l *library) (list []attribute.Attribute) {
	allowed := func(symbol string) func(kind int) release.Set {
		canUse := bind[func(int) bool](l, symbol)
		return func(kind int) release.Set { return l.when(canUse(kind)) }
	}
	onFunction := allowed("_ZN4llvm9Attribute14canUseAsFnAttrENS0_8AttrKindE")
	onParameter := allowed("_ZN4llvm9Attribute17canUseAsParamAttrENS0_8AttrKindE")
	onResult := allowed("_ZN4llvm9Attribute15canUseAsRetAttrENS0_8AttrKindE")
	integer := l.integerType(32)
	onInteger := suitedKinds(l, integer)
	onPointer := suitedKinds(l, bind[func(uintptr, int) uintptr](l, "LLVMPointerType")(integer, 0))
	onFloat := suitedKinds(l, bind[func(uintptr) uintptr](l, "LLVMFloatTypeInContext")(l.context()))
	for kind := 1; kind < int(bind[func() uint32](l, "LLVMGetLastEnumAttributeKind")()); kind++ {
		a := attribute.Attribute{
			Name:     l.text("_ZN4llvm9Attribute19getNameFromAttrKindENS0_8AttrKindE", kind),
			Function: onFunction(kind), Parameter: onParameter(kind), Result: onResult(kind),
		}
		if onValue := a.Parameter | a.Result; onValue != 0 {
			a.Integer, a.Pointer, a.Float = onInteger(kind), onPointer(kind), onFloat(kind)
		}
		list = append(list, a)
	}
	return list
}

// suitedKinds says which attributes a value of a type may have.
func suitedKinds(l *library, t uintptr) func(kind int) release.Set {
	const (
		symbol      = "_ZN4llvm14AttributeFuncs16typeIncompatibleEPNS_4TypeE"
		everySafety = 3
	)
	mask := new([32]uint64) // an AttributeMask, which starts with a bit for each kind
	type function = func(mask *[32]uint64, t, a, b uintptr)
	switch {
	case l.has(symbol):
		bind[function](l, symbol)(mask, t, 0, 0)
	case l.has(symbol + "NS0_19AttributeSafetyKindE"):
		bind[function](l, symbol+"NS0_19AttributeSafetyKindE")(mask, t, everySafety, 0)
	default:
		bind[function](l, symbol+"NS_12AttributeSetENS0_19AttributeSafetyKindE")(mask, t, 0, everySafety)
	}
	return func(kind int) release.Set { return l.when(mask[kind/64]>>(kind%64)&1 == 0) }
}

func attributeSets(a *attribute.Attribute) []*release.Set {
	return []*release.Set{&a.Function, &a.Parameter, &a.Result, &a.Integer, &a.Pointer, &a.Float}
}

func attributeFiles(libraries []*library) map[string]string {
	merged := map[string]*attribute.Attribute{}
	for _, l := range libraries {
		for _, a := range surveyAttributes(l) {
			merged[a.Name] = cmp.Or(merged[a.Name], &a)
			for i, set := range attributeSets(merged[a.Name]) {
				*set |= *attributeSets(&a)[i]
			}
		}
	}
	var table strings.Builder
	for _, name := range slices.Sorted(maps.Keys(merged)) {
		table.WriteString(name)
		for _, set := range attributeSets(merged[name]) {
			fmt.Fprintf(&table, "\t%s", cmp.Or(set.String(), "-"))
		}
		table.WriteString("\n")
	}
	return map[string]string{"attributes.txt": table.String()}
}

//go:build linux

package main

import (
	"cmp"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"log"
	"maps"
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/llvm/release"
)

// An intrinsicRow is what one release has of one intrinsic, as the tables write it.
type intrinsicRow struct{ name, target, signature, attributes string }

func surveyIntrinsics(l *library) (rows []intrinsicRow) {
	const last = "llvm.xcore.zext" // LLVM does not say how many there are
	count := int(bind[func(string, int) uint32](l, "LLVMLookupIntrinsicID")(last, len(last)))
	descriptorsOf, attributesOf, kinds := descriptorSource(l), attributeSource(l), descriptorKinds(l.major)
	previous := intrinsicRow{}
	for id := 1; id <= count; id++ {
		row := intrinsicRow{name: strings.TrimPrefix(l.text("_ZN4llvm9Intrinsic11getBaseNameEj", id), "llvm.")}
		if row.name < previous.name || previous.target != "" { // those of no target come first, in order
			row.target, _, _ = strings.Cut(row.name, ".")
		}
		types := speller{l.major, kinds, descriptorsOf(id)}.signature()
		attributes := attributesOf(id, len(types)-1)
		for i := range types {
			words := strings.Fields(attributes[1+i])
			if slices.Contains(words, "immarg") {
				types[i] = "#" + types[i]
			}
			attributes[1+i] = strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "immarg" }), " ")
		}
		row.signature, row.attributes = strings.Join(types, " "), strings.TrimRight(strings.Join(attributes, ";"), ";")
		rows, previous = append(rows, row), row
	}
	return rows
}

// attributeSource gives the function that lists an intrinsic's attributes: its own, its result's, and each parameter's.
// LLVM asks for a function type only to give a range its width, which is left out.
func attributeSource(l *library) func(id, params int) []string {
	symbol := "_ZN4llvm9Intrinsic13getAttributesERNS_11LLVMContextEj"
	if !l.has(symbol) {
		symbol += "PNS_12FunctionTypeE"
	}
	get := bind[func(context uintptr, id int, functionType uintptr) uintptr](l, symbol)
	describe := bind[func(*cxxString, *uintptr, int32, bool)](l, "_ZNK4llvm13AttributeList11getAsStringB5cxx11Ejb")
	context, integers := l.context(), slices.Repeat([]uintptr{l.integerType(64)}, 256)
	functionType := bind[func(uintptr, []uintptr, int, bool) uintptr](l, "LLVMFunctionType")(integers[0], integers, len(integers), false)
	described := map[uintptr][]string{} // LLVM interns the lists
	return func(id, params int) []string {
		list := get(context, id, functionType)
		for index := len(described[list]) - 1; index <= params; index++ {
			text := new(cxxString)
			describe(text, &list, int32(index), false)
			described[list] = append(described[list], strings.ReplaceAll(text.String(), "range(i64 ", "range("))
		}
		return slices.Clone(described[list][:params+2])
	}
}

// A history has the releases in which an intrinsic has each signature, or each list of attributes.
type history map[string]release.Set

// rows puts the newest first.
func (h history) rows() (rows []string) {
	for _, text := range slices.SortedFunc(maps.Keys(h), func(a, b string) int { return cmp.Compare(h[b], h[a]) }) {
		rows = append(rows, h[text].String()+"\t"+text)
	}
	return rows
}

// histories holds each distinct history once. Its key comes from its content, so that regenerating moves few lines.
type histories map[string][]string

func (all histories) add(h history) string {
	rows := h.rows()
	sum := sha256.Sum256([]byte(strings.Join(rows, "\n")))
	key := base32.StdEncoding.EncodeToString(sum[:])[:6]
	if all[key] != nil && !slices.Equal(all[key], rows) {
		log.Fatalf("two histories have the key %s: make the keys longer", key)
	}
	all[key] = rows
	return key
}

func (all histories) String() string {
	var table strings.Builder
	for _, key := range slices.Sorted(maps.Keys(all)) {
		for _, row := range all[key] {
			fmt.Fprintf(&table, "%s\t%s\n", key, row)
		}
	}
	return table.String()
}

func intrinsicFiles(libraries []*library) map[string]string {
	signatures, attributes, targets := map[string]history{}, map[string]history{}, map[string]bool{}
	for _, l := range libraries {
		for _, row := range surveyIntrinsics(l) {
			if signatures[row.name] == nil {
				signatures[row.name], attributes[row.name] = history{}, history{}
			}
			signatures[row.name][row.signature] |= release.Of(l.major)
			attributes[row.name][row.attributes] |= release.Of(l.major)
			targets[row.target] = true
		}
	}
	delete(targets, "")
	var names strings.Builder
	signatureTable, attributeTable := histories{}, histories{}
	for _, name := range slices.Sorted(maps.Keys(signatures)) {
		fmt.Fprintf(&names, "%s\t%s %s\n", name, signatureTable.add(signatures[name]), attributeTable.add(attributes[name]))
	}
	return map[string]string{
		"names.txt": names.String(), "signatures.txt": signatureTable.String(), "attributes.txt": attributeTable.String(),
		"targets.txt": strings.Join(slices.Sorted(maps.Keys(targets)), "\t\n") + "\t\n",
	}
}

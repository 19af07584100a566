package verify

import (
	"sync"

	"github.com/llegal/llegal/internal/llvm/attribute"
	"github.com/llegal/llegal/ir"
)

// attributeTraits say where an attribute may stand, in any version of LLVM.
type attributeTraits uint16

const (
	onFunction attributeTraits = 1 << iota
	onParam
	onResult
	forPointers
	forIntegers
	namesType
	hasRivals
	forNumbers // which checkAttributeType tells apart
	isListed

	// A value has at most one attribute of each of these groups.
	extends
	limitsAccess
	choosesPassing
	exclusiveGroups = extends | limitsAccess | choosesPassing
)

// verifierTraits are what LLVM's parser and verifier know, and its table of attributes does not say.
var verifierTraits = map[string]attributeTraits{
	"align":   onFunction,
	"signext": extends, "zeroext": extends,
	"readnone": limitsAccess, "readonly": limitsAccess, "writeonly": limitsAccess,
	"nofpclass": forNumbers, "range": forNumbers,
	"nest": choosesPassing, "preallocated": choosesPassing | namesType,
	"byref": choosesPassing | namesType, "byval": choosesPassing | namesType,
	"inalloca": choosesPassing | namesType, "sret": choosesPassing | namesType,
}

// rivals are the attributes that one contradicts, apart from those of its group. immarg contradicts nearly all.
var rivals = map[string][]string{
	"inreg":    {"byval", "byref", "inalloca", "preallocated", "nest"},
	"inalloca": {"readonly"},
	"sret":     {"returned"},
	"writable": {"readnone", "readonly"},
	"immarg":   {},
}

// traitsOfAttribute is 0 for a string attribute, a group, a convention or an unknown word.
func traitsOfAttribute(attr ir.Attr) attributeTraits {
	if name := attr.Keyword(); name != "" {
		for _, listed := range attributeTable()[attributeBucket(name)] {
			if listed.name == name {
				return listed.traits
			}
		}
	}
	return 0
}

type listedAttribute struct {
	name   string
	traits attributeTraits
}

// attributeBucket stands in for a map, which would hash each of the million attributes of a large module.
func attributeBucket(name string) byte {
	return byte(len(name))*37 + name[len(name)/2]*11 + name[len(name)-1]
}

// attributeTable has every attribute keyword.
var attributeTable = sync.OnceValue(func() *[256][]listedAttribute {
	table := new([256][]listedAttribute)
	for a := range attribute.All() {
		traits := verifierTraits[a.Name] | isListed
		add := func(trait attributeTraits, holds bool) {
			if holds {
				traits |= trait
			}
		}
		add(hasRivals, rivals[a.Name] != nil)
		add(onFunction, a.Function != 0)
		add(onParam, a.Parameter != 0)
		add(onResult, a.Result != 0)
		// Before LLVM 14, align went on any type. range goes on vectors too.
		add(forPointers, a.Pointer != 0 && a.Integer|a.Float == 0 && a.Name != "align")
		add(forIntegers, a.Integer != 0 && a.Pointer|a.Float == 0 && a.Name != "range")
		bucket := &table[attributeBucket(a.Name)]
		*bucket = append(*bucket, listedAttribute{a.Name, traits})
	}
	return table
})

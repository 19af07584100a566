package verify

import (
	"sync"

	"github.com/llegal/llegal/internal/llvm/attribute"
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

// attributeTable has every attribute keyword.
var attributeTable = sync.OnceValue(func() map[string]attributeTraits {
	table := map[string]attributeTraits{}
	for a := range attribute.All() {
		traits := verifierTraits[a.Name]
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
		table[a.Name] = traits
	}
	return table
})

package verify

import (
	"strings"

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

	// A value has at most one attribute of each of these groups.
	extends
	limitsAccess
	choosesPassing
	exclusiveGroups = extends | limitsAccess | choosesPassing
)

// attributeTable has every attribute keyword. Those that are not named here are for functions only.
var attributeTable = func() map[string]attributeTraits {
	table := map[string]attributeTraits{}
	for _, name := range ir.Words(ir.AttributeWord) {
		table[name] = onFunction
	}
	const onValue = onParam | onResult
	for names, traits := range map[string]attributeTraits{
		"inreg noundef nofpclass range noext": onValue,
		"signext zeroext":                     onValue | forIntegers | extends,
		"align":                               onValue | onFunction,
		"alignstack":                          onValue | onFunction,
		"noalias nonnull dereferenceable dereferenceable_or_null elementtype": onValue | forPointers,
		"immarg returned swiftasync swiftself":                                onParam,
		"allocalign":                                                          onParam | forIntegers,
		"allocptr captures dead_on_return dead_on_unwind initializes nocapture swifterror writable": onParam | forPointers,
		"byref byval inalloca sret": onParam | forPointers | choosesPassing | namesType,
		"nest":                      onParam | forPointers | choosesPassing,
		"preallocated":              onParam | onFunction | forPointers | choosesPassing,
		"readnone readonly":         onParam | onFunction | forPointers | limitsAccess,
		"writeonly":                 onParam | onFunction | limitsAccess,
		"nofree":                    onParam | onFunction,
	} {
		for name := range strings.FieldsSeq(names) {
			table[name] = traits
		}
	}
	return table
}()

package target

import (
	"fmt"
	"regexp"
	"strings"
)

// Extensions is a list of SPIR-V extensions as llc and llvm-spirv take it: "+SPV_A,-SPV_B", "all", "KHR". Later items
// override earlier ones.
type Extensions string

// With appends other lists.
func (e Extensions) With(lists ...Extensions) Extensions {
	for _, list := range lists {
		if e == "" {
			e = list
		} else if list != "" && !strings.HasSuffix(","+string(e), ","+string(list)) {
			e += "," + list
		}
	}
	return e
}

// Has reports whether the list enables the extension.
func (e Extensions) Has(extension string) (on bool) {
	if e == "" {
		return false
	}
	for item := range strings.SplitSeq(string(e), ",") {
		item = strings.TrimSpace(item)
		name := strings.TrimLeft(item, "+-")
		if name == "all" || strings.EqualFold(name, "KHR") && strings.HasPrefix(extension, "SPV_KHR_") || name == extension ||
			name != "" && strings.Replace(name, "SPV_INTEL_", "SPV_ALTERA_", 1) == extension {
			on = item[0] != '-'
		}
	}
	return on
}

// asLLC turns llc's --spirv-ext into a list whose later items win. llc takes "all" first, wherever it stands, and "khr"
// in any case.
func asLLC(list string) (e Extensions) {
	var rest []Extensions
	for _, item := range items(list) {
		switch {
		case item == "all":
			e = "all"
		case strings.EqualFold(item, "KHR"):
			rest = append(rest, "KHR")
		default:
			rest = append(rest, Extensions(item))
		}
	}
	return e.With(rest...)
}

var extensionItem = regexp.MustCompile(`^[+-]?(all|(?i:KHR)|SPV_\w+)$`)

// Validate names the first item that cannot be an extension.
func (e Extensions) Validate() error {
	for item := range strings.SplitSeq(string(e), ",") {
		if e != "" && !extensionItem.MatchString(strings.TrimSpace(item)) {
			return fmt.Errorf("%q is not a SPIR-V extension: expected a name such as +SPV_KHR_bit_instructions, or all, or KHR, with commas between", item)
		}
	}
	return nil
}

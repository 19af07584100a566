package spirv

import (
	"maps"
	"slices"
)

// ListedBuiltins are the builtins that an extension lifts.
func ListedBuiltins() (names []string) {
	for _, family := range builtinFamilies {
		names = append(names, family.prefixes...)
	}
	return names
}

// ListedNumbers are the execution modes and decorations that an extension lifts.
func ListedNumbers() (modes, decorated []uint64) {
	return slices.Sorted(maps.Keys(executionModes.known)), slices.Sorted(maps.Keys(decorations.known))
}

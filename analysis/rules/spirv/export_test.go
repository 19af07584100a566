package spirv

import (
	"maps"
	"slices"
)

// ListedIntrinsics are the keys of the table of unsupported intrinsics.
func ListedIntrinsics() []string { return slices.Sorted(maps.Keys(intrinsicGaps)) }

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

package sorted

import (
	"slices"
	"testing"
)

func TestValues(t *testing.T) {
	const table Table = "a\t1\nab\t2\nab\t3\nab.c\t\nz\t5\n"
	for key, wanted := range map[string][]string{"a": {"1"}, "ab": {"2", "3"}, "ab.c": {""}, "z": {"5"}, "": nil, "aa": nil, "zz": nil, "a\t1": nil} {
		if got := slices.Collect(table.Values(key)); !slices.Equal(got, wanted) {
			t.Errorf("%q has %q, not %q", key, wanted, got)
		}
	}
}

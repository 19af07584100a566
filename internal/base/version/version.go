// Package version knows which build this is.
package version

import (
	"runtime/debug"
	"strings"
)

// stamped is set by the linker in a release.
var stamped string

// String is the release's version, or else what the Go tool recorded.
func String() string {
	if stamped != "" {
		return stamped
	} else if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version[1:]
	}
	return "devel"
}

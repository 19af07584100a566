//go:build unix && !linux

package toolchain

import (
	"fmt"
	"os/exec"
	"strings"
	"syscall"
)

func groupAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// forbidCore does nothing, because only Linux can limit another process. macOS writes no dumps by default.
func forbidCore(int) {}

// memory sums what is resident. It asks ps, because macOS enforces no limit on memory, and has no /proc.
func (g group) memory() (size int64) {
	listing, _ := exec.Command("/bin/ps", "-A", "-o", "pgid=", "-o", "rss=").Output() // the limit on time still holds
	for line := range strings.Lines(string(listing)) {
		var id int
		var kilobytes int64
		_, err := fmt.Sscan(line, &id, &kilobytes)
		if err == nil && id == g.id {
			size += kilobytes << 10
		}
	}
	return size
}

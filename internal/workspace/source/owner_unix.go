//go:build unix

package source

import (
	"io/fs"
	"os"
	"syscall"
)

// keepOwner matters to root, as in a container, who would otherwise take the file over. Others may not be allowed.
func keepOwner(file *os.File, like fs.FileInfo) {
	if stat, ok := like.Sys().(*syscall.Stat_t); ok {
		_ = file.Chown(int(stat.Uid), int(stat.Gid))
	}
}

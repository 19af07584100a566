package toolchain

import (
	"bytes"
	"os"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// groupAttributes also ends the program if llegal is killed.
func groupAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// forbidCore keeps a search that crashes llc a hundred times from leaving as many dumps. It fails if the program has ended.
func forbidCore(pid int) { _ = unix.Prlimit(pid, unix.RLIMIT_CORE, &unix.Rlimit{}, nil) }

// memory sums what is resident. A limit on address space would stop any LLVM that is built with a sanitizer.
func (g group) memory() (size int64) {
	const residentField = 21 // of /proc/PID/stat, counted from 0 after the program's name
	processes, _ := os.ReadDir("/proc")
	for _, process := range processes {
		pid, err := strconv.Atoi(process.Name())
		if err != nil {
			continue
		}
		id, err := syscall.Getpgid(pid)
		if err != nil || id != g.id {
			continue
		}
		stat, _ := os.ReadFile("/proc/" + process.Name() + "/stat") // empty if it has just ended
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		if len(fields) > residentField {
			pages, _ := strconv.ParseInt(fields[residentField], 10, 64)
			size += pages * int64(os.Getpagesize())
		}
	}
	return size
}

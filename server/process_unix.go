//go:build unix

package server

import (
	"errors"
	"syscall"
)

func isAlive(process int) bool {
	return process > 0 && !errors.Is(syscall.Kill(process, 0), syscall.ESRCH)
}

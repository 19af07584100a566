package server

import "syscall"

func isAlive(process int) bool {
	handle, err := syscall.OpenProcess(syscall.SYNCHRONIZE, false, uint32(process))
	if err != nil {
		return false
	}
	defer func() { _ = syscall.CloseHandle(handle) }()
	state, _ := syscall.WaitForSingleObject(handle, 0)
	return state == syscall.WAIT_TIMEOUT
}

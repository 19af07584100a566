package toolchain

import (
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A group is a program with its children: here, a job object, which also ends them if llegal is killed.
type group struct{ job windows.Handle }

func startGroup(command *exec.Cmd) (group, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return group{}, err
	}
	g := group{job}
	err = g.start(command)
	if err != nil {
		g.release()
	}
	return g, err
}

func (g group) start(command *exec.Cmd) error {
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err := windows.SetInformationJobObject(g.job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		return err
	}
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
	err = command.Start()
	if err != nil {
		return err
	}
	// Joining fails for a program that has ended already, which needs no group.
	_ = command.Process.WithHandle(func(process uintptr) { _ = windows.AssignProcessToJobObject(g.job, windows.Handle(process)) })
	return nil
}

func (g group) kill() { _ = windows.TerminateJobObject(g.job, 1) }

func (g group) release() { _ = windows.CloseHandle(g.job) }

// memory is the most that has been committed.
func (g group) memory() int64 {
	var usage windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	_ = windows.QueryInformationJobObject(g.job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&usage)), uint32(unsafe.Sizeof(usage)), nil)
	return int64(usage.PeakJobMemoryUsed)
}

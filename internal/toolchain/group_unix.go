//go:build unix

package toolchain

import (
	"os/exec"
	"syscall"
)

// A group is a program with its children: here, a process group.
type group struct{ id int }

func startGroup(command *exec.Cmd) (group, error) {
	command.SysProcAttr = groupAttributes()
	err := command.Start()
	if err != nil {
		return group{}, err
	}
	forbidCore(command.Process.Pid)
	return group{command.Process.Pid}, nil
}

// kill fails only when nothing is left to end.
func (g group) kill() { _ = syscall.Kill(-g.id, syscall.SIGKILL) }

func (group) release() {}

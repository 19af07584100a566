package toolchain

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"time"
)

// Limits cap one run. A field that is zero takes its value from [DefaultLimits].
type Limits struct {
	Time time.Duration
	// Memory counts the bytes of the program and its children together, and Output those of standard output.
	Memory, Output int64
}

// DefaultLimits suit a compiler on one module.
var DefaultLimits = Limits{Time: time.Minute, Memory: 4 << 30, Output: 512 << 20}

const (
	// maxStderr is how much of standard error is kept. The rest is dropped, and the program goes on.
	maxStderr      = 1 << 20
	memoryInterval = 100 * time.Millisecond
)

// A Command is one run of a program. No shell reads it.
type Command struct {
	// Path is from [Tools.Find].
	Path string
	Args []string
	// Dir is the folder to run in, and Env adds "NAME=value" entries to llegal's own environment.
	Dir    string
	Env    []string
	Stdin  []byte
	Limits Limits
}

var plainWord = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

// String spells the command for a person to paste into a shell. A program that PATH leads to goes by its name.
func (c Command) String() string {
	words := append([]string{c.Path}, c.Args...)
	onPath, _ := lookUp(filepath.Base(c.Path))
	if onPath == c.Path {
		words[0] = filepath.Base(c.Path)
	}
	for i, word := range words {
		words[i] = quote(word)
	}
	return strings.Join(words, " ")
}

func quote(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// Output is what a program left.
type Output struct {
	Stdout, Stderr []byte
	// Status is the exit status, or -1 after a signal. Ending says it in words, as in "signal: aborted".
	Status int
	Ending string
}

// A LimitError says that a program was stopped.
type LimitError struct {
	Program string
	// Excess is what it did, as in "ran for more than 1m0s".
	Excess string
	// OfTime is true if it was the time that ran out.
	OfTime bool
}

func (e *LimitError) Error() string { return e.Program + " " + e.Excess + ", and was stopped" }

// Run runs a command to its end. A program that fails is no error: see [Output.Status]. The error is the context's, a
// [*LimitError], or why the program could not start. When Run returns, the program's children are ended too.
func Run(ctx context.Context, c Command) (Output, error) {
	limits := Limits{
		Time:   cmp.Or(c.Limits.Time, DefaultLimits.Time),
		Memory: cmp.Or(c.Limits.Memory, DefaultLimits.Memory),
		Output: cmp.Or(c.Limits.Output, DefaultLimits.Output),
	}
	name := filepath.Base(c.Path)
	if ctx.Err() != nil {
		return Output{}, ctx.Err()
	}
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	stdout := cappedBuffer{room: limits.Output, full: func() { stop(&LimitError{Program: name, Excess: "wrote more than " + megabytes(limits.Output)}) }}
	stderr := cappedBuffer{room: maxStderr, full: func() {}}
	command := exec.Command(c.Path, c.Args...)
	command.Dir, command.Stdin, command.Stdout, command.Stderr = c.Dir, bytes.NewReader(c.Stdin), &stdout, &stderr
	// Naming the frames of a crash takes LLVM seconds.
	command.Env = append(append(os.Environ(), "LLVM_DISABLE_SYMBOLIZATION=1", "LLVM_DISABLE_CRASH_REPORT=1"), c.Env...)
	command.WaitDelay = time.Second // for a child that outlives the program and holds its pipes

	runtime.LockOSThread() // Linux ends the program with the thread that started it
	defer runtime.UnlockOSThread()
	g, err := startGroup(command)
	if err != nil {
		return Output{}, fmt.Errorf("cannot start %s: %w", name, err)
	}
	defer g.release()
	ended := make(chan error, 1)
	go func() { ended <- command.Wait() }()
	deadline, ticks := time.After(limits.Time), time.Tick(memoryInterval)
	for stopped := running.Done(); ; {
		select {
		case <-deadline:
			stop(&LimitError{Program: name, Excess: "ran for more than " + limits.Time.String(), OfTime: true})
		case <-ticks:
			if g.memory() > limits.Memory {
				stop(&LimitError{Program: name, Excess: "took more than " + megabytes(limits.Memory) + " of memory"})
			}
		case <-stopped:
			g.kill()
			stopped = nil
		case err := <-ended:
			g.kill()
			state := command.ProcessState
			if state == nil {
				return Output{}, fmt.Errorf("cannot wait for %s: %w", name, err)
			}
			return Output{stdout.bytes, stderr.bytes, state.ExitCode(), state.String()}, cmp.Or(ctx.Err(), context.Cause(running))
		}
	}
}

func megabytes(size int64) string { return fmt.Sprintf("%d MB", size>>20) }

// A cappedBuffer drops what it has no room for.
type cappedBuffer struct {
	bytes []byte
	room  int64
	full  func()
}

func (b *cappedBuffer) Write(p []byte) (int, error) {
	kept := min(int64(len(p)), b.room)
	b.bytes, b.room = append(b.bytes, p[:kept]...), b.room-kept
	if kept < int64(len(p)) {
		b.full()
	}
	return len(p), nil
}

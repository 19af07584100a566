// Package toolchain finds and runs the user's own programs. Nothing else in llegal starts a process.
//
// A program comes from [Tools], which the user gave as flags or settings, or from PATH. Nothing that a file or its
// repository says may reach [Tools], or the Path of a [Command].
package toolchain

import (
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/llegal/llegal/internal/llvm/release"
)

// The programs.
const (
	LLC          = "llc"
	SPIRVVal     = "spirv-val"
	Translator   = "llvm-spirv"
	Assembler    = "llvm-as"
	Disassembler = "llvm-dis"
	DXV          = "dxv"
	DXC          = "dxc"
	Lit          = "lit"
)

// Names lists the programs whose path can be given.
var Names = []string{LLC, SPIRVVal, Translator, Assembler, Disassembler, DXV, DXC, Lit}

// numbered lists the programs that Debian installs as NAME-RELEASE.
var numbered = []string{LLC, Translator, Assembler, Disassembler, Lit}

// newestSought reaches past the releases that the tables know, whose programs serve as well.
const newestSought = release.Newest + 4

// Tools maps a program's name to its path, or to another name to look for on PATH. It may be nil.
type Tools map[string]string

// Validate names the first key that is not one of [Names].
func (t Tools) Validate() error {
	for name := range t {
		if !slices.Contains(Names, name) {
			return fmt.Errorf("there is no tool %q: expected one of %s", name, strings.Join(Names, ", "))
		}
	}
	return nil
}

// A MissingError says that a program was not found.
type MissingError struct {
	Name string
	// Given is the path that the user gave, and Err is what is wrong with it. Both are zero if PATH was searched.
	Given string
	Err   error
}

func (e *MissingError) Error() string {
	if e.Given != "" {
		return fmt.Sprintf("%s cannot be run from %s: %v", e.Name, e.Given, e.Err)
	}
	return e.Name + " is not on PATH"
}

// Find gives the absolute path of a program. If t has none, it looks on PATH for NAME-N with each of the releases, then
// for NAME, and then for the newest NAME-N. The error is a [*MissingError].
func (t Tools) Find(name string, releases ...int) (string, error) {
	if given := t[name]; given != "" {
		path, err := lookUp(given)
		if err != nil {
			return "", &MissingError{Name: name, Given: given, Err: err}
		}
		return path, nil
	}
	for _, spelling := range spellings(name, releases) {
		path, err := lookUp(spelling)
		if err == nil {
			return path, nil
		}
	}
	return "", &MissingError{Name: name}
}

func spellings(name string, releases []int) (list []string) {
	if !slices.Contains(numbered, name) {
		return []string{name}
	}
	for _, major := range releases {
		list = append(list, name+"-"+strconv.Itoa(major))
	}
	list = append(list, name)
	for major := newestSought; major >= release.Oldest; major-- {
		list = append(list, name+"-"+strconv.Itoa(major))
	}
	return list
}

// lookUp relies on exec.LookPath to refuse what PATH finds by way of the current folder.
func lookUp(file string) (string, error) {
	path, err := exec.LookPath(file)
	if err != nil {
		return "", cmp.Or(errors.Unwrap(errors.Unwrap(err)), errors.Unwrap(err), err)
	}
	if slices.Contains([]string{".bat", ".cmd"}, strings.ToLower(filepath.Ext(path))) {
		return "", errors.New("it is a batch file, whose arguments a shell would read")
	}
	return filepath.Abs(path)
}

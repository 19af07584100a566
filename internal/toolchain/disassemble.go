package toolchain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/ir"
)

// A Binary is a form of IR that only another program can turn into text. It is spelt for use in a sentence.
type Binary string

// The binary forms.
const (
	Bitcode   Binary = "LLVM bitcode"
	Container Binary = "a DXIL container"
)

// BinaryOf recognizes a file by its first four bytes. It is "" for anything else.
func BinaryOf(content string) Binary {
	switch content[:min(4, len(content))] {
	case "BC\xc0\xde", "\xde\xc0\x17\x0b": // bare, and in the wrapper of Apple's targets
		return Bitcode
	case "DXBC":
		return Container
	}
	return ""
}

// Disassemble turns bitcode or a DXIL container into text, and names the program that did. It prefers the llvm-dis of
// the releases, as [Tools.Find] does, and with none the newest, which reads what the others do.
func (t Tools) Disassemble(ctx context.Context, content string, releases ...int) (text, tool string, err error) {
	form, read := BinaryOf(content), readBitcode
	switch form {
	case Bitcode:
		tool = Disassembler
	case Container:
		tool, read = DXC, readContainer
	default:
		return "", "", errors.New("it is neither LLVM bitcode nor a DXIL container")
	}
	if len(releases) == 0 && form == Bitcode {
		releases = t.newerThanPlain(ctx, tool)
	}
	path, err := t.Find(tool, releases...)
	if err != nil {
		return "", "", fmt.Errorf("it is %s, and %w", form, err)
	}
	tool = filepath.Base(path)
	output, err := read(ctx, Command{Path: path, Limits: Limits{Output: ir.MaxTextSize}}, []byte(content))
	if err != nil {
		return "", "", err
	}
	if output.Status != 0 {
		said := cmp.Or(strings.TrimSpace(string(output.Stderr)), strings.TrimSpace(string(output.Stdout)), output.Ending)
		said, _, _ = strings.Cut(said, "\n")
		return "", "", fmt.Errorf("it is %s, which %s refuses: %s", form, tool, printable.Short(strings.TrimSpace(said), 400))
	}
	return string(output.Stdout), tool, nil
}

func readBitcode(ctx context.Context, c Command, content []byte) (Output, error) {
	c.Args, c.Stdin = []string{"-o", "-", "-"}, content
	return Run(ctx, c)
}

func readContainer(ctx context.Context, c Command, content []byte) (Output, error) {
	c.Args = []string{"-dumpbin", "module.dxil"}
	return RunOnFile(ctx, c, "module.dxil", content)
}

// RunOnFile is [Run] for a program that reads no standard input. It runs in a temporary folder that holds one file.
func RunOnFile(ctx context.Context, c Command, name string, content []byte) (Output, error) {
	folder, err := os.MkdirTemp("", "llegal-")
	if err != nil {
		return Output{}, err
	}
	defer func() { _ = os.RemoveAll(folder) }() // the system clears what is left
	err = os.WriteFile(filepath.Join(folder, name), content, 0o600)
	if err != nil {
		return Output{}, err
	}
	c.Dir = folder
	return Run(ctx, c)
}

// Command bench measures a built llegal from outside, on modules that it generates, and compares with opt when that
// is installed. Run it through "make bench". It prints tables, and judges nothing: time depends on the machine.
//
//	bench [-modules DIR] PROGRAM [SECTION...]
package main

import (
	"bufio"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A bench is one run, with a scratch folder for its modules.
type bench struct {
	program, opt, dir string
}

// The sections that hold a module in this process come last: a child's peak memory starts at its parent's.
var sections = []struct {
	name string
	run  func(*bench)
}{
	{"cold", (*bench).cold}, {"growth", (*bench).growth}, {"dump", (*bench).dump}, {"small", (*bench).small}, {"hostile", (*bench).hostile},
	{"keystroke", (*bench).keystroke}, {"dump-keystroke", (*bench).dumpKeystroke}, {"requests", (*bench).requests}, {"memory", (*bench).memory},
}

var modules = flag.String("modules", "", "a `folder` whose debug.ll, code.ll and so on stand in for the generated modules of full size")

func main() {
	log.SetFlags(0)
	if flag.Parse(); flag.NArg() == 0 {
		log.Fatal("usage: bench [-modules DIR] PROGRAM [SECTION...]")
	}
	b := &bench{program: must(filepath.Abs(flag.Arg(0))), dir: must(os.MkdirTemp("", "llegal-bench"))}
	defer func() { _ = os.RemoveAll(b.dir) }() // only scratch
	for _, name := range []string{"opt", "opt-22"} {
		if path, err := exec.LookPath(name); err == nil {
			b.opt = path
		}
	}
	if b.opt == "" {
		fmt.Println("opt is not on PATH, so nothing is compared with it.")
	}
	for _, section := range sections {
		if flag.NArg() == 1 || slices.Contains(flag.Args()[1:], section.name) {
			fmt.Printf("\n## %s\n\n", section.name)
			section.run(b)
		}
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func header(cells ...any) {
	row(cells...)
	fmt.Println(strings.Repeat("|---", len(cells)) + "|")
}

func row(cells ...any) {
	for _, cell := range cells {
		fmt.Print("| ", cell, " ")
	}
	fmt.Println("|")
}

// module is the path of a generator's module at a multiple of its full size, or of the file that stands in for it.
func (b *bench) module(g generator, scale float64) string {
	if *modules != "" && scale == 1 {
		return filepath.Join(*modules, g.name+".ll")
	}
	return b.generated(g, scale)
}

// generated writes the module once.
func (b *bench) generated(g generator, scale float64) string {
	path := filepath.Join(b.dir, fmt.Sprintf("%s-%g.ll", g.name, scale))
	if _, err := os.Stat(path); err != nil {
		file := must(os.Create(path))
		w := bufio.NewWriter(file)
		g.write(w, max(1, int(float64(g.count)*scale)))
		check(w.Flush())
		check(file.Close())
	}
	return path
}

// Constructs writes constructs.txt, by trying every probe on every LLVM release.
//
//	constructs HOME [PATTERN]
//
// HOME has a folder, named by its number, for each release that Debian's packages do not supply. With a regular
// expression, only the probes that it matches and those that the table lacks are tried, which takes seconds and not
// minutes. It runs in the repository's root.
package main

import (
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/llegal/llegal/internal/llvm/construct"
	"github.com/llegal/llegal/internal/llvm/generate/probe"
	"github.com/llegal/llegal/internal/llvm/release"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 && len(os.Args) != 3 {
		log.Fatal("usage: constructs HOME [PATTERN]")
	}
	if err := generate(os.Args[1], strings.Join(os.Args[2:], "")); err != nil {
		log.Fatal(err)
	}
}

func generate(home, pattern string) error {
	again, err := regexp.Compile(pattern)
	if err != nil {
		return err
	}
	words := slices.Sorted(maps.Keys(construct.Table()))
	if pattern == "" {
		words, err = enumerators(home)
	}
	if err != nil {
		return err
	}
	sets := map[string]release.Set{}
	var probes []probe.Probe
	for _, p := range probe.All(words) {
		known, listed := construct.Table()[p.Name]
		if !listed || again.MatchString(p.Name) {
			probes, known = append(probes, p), 0
		}
		sets[p.Name] = known
	}
	for major := release.Oldest; major <= release.Newest; major++ {
		prefix, reader := find(home, major)
		if reader == nil {
			return fmt.Errorf("LLVM %d has no llvm-as or clang in /usr/lib/llvm-%[1]d or %s", major, prefix)
		}
		verdicts, err := reader.Try(probes)
		if err != nil {
			return err
		}
		for i, reads := range verdicts {
			if reads {
				sets[probes[i].Name] |= release.Of(major)
			}
		}
	}
	return os.WriteFile("internal/llvm/construct/constructs.txt", []byte(table(sets)), 0o644)
}

// enumerators finds candidates among the strings of each release's library. Those that no release reads are dropped later.
func enumerators(home string) ([]string, error) {
	candidate, words := regexp.MustCompile(`D(W_[A-Z]+_|I(SP)?Flag)\w+`), map[string]bool{}
	for major := release.Oldest; major <= release.Newest; major++ {
		prefix, _ := find(home, major)
		library, err := os.ReadFile(filepath.Join(prefix, "lib", fmt.Sprintf("libLLVM-%d.so", major)))
		if err != nil {
			return nil, err
		}
		for _, word := range candidate.FindAll(library, -1) {
			words[string(word)] = true
		}
	}
	return slices.Sorted(maps.Keys(words)), nil
}

func find(home string, major int) (prefix string, reader probe.Reader) {
	for _, prefix = range []string{fmt.Sprint("/usr/lib/llvm-", major), filepath.Join(home, strconv.Itoa(major))} {
		if path := filepath.Join(prefix, "bin", "llvm-as"); exists(path) {
			return prefix, probe.Assembler(path)
		}
		if path := filepath.Join(prefix, "bin", "clang"); exists(path) {
			return prefix, probe.Clang(path)
		}
	}
	return prefix, nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func table(sets map[string]release.Set) string {
	var rows []string
	for name, readers := range sets {
		switch {
		case readers != 0:
			rows = append(rows, name+"\t"+readers.String()+"\n")
		case construct.EnumeratorPrefix(name) == "":
			rows = append(rows, name+"\tnone\n")
		}
	}
	slices.Sort(rows)
	return "Written by \"make llvm-data\": each construct, and the releases that read it.\n" + strings.Join(rows, "")
}

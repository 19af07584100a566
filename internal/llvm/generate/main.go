//go:build linux

// Generate writes the tables under internal/llvm by asking each LLVM release. "make llvm-data" installs those and runs it.
//
//	generate HOME [TABLE...]
//
// HOME has a folder for each release that Debian's packages do not supply. It runs in the repository's root.
package main

import (
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/llegal/llegal/internal/llvm/release"
)

var tables = map[string]func([]*library) string{
	"datalayout/layouts.txt": layoutTable,
}

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: generate HOME [TABLE...]")
	}
	home, chosen := os.Args[1], os.Args[2:]
	var libraries []*library
	// The newest goes first, because the C++ library that it brings serves the older ones too.
	for major := release.Newest; major >= release.Oldest; major-- {
		l, err := openLibrary(major, home)
		if err != nil {
			log.Fatal(err)
		}
		libraries = append(libraries, l)
	}
	for path, write := range tables {
		if len(chosen) > 0 && !slices.Contains(chosen, filepath.Dir(path)) {
			continue
		}
		if err := os.WriteFile(filepath.Join("internal/llvm", path), []byte(write(libraries)), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

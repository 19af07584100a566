//go:build linux

// Generate writes the tables under internal/llvm by asking each LLVM release. "make llvm-data" installs those and runs it.
//
//	generate HOME [PACKAGE...]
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

// packages has the function that makes each package's files.
var packages = map[string]func([]*library) map[string]string{
	"attribute":  attributeFiles,
	"datalayout": layoutFiles,
	"intrinsic":  intrinsicFiles,
}

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: generate HOME [PACKAGE...]")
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
	for name, files := range packages {
		if len(chosen) > 0 && !slices.Contains(chosen, name) {
			continue
		}
		for file, text := range files(libraries) {
			err := os.WriteFile(filepath.Join("internal/llvm", name, file), []byte(text), 0o644)
			if err != nil {
				log.Fatal(err)
			}
		}
	}
}

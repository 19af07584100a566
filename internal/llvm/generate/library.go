//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"unsafe"

	"github.com/ebitengine/purego"

	"github.com/llegal/llegal/internal/llvm/release"
)

// A library is one release's libLLVM, loaded into this process.
type library struct {
	major  int
	prefix string
	handle uintptr
}

// openLibrary finds a release where Debian puts it, or else in home, under its number.
func openLibrary(major int, home string) (*library, error) {
	prefixes := []string{fmt.Sprint("/usr/lib/llvm-", major), filepath.Join(home, strconv.Itoa(major))}
	for _, prefix := range prefixes {
		path := filepath.Join(prefix, "lib", fmt.Sprintf("libLLVM-%d.so", major))
		if _, err := os.Stat(path); err != nil {
			continue
		}
		handle, err := purego.Dlopen(path, purego.RTLD_LAZY|purego.RTLD_LOCAL)
		return &library{major, prefix, handle}, err
	}
	return nil, fmt.Errorf("LLVM %d is in neither %s nor %s", major, prefixes[0], prefixes[1])
}

func (l *library) has(symbol string) bool {
	_, err := purego.Dlsym(l.handle, symbol)
	return err == nil
}

// bind gives a function of the library. One that returns a C++ object takes its address first.
func bind[F any](l *library, symbol string) (function F) {
	purego.RegisterLibFunc(&function, l.handle, symbol)
	return function
}

// text calls a function that takes a number and returns a StringRef.
func (l *library) text(symbol string, argument int) string {
	type stringRef struct {
		data   *byte
		length uintptr
	}
	ref := bind[func(int) stringRef](l, symbol)(argument)
	return string(unsafe.Slice(ref.data, ref.length))
}

func (l *library) context() uintptr { return bind[func() uintptr](l, "LLVMGetGlobalContext")() }

func (l *library) integerType(bits int) uintptr {
	return bind[func(uintptr, int) uintptr](l, "LLVMIntTypeInContext")(l.context(), bits)
}

// when is the set of this release if something holds in it, and else empty.
func (l *library) when(holds bool) release.Set {
	if holds {
		return release.Of(l.major)
	}
	return 0
}

// A cxxString is libstdc++'s std::string.
type cxxString struct {
	data   *byte
	length uintptr
	_      [16]byte
}

func (s *cxxString) String() string { return string(unsafe.Slice(s.data, s.length)) }

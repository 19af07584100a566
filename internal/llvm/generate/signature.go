//go:build linux

package main

import (
	"fmt"
	"strings"
	"unsafe"
)

// A descriptor is an Intrinsic::IITDescriptor. A list of them spells a signature, each type before its parts.
type descriptor struct {
	kind, value uint32
	scalable    bool
}

// descriptorKinds names the values of IITDescriptorKind. Up to LLVM 22 they are in Intrinsics.h. Those of 23 were
// told from the intrinsics that it shares with 22, and differing signatures in the table would show a mistake.
func descriptorKinds(major int) []string {
	const first = "void ... mmx token metadata half bfloat float double fp128 integer vector pointer struct "
	switch {
	case major <= 16:
		return strings.Fields(first + "argument wide narrow half-lanes lanes p0 p0 pointers element split2 split4 bits x86_amx ppc_fp128 any-pointer")
	case major <= 20:
		return strings.Fields(first + "argument wide narrow half-lanes lanes pointers element split2 split4 bits x86_amx ppc_fp128 @aarch64.svcount")
	case major <= 22:
		return strings.Fields(first + "argument wide narrow part lanes pointers element split2 split4 bits x86_amx ppc_fp128 @aarch64.svcount")
	}
	return strings.Fields(first + "x86_amx ppc_fp128 @aarch64.svcount @wasm.externref @wasm.funcref overload match wide narrow part lanes element split2 split4 bits pointers")
}

// descriptorSource gives the function that reads an intrinsic's descriptors.
func descriptorSource(l *library) func(id int) []descriptor {
	const symbol = "_ZN4llvm9Intrinsic28getIntrinsicInfoTableEntriesEjRNS_15SmallVectorImplINS0_13IITDescriptorEEE"
	type smallVector struct {
		data           unsafe.Pointer
		size, capacity uint32
		room           [1024]descriptor
	}
	vector := new(smallVector)
	read := bind[func(int, *smallVector)](l, symbol)
	if l.major >= 23 { // it also returns a tuple
		readWithResult := bind[func(*[8]uintptr, int, *smallVector)](l, symbol)
		read = func(id int, into *smallVector) { readWithResult(new([8]uintptr), id, into) }
	}
	return func(id int) []descriptor {
		vector.data, vector.size, vector.capacity = unsafe.Pointer(&vector.room), 0, uint32(len(vector.room))
		read(id, vector)
		return vector.room[:vector.size]
	}
}

// A speller writes descriptors in the notation that package intrinsic reads.
type speller struct {
	major int
	kinds []string
	rest  []descriptor
}

// signature is the result and then the parameters.
func (s speller) signature() (types []string) {
	for len(s.rest) > 0 {
		types = append(types, s.next())
	}
	return types
}

func (s *speller) next() string {
	d := s.rest[0]
	s.rest = s.rest[1:]
	high, low, overload := d.value>>16, d.value&0xffff, d.value>>3
	if s.major >= 23 {
		overload = d.value & 0xff
	}
	switch kind := s.kinds[d.kind]; kind {
	case "mmx":
		if s.major >= 20 {
			return "v1 i64"
		}
		return "x86_mmx"
	case "integer":
		return fmt.Sprint("i", d.value)
	case "vector":
		if d.scalable {
			return fmt.Sprint("nxv", d.value, " ", s.next())
		}
		return fmt.Sprint("v", d.value, " ", s.next())
	case "pointer":
		if s.major <= 16 {
			s.next() // the pointee
		}
		return fmt.Sprint("p", d.value)
	case "struct":
		words := []string{fmt.Sprint("struct", d.value)}
		for range d.value {
			words = append(words, s.next())
		}
		return strings.Join(words, " ")
	case "argument":
		return fmt.Sprint([...]string{"any", "int", "float", "vector-any", "scalar-ptr", 7: "same"}[d.value&7], ":", overload)
	case "overload":
		return fmt.Sprint([...]string{"", "vector-", "scalar-"}[d.value>>12], [...]string{"any", "int", "float", "ptr"}[d.value>>8&15], ":", overload)
	case "match":
		return fmt.Sprint("same:", overload)
	case "wide", "narrow", "element", "split2", "split4", "bits":
		return fmt.Sprint(kind, ":", overload)
	case "half-lanes":
		return fmt.Sprint("part2:", overload)
	case "part":
		return fmt.Sprint("part", high, ":", low)
	case "lanes":
		return fmt.Sprint("lanes:", overload, " ", s.next())
	case "any-pointer":
		return fmt.Sprint("scalar-ptr:", high)
	case "pointers":
		if s.major >= 23 {
			high, low = low, high
		}
		return fmt.Sprint("pointers", low, ":", high)
	default:
		return kind
	}
}

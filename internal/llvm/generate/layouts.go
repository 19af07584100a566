//go:build linux

package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ebitengine/purego"

	"github.com/llegal/llegal/internal/llvm/datalayout"
	"github.com/llegal/llegal/internal/llvm/release"
)

// architectures lists the spellings to ask about. mipsn32 is left out: its layout depends on whether anything follows it.
func architectures() []string {
	list := strings.Fields(`aarch64 aarch64_32 aarch64_be aarch64_lfi amd64 amdgcn amdgpu amdil amdil64 arc arm64 arm64_32 arm64e arm64ec avr
		bpf bpf_be bpf_le bpfeb bpfel csky dxil hexagon hsail hsail64 i386 i486 i586 i686 i786 i886 i986 kalimba lanai loongarch32
		loongarch64 m68k mips mips64 mips64eb mips64el mips64r6 mips64r6el mipsallegrex mipsallegrexel mipseb mipsel mipsisa32r6
		mipsisa32r6el mipsisa64r6 mipsisa64r6el mipsr6 mipsr6el msp430 nvptx nvptx64 powerpc
		powerpc64 powerpc64le powerpcle powerpcspe ppc ppc32 ppc32le ppc64 ppc64le ppcle ppu r600 renderscript32 renderscript64
		riscv32 riscv32be riscv64 riscv64be s390x shave sparc sparc64 sparcel sparcv9 spir spir64 spirv spirv32 spirv64 systemz tce
		tcele tcele64 ve wasm32 wasm64 x86_64 x86_64h xcore xscale xscaleeb xtensa`)
	for minor := range 10 {
		list = append(list, fmt.Sprint("dxilv1.", minor))
	}
	for minor := range 7 {
		list = append(list, fmt.Sprint("spirv1.", minor), fmt.Sprint("spirv32v1.", minor), fmt.Sprint("spirv64v1.", minor))
	}
	const armVersions = `v4t v5 v5te v6 v6k v6m v6t2 v7 v7a v7em v7k v7l v7m v7r v7s v7ve v8 v8a v8r v8m.base v8m.main v8.1m.main
		v8.1a v8.2a v8.3a v8.4a v8.5a v8.6a v8.7a v8.8a v8.9a v9 v9a v9.1a v9.2a v9.3a v9.4a v9.5a v9.6a v9.7a`
	for _, arm := range []string{"arm", "armeb", "thumb", "thumbeb"} {
		list = append(list, arm)
		for version := range strings.FieldsSeq(armVersions) {
			list = append(list, arm+version)
		}
	}
	return list
}

// layoutSource gives the function that asks a release for a triple's layout, which is "" if it has none.
func layoutSource(l *library) func(triple string) string {
	normalize := bind[func(string) string](l, "LLVMNormalizeTargetTriple")
	ask := layoutOfTriple
	if !l.has(computeDataLayout) {
		ask = layoutOfMachine
	}
	layoutOf := ask(l)
	return func(triple string) string { return essentials(layoutOf(normalize(triple))) }
}

const computeDataLayout = "_ZNK4llvm6Triple17computeDataLayoutB5cxx11ENS_9StringRefE"

// layoutOfTriple needs no back end. opt does the same, from LLVM 22 on.
func layoutOfTriple(l *library) func(string) string {
	type tripleObject struct {
		_    cxxString // its text
		arch int32
		_    [64]byte
	}
	type twine struct {
		left                *byte
		_                   [3]uintptr
		leftKind, rightKind byte
	}
	const emptyKind, cStringKind = 1, 3
	construct := bind[func(*tripleObject, *twine)](l, "_ZN4llvm6TripleC1ERKNS_5TwineE")
	compute := bind[func(*cxxString, *tripleObject, uintptr, uintptr)](l, computeDataLayout)
	return func(text string) string {
		triple, layout := new(tripleObject), new(cxxString)
		construct(triple, &twine{left: &append([]byte(text), 0)[0], leftKind: cStringKind, rightKind: emptyKind})
		if triple.arch == 0 {
			return ""
		}
		compute(layout, triple, 0, 0)
		return layout.String()
	}
}

// layoutOfMachine asks a back end, as llc does.
func layoutOfMachine(l *library) func(string) string {
	for backEnd := range strings.FieldsSeq(`AArch64 AMDGPU ARC ARM AVR BPF CSKY DirectX Hexagon Lanai LoongArch M68k MSP430 Mips NVPTX
		PowerPC RISCV SPIRV Sparc SystemZ VE WebAssembly X86 XCore Xtensa`) {
		for _, part := range []string{"TargetInfo", "Target", "TargetMC"} {
			if symbol := "LLVMInitialize" + backEnd + part; l.has(symbol) {
				bind[func()](l, symbol)()
			}
		}
	}
	findTarget := bind[func(triple string, target, message *uintptr) bool](l, "LLVMGetTargetFromTriple")
	create := bind[func(target uintptr, triple, cpu, features string, level, relocation, codeModel int) uintptr](l, "LLVMCreateTargetMachine")
	dispose := bind[func(uintptr)](l, "LLVMDisposeTargetMachine")
	layoutOf := bind[func(uintptr) uintptr](l, "LLVMCreateTargetDataLayout")
	describe := bind[func(uintptr) string](l, "LLVMCopyStringRepOfTargetData")
	// A back end ends the process on a triple that it refuses, unless the handler of that error never returns.
	answers := make(chan string)
	bind[func(uintptr)](l, "LLVMInstallFatalErrorHandler")(purego.NewCallback(func(uintptr) {
		answers <- ""
		select {}
	}))
	return func(triple string) string {
		var target uintptr
		if failed := findTarget(triple, &target, nil); failed {
			return ""
		}
		go func() {
			machine := create(target, triple, "", "", 0, 0, 0)
			layout := describe(layoutOf(machine))
			dispose(machine)
			answers <- layout
		}()
		return <-answers
	}
}

// essentials drops the mangling, the native integers, and the alignments of the stack and of functions.
func essentials(layout string) string {
	return strings.Join(slices.DeleteFunc(strings.Split(layout, "-"), func(spec string) bool {
		return spec == "" || strings.ContainsRune("mnSF", rune(spec[0])) && !strings.HasPrefix(spec, "ni:")
	}), "-")
}

// A layoutRow is the layout of the triples that have the words which are not empty.
type layoutRow struct{ vendor, system, environment, layout string }

func (r layoutRow) triple(arch string) string {
	return strings.TrimSuffix(strings.Join([]string{arch, cmp.Or(r.vendor, "unknown"), cmp.Or(r.system, "unknown"), r.environment}, "-"), "-")
}

func (r layoutRow) covers(other layoutRow) bool {
	fits := func(word, others string) bool { return word == "" || word == others }
	return fits(r.vendor, other.vendor) && fits(r.system, other.system) && fits(r.environment, other.environment)
}

// surveyLayouts tries each word alone, and then the pairs in which one made a difference. It keeps a row wherever
// those before it predict another layout.
func surveyLayouts(layoutOf func(string) string, arch string) (rows []layoutRow) {
	differs := func(row layoutRow) bool {
		predicted := ""
		for _, earlier := range rows {
			if earlier.covers(row) {
				predicted = earlier.layout
			}
		}
		row.layout = layoutOf(row.triple(arch))
		if row.layout == predicted || row.layout == "" {
			return false
		}
		rows = append(rows, row)
		return true
	}
	if !differs(layoutRow{}) {
		return nil
	}
	matters := map[string]bool{}
	for _, vendor := range datalayout.Vendors {
		matters[vendor] = differs(layoutRow{vendor: vendor})
	}
	for _, system := range datalayout.Systems {
		matters[system] = differs(layoutRow{system: system})
	}
	for _, environment := range datalayout.Environments {
		matters[environment] = differs(layoutRow{environment: environment})
	}
	for _, system := range datalayout.Systems {
		for _, vendor := range datalayout.Vendors {
			if matters[system] || matters[vendor] || vendor == "amd" && system == "amdhsa" { // its SPIR-V needs both
				differs(layoutRow{vendor: vendor, system: system})
			}
		}
		for _, environment := range datalayout.Environments {
			if matters[system] || matters[environment] {
				differs(layoutRow{system: system, environment: environment})
			}
		}
	}
	return rows
}

// layoutFiles writes each list of rows once for the architectures that have it in the same releases.
func layoutFiles(libraries []*library) map[string]string {
	type use struct{ rows, arch string }
	releases := map[use]release.Set{}
	for _, l := range libraries {
		layoutOf := layoutSource(l)
		for _, arch := range architectures() {
			var text strings.Builder
			for _, row := range surveyLayouts(layoutOf, arch) {
				words := strings.Fields(strings.Join([]string{row.layout, row.vendor, row.system, row.environment}, " "))
				fmt.Fprintf(&text, "\t%s\n", strings.Join(words, " "))
			}
			if text.Len() > 0 {
				releases[use{text.String(), arch}] |= release.Of(l.major)
			}
		}
	}
	type block struct {
		rows     string
		releases release.Set
	}
	spellings := map[block][]string{}
	for u, set := range releases {
		spellings[block{u.rows, set}] = append(spellings[block{u.rows, set}], u.arch)
	}
	for _, list := range spellings {
		slices.Sort(list)
	}
	var table strings.Builder
	for _, b := range slices.SortedFunc(maps.Keys(spellings), func(a, b block) int {
		return cmp.Or(cmp.Compare(spellings[a][0], spellings[b][0]), cmp.Compare(a.releases, b.releases))
	}) {
		fmt.Fprintf(&table, "%s %s\n%s", b.releases, strings.Join(spellings[b], " "), b.rows)
	}
	return map[string]string{"layouts.txt": table.String()}
}

// Package target says what a module is compiled for. [Choose] decides that for each module of a file.
package target

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// A Family is a kind of target, with rules of its own.
type Family uint8

// The families.
const (
	// Other is any other triple, and no triple at all.
	Other Family = iota
	// DXIL is the input of LLVM's DirectX back end.
	DXIL
	// DXC is the LLVM 3.7 text of the triple dxil-ms-dx, final or intermediate.
	DXC
	// Kernel is SPIR-V for OpenCL.
	Kernel
	// Shader is SPIR-V for Vulkan.
	Shader
	// IGC is the IR of Intel's graphics compiler, which is past SPIR-V whatever its triple says.
	IGC
)

// A Target is a parsed triple with its options. Targets are comparable.
type Target struct {
	Triple       string
	Family       Family
	Arch, Vendor string
	// Stage is the last part of a DXIL or Vulkan triple: "compute", "pixel", "library" and so on. It may be empty.
	Stage string
	// ShaderModel is that of a DXIL triple. DXC keeps it in metadata instead.
	ShaderModel Version
	// SPIRV is the version of SPIR-V that the triple asks for, as in spirv64v1.2 or vulkan1.3. It is zero if it asks for none.
	SPIRV      Version
	Extensions Extensions
	Toolchain  Toolchain
	// ExpectedToFail says that the file is a test which wants this target to refuse it, by "not llc" or "XFAIL: *".
	ExpectedToFail bool

	others otherReaders
}

// A Version is a shader model, or a version of SPIR-V.
type Version struct{ Major, Minor int }

// AtLeast reports whether v is major.minor or later.
func (v Version) AtLeast(major, minor int) bool { return cmp.Or(v.Major-major, v.Minor-minor) >= 0 }

func (v Version) String() string { return fmt.Sprintf("%d.%d", v.Major, v.Minor) }

// Parse reads a triple. Like LLVM, it accepts one whose vendor is missing.
func Parse(triple string) Target {
	parts := strings.Split(triple, "-")
	t := Target{Triple: triple, Arch: parts[0]}
	switch {
	case triple == "dxil-ms-dx":
		t.Family = DXC
	case strings.HasPrefix(t.Arch, "dxil"):
		t.Family, t.ShaderModel = DXIL, Version{6, 0}
		if minor, ok := strings.CutPrefix(t.Arch, "dxilv1."); ok {
			t.ShaderModel.Minor, _ = strconv.Atoi(minor)
		}
	case strings.HasPrefix(t.Arch, "spirv") || t.Arch == "spir" || t.Arch == "spir64":
		t.Family = Kernel
		if _, minor, versioned := strings.Cut(t.Arch, "1."); versioned {
			t.SPIRV = parseVersion("1." + minor)
		}
	case strings.HasPrefix(t.Arch, "genx"):
		t.Family = IGC
	}
	for i, part := range parts[1:] {
		model, isModel := strings.CutPrefix(part, "shadermodel")
		isVulkan := strings.HasPrefix(part, "vulkan")
		switch {
		case isModel && model != "":
			t.ShaderModel = parseVersion(model)
		case isVulkan && strings.HasPrefix(t.Arch, "spirv"):
			t.Family, t.SPIRV = Shader, cmp.Or(t.SPIRV, spirvOfVulkan[part])
		case i == 0 && !isModel:
			t.Vendor = part
		}
		if (isModel || isVulkan) && i+2 < len(parts) {
			t.Stage = parts[i+2]
		}
	}
	return t
}

var spirvOfVulkan = map[string]Version{"vulkan1.2": {1, 5}, "vulkan1.3": {1, 6}}

func parseVersion(text string) (v Version) {
	major, minor, _ := strings.Cut(text, ".")
	v.Major, _ = strconv.Atoi(major)
	v.Minor, _ = strconv.Atoi(minor)
	if minor == "x" {
		v.Minor = 15 // as DXC encodes lib_6_x
	}
	return v
}

// IsSPIRV reports whether the target is a kernel or a shader.
func (t Target) IsSPIRV() bool { return t.Family == Kernel || t.Family == Shader }

// In makes a predicate for [analysis.Analyzer.Applies].
func In(families ...Family) func(Target) bool {
	var set uint
	for _, f := range families {
		set |= 1 << f
	}
	return func(t Target) bool { return set&(1<<t.Family) != 0 }
}

// Enabled reports whether a SPIR-V extension is on. The vendor amd has all of them, and intel has function pointers.
// A shader cannot have those of Intel and Altera.
func (t Target) Enabled(extension string) bool {
	byVendor := t.Vendor == "amd" || t.Vendor == "intel" && extension == "SPV_INTEL_function_pointers"
	return t.CanEnable(extension) && (byVendor || t.Extensions.Has(extension))
}

// CanEnable reports whether the target could use a SPIR-V extension.
func (t Target) CanEnable(extension string) bool {
	return t.Family != Shader || !strings.HasPrefix(extension, "SPV_INTEL_") && !strings.HasPrefix(extension, "SPV_ALTERA_")
}

// String is the triple, with the extensions if there are any.
func (t Target) String() string {
	if t.Extensions != "" {
		return t.Triple + " with " + string(t.Extensions)
	}
	return t.Triple
}

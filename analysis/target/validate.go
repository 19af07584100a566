package target

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/base/suggest"
)

var (
	// otherArchitectures are the starts of the names of those that LLVM knows and that have no rules of their own.
	otherArchitectures = strings.Fields(`aarch64 amd arc arm avr bpf csky hexagon hsail i386 i486 i586 i686 kalimba lanai le32 le64 loongarch
		m68k mips msp430 nvptx powerpc ppc r600 renderscript riscv s390x shave sparc systemz tce thumb unknown ve wasm x86 xcore xscale xtensa`)
	stages = strings.Fields(`compute pixel vertex geometry hull domain library mesh amplification raygeneration intersection anyhit
		closesthit miss callable rootsignature unknown`)
	dxilSystem = regexp.MustCompile(`^(shadermodel(\d+(\.(\d+|x))?)?|unknown|)$`)
)

// Validate refuses a triple that a user mistyped. [Parse] would take it for another target, whose rules find nothing.
// The empty triple, which chooses nothing, is valid.
func Validate(triple string) error {
	t, parts := Parse(triple), strings.Split(triple, "-")
	switch {
	case triple == "" || t.Family == DXC:
		return nil
	case t.Family == Other && !slices.ContainsFunc(otherArchitectures, func(known string) bool { return strings.HasPrefix(t.Arch, known) }):
		return fmt.Errorf("%q is not a target triple: expected one such as dxil-pc-shadermodel6.6-compute, dxil-ms-dx, "+
			"spirv64-unknown-unknown or spirv-unknown-vulkan1.3-compute, or unknown for none", triple)
	case t.Stage != "" && !slices.Contains(stages, t.Stage):
		return fmt.Errorf("%q in the target %q is not a shader stage; the nearest is %q", t.Stage, triple, suggest.Closest(t.Stage, slices.Values(stages)))
	case t.Family == DXIL && len(parts) > 2 && !dxilSystem.MatchString(parts[2]) && !strings.HasPrefix(parts[1], "shadermodel"):
		return fmt.Errorf("%q in the target %q is not a shader model: write it as in dxil-pc-shadermodel6.6-compute, or dxil-ms-dx for final DXIL", parts[2], triple)
	case t.Family == Kernel:
		for _, part := range parts[1:] {
			if suggest.Nearest(strings.TrimRight(part, "0123456789."), slices.Values([]string{"vulkan"})) != "" {
				return fmt.Errorf("%q in the target %q is not a system; did you mean vulkan?", part, triple)
			}
		}
	}
	return nil
}

package pointee

import "github.com/llegal/llegal/analysis/target"

var (
	spirvClasses = []string{
		"Function", "CrossWorkgroup", "UniformConstant", "Workgroup", "Generic", "DeviceOnlyINTEL", "HostOnlyINTEL",
		"Input", "Output", "CodeSectionINTEL", "Private", "StorageBuffer", "Uniform", "PushConstant",
	}
	dxilClasses = []string{"thread-local", "device memory", "cbuffer", "groupshared"}
	igcClasses  = []string{"private", "global", "constant", "local", "generic"}
)

// storageClass is a target's name for an address space, or "".
func storageClass(t *target.Target, space int) string {
	var names []string
	switch t.Family {
	case target.Kernel, target.Shader:
		names = spirvClasses
		if (space == 5 || space == 6) && !t.Enabled("SPV_INTEL_usm_storage_classes") {
			space = 1
		}
	case target.DXIL, target.DXC:
		names = dxilClasses
	case target.IGC:
		names = igcClasses
	}
	if space < len(names) {
		return names[space]
	}
	return ""
}

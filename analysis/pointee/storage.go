package pointee

import (
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/llvm/addrspace"
)

// storageClass is a target's name for an address space, or "".
func storageClass(t *target.Target, space int) string {
	switch t.Family {
	case target.Kernel, target.Shader:
		if (space == addrspace.DeviceOnly || space == addrspace.HostOnly) && !t.Enabled("SPV_INTEL_usm_storage_classes") {
			space = addrspace.CrossWorkgroup
		}
		return addrspace.SPIRVNames.Of(space)
	case target.DXIL, target.DXC:
		return addrspace.DXILNames.Of(space)
	case target.IGC:
		return addrspace.OpenCLNames.Of(space)
	}
	return ""
}

// Package addrspace numbers and names the address spaces of the targets.
package addrspace

// SPIR-V's storage classes, as LLVM's back end numbers them. The first five are also OpenCL's, and so IGC's, private,
// global, constant, local and generic spaces.
const (
	Function = iota
	CrossWorkgroup
	UniformConstant
	Workgroup
	Generic
	DeviceOnly
	HostOnly
	Input
	Output
	CodeSection
	Private
	StorageBuffer
	Uniform
	PushConstant
	// NumSPIRV is the first number that is no storage class.
	NumSPIRV
)

// DXIL's address spaces.
const (
	DXILThread      = 0
	DXILDevice      = 1
	DXILCBuffer     = 2
	DXILGroupshared = 3
	DXILGeneric     = 4
	DXILNodeRecord  = 6
)

// WithinGeneric reports whether pointers into one of OpenCL's spaces can be cast to and from generic ones.
func WithinGeneric(space int) bool {
	return space == Function || space == CrossWorkgroup || space == Workgroup
}

// Names are what one target calls its spaces.
type Names []string

// The names of each target.
var (
	SPIRVNames = Names{
		Function: "Function", CrossWorkgroup: "CrossWorkgroup", UniformConstant: "UniformConstant", Workgroup: "Workgroup",
		Generic: "Generic", DeviceOnly: "DeviceOnlyINTEL", HostOnly: "HostOnlyINTEL", Input: "Input", Output: "Output",
		CodeSection: "CodeSectionINTEL", Private: "Private", StorageBuffer: "StorageBuffer", Uniform: "Uniform",
		PushConstant: "PushConstant",
	}
	OpenCLNames = Names{Function: "private", CrossWorkgroup: "global", UniformConstant: "constant", Workgroup: "local", Generic: "generic"}
	DXILNames   = Names{DXILThread: "thread-local", DXILDevice: "device memory", DXILCBuffer: "cbuffer", DXILGroupshared: "groupshared"}
)

// Of is the name of a space, or "".
func (n Names) Of(space int) string {
	if space < len(n) {
		return n[space]
	}
	return ""
}

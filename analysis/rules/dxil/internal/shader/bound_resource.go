package shader

import (
	"fmt"
	"math"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/callgraph"
	"github.com/llegal/llegal/internal/facts/dxilmodule"
	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

const ResourceIntrinsics = "llvm.dx.resource"

// A RegisterRange is the registers first to last of one class and space.
type RegisterRange struct {
	Class              dxilmodule.Class
	Space, First, Last uint32
}

// RegistersFrom is a range of count registers. LLVM 22 and DXC write -1 for an unbounded one, and LLVM 23 writes 0.
func RegistersFrom(class dxilmodule.Class, space, first, count uint32) RegisterRange {
	if count == math.MaxUint32 || count == 0 {
		return RegisterRange{class, space, first, math.MaxUint32}
	}
	return RegisterRange{class, space, first, first + min(count-1, math.MaxUint32-first)}
}

func (r RegisterRange) String() string {
	switch r.Last {
	case r.First:
		return r.Class.Register(r.First, r.Space)
	case math.MaxUint32:
		return r.Class.Register(r.First, r.Space) + " and up"
	}
	return r.Class.Register(r.First, 0) + " to " + r.Class.Register(r.Last, r.Space)
}

// A BoundResource identifies a resource: calls that give equal ones make handles to the same resource.
type BoundResource struct {
	Registers RegisterRange
	name      string
	// Implicit marks a resource whose registers the back end will choose.
	Implicit bool
	// order tells implicit resources apart, and the records of final DXIL.
	order uint32
}

func (r BoundResource) String() string {
	place := r.Registers.String()
	if r.Implicit {
		place = fmt.Sprintf("implicit binding %d", r.order)
	}
	if r.name == "" {
		return "the resource at " + place
	}
	return fmt.Sprintf("%.60q (%s)", r.name, place)
}

// boundBy is the resource that a call makes a handle to, if the call names one by constants.
func boundBy(pass *analysis.Pass, call ir.Instr) (BoundResource, bool) {
	callee := call.CalleeName()
	implicit := intrinsic.Is(callee, ResourceIntrinsics+".handlefromimplicitbinding")
	if !implicit && !intrinsic.Is(callee, ResourceIntrinsics+".handlefrombinding") || call.Type().Kind() != ir.TargetType {
		return BoundResource{}, false
	}
	var args [3]uint32
	for i := range args {
		n, ok := call.Arg(i).Uint()
		if !ok {
			return BoundResource{}, false
		}
		args[i] = uint32(n)
	}
	resource := BoundResource{Implicit: implicit}
	name := pass.GlobalOf(call.Arg(call.NumArgs() - 1))
	if name.IsVariable() {
		resource.name = strings.TrimSuffix(name.Initializer().Bytes(), "\x00")
	}
	if implicit {
		resource.order = args[0]
	} else {
		resource.Registers = RegistersFrom(RegisterClassOf(call.Type()), args[0], args[1], args[2])
	}
	return resource, true
}

func RecordedResource(r *dxilmodule.Resource) BoundResource {
	return BoundResource{Registers: RegistersFrom(r.Class, r.Space, r.First, r.Count), name: r.Name, order: r.ID}
}

// RegisterClassOf is the class of the resource behind a type of handle.
func RegisterClassOf(handle *ir.Type) dxilmodule.Class {
	switch params := handle.IntParams(); {
	case handle.Name() == "dx.CBuffer":
		return dxilmodule.CBV
	case handle.Name() == "dx.Sampler":
		return dxilmodule.Sampler
	case handle.Name() == "dx.FeedbackTexture" || len(params) > 0 && params[0] == 1:
		return dxilmodule.UAV
	}
	return dxilmodule.SRV
}

// A ResourceOrigin is a call that makes a handle.
type ResourceOrigin struct {
	Call     ir.Instr
	Resource BoundResource
}

// A ResourceFlow says which resources the handles and pointers of one function may stand for.
type ResourceFlow struct {
	Origins []*ResourceOrigin // in text order
	// Sources has the first two different resources that reach a value, which is enough to tell one from many.
	Sources map[ir.Instr][2]*ResourceOrigin
	// Counts are the updatecounter calls on a known resource.
	Counts []CounterUpdate
}

type CounterUpdate struct {
	Call     ir.Instr
	Resource BoundResource
	Step     int64 // 0 if it is not constant
}

// ResourceFlows is nil for a function that makes no handle.
var ResourceFlows = &analysis.Fact[*ResourceFlow]{Compute: func(pass *analysis.Pass, f *ir.Function) *ResourceFlow {
	var origins []*ResourceOrigin
	var updates []ir.Instr
	for call := range pass.Instrs(f, ir.Call) {
		if call.Type().Kind() == ir.TargetType {
			if resource, ok := boundBy(pass, call); ok {
				origins = append(origins, &ResourceOrigin{call, resource})
			}
		} else if intrinsic.Is(call.CalleeName(), ResourceIntrinsics+".updatecounter") {
			updates = append(updates, call)
		}
	}
	if len(origins) == 0 {
		return nil
	}
	flow := &ResourceFlow{Origins: origins, Sources: map[ir.Instr][2]*ResourceOrigin{}}
	for _, origin := range origins {
		flow.spread(pass, origin)
	}
	for _, call := range updates {
		if sources := flow.Sources[call.Arg(0).Def()]; sources[0] != nil && sources[1] == nil {
			step, _ := call.Arg(1).Int()
			flow.Counts = append(flow.Counts, CounterUpdate{call, sources[0].Resource, step})
		}
	}
	return flow
}}

// IsAmbiguous reports whether a handle or a pointer may stand for either of two resources.
func IsAmbiguous(pass *analysis.Pass, value ir.Instr) bool {
	flow := ResourceFlows.Of(pass, value.Function())
	return flow != nil && flow.Sources[value][1] != nil
}

// resourceUsers spares the module rules a visit to every function after each edit.
var resourceUsers = &analysis.ModuleFact[[]int]{Compute: func(pass *analysis.Pass) []int {
	return callgraph.Callers(pass, func(callee string) bool { return intrinsic.Is(callee, ResourceIntrinsics) })
}}

// AllResourceFlows lists the flows of the functions that make handles, in text order.
func AllResourceFlows(pass *analysis.Pass) (flows []*ResourceFlow) {
	for _, position := range resourceUsers.Of(pass) {
		if flow := ResourceFlows.Of(pass, pass.Module().Functions()[position]); flow != nil {
			flows = append(flows, flow)
		}
	}
	return flows
}

// spread follows a handle through its users. A value changes at most twice, so all origins together take linear time.
func (flow *ResourceFlow) spread(pass *analysis.Pass, origin *ResourceOrigin) {
	for work := []ir.Instr{origin.Call}; len(work) > 0; {
		value := work[len(work)-1]
		work = work[:len(work)-1]
		switch sources := flow.Sources[value]; {
		case sources[0] == nil:
			flow.Sources[value] = [2]*ResourceOrigin{origin}
		case sources[1] == nil && sources[0].Resource != origin.Resource:
			flow.Sources[value] = [2]*ResourceOrigin{sources[0], origin}
		default:
			continue
		}
		for use := range value.Uses() {
			if user := use.User(); PassesResourceOn(user) && !pass.Faulty(user) {
				work = append(work, user)
			}
		}
	}
}

func PassesResourceOn(user ir.Instr) bool {
	op := user.Op()
	return op == ir.Phi || op == ir.Select || op == ir.GetElementPtr || intrinsic.Is(user.CalleeName(), ResourceIntrinsics+".getpointer")
}

package dxil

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

const resourceIntrinsics = "llvm.dx.resource"

// A registerRange is the registers first to last of one class and space.
type registerRange struct {
	class              dxilmodule.Class
	space, first, last uint32
}

// registersFrom is a range of count registers. LLVM 22 and DXC write -1 for an unbounded one, and LLVM 23 writes 0.
func registersFrom(class dxilmodule.Class, space, first, count uint32) registerRange {
	if count == math.MaxUint32 || count == 0 {
		return registerRange{class, space, first, math.MaxUint32}
	}
	return registerRange{class, space, first, first + min(count-1, math.MaxUint32-first)}
}

func (r registerRange) String() string {
	switch r.last {
	case r.first:
		return r.class.Register(r.first, r.space)
	case math.MaxUint32:
		return r.class.Register(r.first, r.space) + " and up"
	}
	return r.class.Register(r.first, 0) + " to " + r.class.Register(r.last, r.space)
}

// A boundResource identifies a resource: calls that give equal ones make handles to the same resource.
type boundResource struct {
	registers registerRange
	name      string
	// implicit marks a resource whose registers the back end will choose.
	implicit bool
	// order tells implicit resources apart, and the records of final DXIL.
	order uint32
}

func (r boundResource) String() string {
	place := r.registers.String()
	if r.implicit {
		place = fmt.Sprintf("implicit binding %d", r.order)
	}
	if r.name == "" {
		return "the resource at " + place
	}
	return fmt.Sprintf("%.60q (%s)", r.name, place)
}

// boundBy is the resource that a call makes a handle to, if the call names one by constants.
func boundBy(pass *analysis.Pass, call ir.Instr) (boundResource, bool) {
	callee := call.CalleeName()
	implicit := intrinsic.Is(callee, resourceIntrinsics+".handlefromimplicitbinding")
	if !implicit && !intrinsic.Is(callee, resourceIntrinsics+".handlefrombinding") || call.Type().Kind() != ir.TargetType {
		return boundResource{}, false
	}
	var args [3]uint32
	for i := range args {
		n, ok := call.Arg(i).Uint()
		if !ok {
			return boundResource{}, false
		}
		args[i] = uint32(n)
	}
	resource := boundResource{implicit: implicit}
	name := pass.GlobalOf(call.Arg(call.NumArgs() - 1))
	if name.IsVariable() {
		resource.name = strings.TrimSuffix(name.Initializer().Bytes(), "\x00")
	}
	if implicit {
		resource.order = args[0]
	} else {
		resource.registers = registersFrom(registerClassOf(call.Type()), args[0], args[1], args[2])
	}
	return resource, true
}

func recordedResource(r *dxilmodule.Resource) boundResource {
	return boundResource{registers: registersFrom(r.Class, r.Space, r.First, r.Count), name: r.Name, order: r.ID}
}

func registerClassOf(handle *ir.Type) dxilmodule.Class {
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

// A resourceOrigin is a call that makes a handle.
type resourceOrigin struct {
	call     ir.Instr
	resource boundResource
}

// A resourceFlow says which resources the handles and pointers of one function may stand for.
type resourceFlow struct {
	origins []*resourceOrigin // in text order
	// sources has the first two different resources that reach a value, which is enough to tell one from many.
	sources map[ir.Instr][2]*resourceOrigin
	// counts are the updatecounter calls on a known resource.
	counts []counterUpdate
}

type counterUpdate struct {
	call     ir.Instr
	resource boundResource
	step     int64 // 0 if it is not constant
}

// resourceFlows is nil for a function that makes no handle.
var resourceFlows = &analysis.Fact[*resourceFlow]{Compute: func(pass *analysis.Pass, f *ir.Function) *resourceFlow {
	var origins []*resourceOrigin
	var updates []ir.Instr
	for call := range pass.Instrs(f, ir.Call) {
		if call.Type().Kind() == ir.TargetType {
			if resource, ok := boundBy(pass, call); ok {
				origins = append(origins, &resourceOrigin{call, resource})
			}
		} else if intrinsic.Is(call.CalleeName(), resourceIntrinsics+".updatecounter") {
			updates = append(updates, call)
		}
	}
	if len(origins) == 0 {
		return nil
	}
	flow := &resourceFlow{origins: origins, sources: map[ir.Instr][2]*resourceOrigin{}}
	for _, origin := range origins {
		flow.spread(pass, origin)
	}
	for _, call := range updates {
		if sources := flow.sources[call.Arg(0).Def()]; sources[0] != nil && sources[1] == nil {
			step, _ := call.Arg(1).Int()
			flow.counts = append(flow.counts, counterUpdate{call, sources[0].resource, step})
		}
	}
	return flow
}}

// resourceUsers spares the module rules a visit to every function after each edit.
var resourceUsers = &analysis.ModuleFact[[]int]{Compute: func(pass *analysis.Pass) []int {
	return callgraph.Callers(pass, func(callee string) bool { return intrinsic.Is(callee, resourceIntrinsics) })
}}

// allResourceFlows lists the flows of the functions that make handles, in text order.
func allResourceFlows(pass *analysis.Pass) (flows []*resourceFlow) {
	for _, position := range resourceUsers.Of(pass) {
		if flow := resourceFlows.Of(pass, pass.Module().Functions()[position]); flow != nil {
			flows = append(flows, flow)
		}
	}
	return flows
}

// spread follows a handle through its users. A value changes at most twice, so all origins together take linear time.
func (flow *resourceFlow) spread(pass *analysis.Pass, origin *resourceOrigin) {
	for work := []ir.Instr{origin.call}; len(work) > 0; {
		value := work[len(work)-1]
		work = work[:len(work)-1]
		switch sources := flow.sources[value]; {
		case sources[0] == nil:
			flow.sources[value] = [2]*resourceOrigin{origin}
		case sources[1] == nil && sources[0].resource != origin.resource:
			flow.sources[value] = [2]*resourceOrigin{sources[0], origin}
		default:
			continue
		}
		for use := range value.Uses() {
			if user := use.User(); passesResourceOn(user) && !pass.Faulty(user) {
				work = append(work, user)
			}
		}
	}
}

func passesResourceOn(user ir.Instr) bool {
	op := user.Op()
	return op == ir.Phi || op == ir.Select || op == ir.GetElementPtr || intrinsic.Is(user.CalleeName(), resourceIntrinsics+".getpointer")
}

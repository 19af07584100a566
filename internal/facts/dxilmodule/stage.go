package dxilmodule

import (
	"slices"
	"strings"
)

// A Stage is a kind of shader, numbered as in an entry's tag 8.
type Stage uint32

// The stages.
const (
	Pixel Stage = iota
	Vertex
	Geometry
	Hull
	Domain
	Compute
	Library
	RayGeneration
	Intersection
	AnyHit
	ClosestHit
	Miss
	Callable
	Mesh
	Amplification
	NodeShader
	UnknownStage
)

var (
	stages = enum("pixel vertex geometry hull domain compute library raygeneration intersection anyhit closesthit miss " +
		"callable mesh amplification node")
	moduleStages = map[string]Stage{
		"ps": Pixel, "vs": Vertex, "gs": Geometry, "hs": Hull, "ds": Domain, "cs": Compute, "lib": Library, "ms": Mesh,
		"as": Amplification,
	}
)

func (s Stage) String() string { return stages.spell(uint32(s), "stage") }

// In reports whether s is one of the stages.
func (s Stage) In(list ...Stage) bool { return slices.Contains(list, s) }

// ListStages spells stages with commas between them.
func ListStages(list []Stage) string {
	names := make([]string, len(list))
	for i, stage := range list {
		names[i] = stage.String()
	}
	return strings.Join(names, ", ")
}

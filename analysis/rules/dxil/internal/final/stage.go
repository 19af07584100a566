package final

import (
	"fmt"

	"github.com/llegal/llegal/internal/facts/dxilmodule"
)

const (
	isolineDomain, triangleDomain, quadDomain = 1, 2, 3
	maxMeshPayload                            = 16384
)

// primitiveVertices counts the vertices of a geometry shader's input primitive, and is 0 for an unknown one.
func primitiveVertices(primitive uint32) uint32 {
	const firstPatch = 8
	if primitive < firstPatch {
		return [firstPatch]uint32{1: 1, 2: 2, 3: 3, 6: 4, 7: 6}[primitive]
	} else if points := primitive - firstPatch + 1; points <= maxControlPoints {
		return points
	}
	return 0
}

func meshPayloadFault(e *dxilmodule.Entry) string {
	return rangeFault("the payload size", e.Mesh.PayloadSize, 0, maxMeshPayload)
}

func rangeFault(what string, value, least, most uint32) string {
	if value < least || value > most {
		return fmt.Sprintf("%s is %d, outside %d to %d", what, value, least, most)
	}
	return ""
}

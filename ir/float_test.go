package ir_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/llegal/llegal/ir"
)

func TestFloatIsRoundedToItsType(t *testing.T) {
	for text, want := range map[string]float64{
		"float 1.000000e-01": float64(float32(0.1)), "double 0.1": 0.1, "half 2049.0": 2048, "half 2051.0": 2052,
		"half 65519.0": 65504, "half 65520.0": math.Inf(1), "half 6.0e-08": 0x1p-24, "bfloat 257.0": 256,
		"float f0x40D00000": 6.5, "half 0xH4680": 6.5, "bfloat 0xR40D0": 6.5, "float 0x401A000000000000": 6.5,
		"float -0x1.8p+1": -3, "float -inf": math.Inf(-1),
	} {
		if got, ok := parse("@g = global " + text).Global("g").Initializer().Float(); !ok || got != want {
			t.Errorf("%s is %v, %v; want %v", text, got, ok, want)
		}
	}
}

func TestRoundAgreesWithGo(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 10000 {
		x := math.Ldexp(random.NormFloat64(), random.IntN(300)-160)
		if got, want := ir.Float.Round(x), float64(float32(x)); got != want {
			t.Fatalf("%v rounds to %v, want %v", x, got, want)
		}
	}
}

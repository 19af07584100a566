package dxilmodule

// Flags are the shader flags of an entry's tag 0.
type Flags uint64

// The flags that follow from the module's content, and one that changes what is legal.
const (
	UsesDoubles          Flags = 1 << 2
	UsesRawBuffers       Flags = 1 << 4
	UsesLowPrecision     Flags = 1 << 5
	UsesDoubleExtensions Flags = 1 << 6
	UsesMSAD             Flags = 1 << 7
	UsesViewportIndex    Flags = 1 << 9
	UsesInnerCoverage    Flags = 1 << 10
	UsesStencilRef       Flags = 1 << 11
	UsesWaveOps          Flags = 1 << 19
	UsesInt64            Flags = 1 << 20
	UsesViewID           Flags = 1 << 21
	NativeLowPrecision   Flags = 1 << 23
	UsesResourceHeap     Flags = 1 << 30
	UsesSamplerHeap      Flags = 1 << 31
)

var flagNames = enum("DisableOptimizations DisableMathRefactoring EnableDoublePrecision ForceEarlyDepthStencil " +
	"EnableRawAndStructuredBuffers LowPrecisionPresent EnableDoubleExtensions EnableMSAD AllResourcesBound " +
	"ViewportAndRTArrayIndex InnerCoverage StencilRef TiledResources UAVLoadAdditionalFormats " +
	"Level9ComparisonFiltering 64UAVs UAVsAtEveryStage CSRawAndStructuredViaShader4X ROVs WaveOps Int64Ops ViewID " +
	"Barycentrics UseNativeLowPrecision ShadingRate RaytracingTier1_1 SamplerFeedback AtomicInt64OnTypedResource " +
	"AtomicInt64OnGroupShared DerivativesInMeshAndAmpShaders ResourceDescriptorHeapIndexing " +
	"SamplerDescriptorHeapIndexing AtomicInt64OnHeapResource ResMayNotAlias AdvancedTextureOps WriteableMSAATextures " +
	"- SampleCmpGradientOrBias ExtendedCommandInfo UsesDerivatives RequiresGroup")

func (f Flags) String() string { return flagNames.Bits(uint64(f)) }

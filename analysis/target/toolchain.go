package target

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/llegal/llegal/internal/base/suggest"
)

// A Toolchain is what is known of the tools that will read a module. Each choice is a set, and an empty one leaves the
// default. The zero Toolchain says nothing. Toolchains are comparable.
type Toolchain struct {
	releases  set
	levels    set
	consumers set
	oldest    uint8 // the release that wrote the module, which an older one may not read
}

// A Consumer is the program that turns IR into the target's binary.
type Consumer string

// The consumers.
const (
	LLC        Consumer = "llc"
	Translator Consumer = "llvm-spirv"
)

const (
	firstRelease = 14
	lastRelease  = 63
)

var (
	consumers       = []Consumer{LLC, Translator}
	defaultReleases = setOf(22, 23)
	defaultLevels   = setOf(0, 2)
)

// ParseToolchain reads major LLVM releases, llc's optimization levels and consumers. Each is a list with commas, and may
// be empty.
func ParseToolchain(releases, levels, consumerNames string) (t Toolchain, err error) {
	for _, item := range items(releases) {
		release, err := strconv.Atoi(item)
		if err != nil || release < firstRelease || release > lastRelease {
			return Toolchain{}, fmt.Errorf("%q is not an LLVM release: expected a major version from %d on, such as 22", item, firstRelease)
		}
		t.releases |= setOf(release)
	}
	for _, item := range items(levels) {
		level, err := strconv.Atoi(item)
		if err != nil || level < 0 || level > 3 {
			return Toolchain{}, fmt.Errorf("%q is not an optimization level: expected 0, 1, 2 or 3", item)
		}
		t.levels |= setOf(level)
	}
	for _, item := range items(consumerNames) {
		index := slices.Index(consumers, Consumer(item))
		if index < 0 {
			nearest := suggest.Closest(item, slices.Values([]string{string(LLC), string(Translator)}))
			return Toolchain{}, fmt.Errorf("%q is not a consumer: expected %s or %s; the nearest is %q", item, LLC, Translator, nearest)
		}
		t.consumers |= setOf(index)
	}
	return t, nil
}

func items(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' })
}

// Or is t, with other's choices where t makes none.
func (t Toolchain) Or(other Toolchain) Toolchain {
	return Toolchain{
		cmp.Or(t.releases, other.releases), cmp.Or(t.levels, other.levels), cmp.Or(t.consumers, other.consumers), cmp.Or(t.oldest, other.oldest),
	}
}

func (t Toolchain) union(other Toolchain) Toolchain {
	return Toolchain{t.releases | other.releases, t.levels | other.levels, t.consumers | other.consumers, max(t.oldest, other.oldest)}
}

// Named lists the LLVM releases that the user chose, oldest first.
func (t Toolchain) Named() []int { return t.releases.members() }

// Possible lists the LLVM releases that may read the module, oldest first: those named, or else 22 and 23, less any
// that is older than the module.
func (t Toolchain) Possible() []int {
	// This is small enough to be inlined, so that a caller who keeps no list allocates none.
	possible := t.releases
	if possible == 0 {
		possible = max(defaultReleases>>t.oldest, 1) << t.oldest
	}
	return possible.members()
}

// OptLevels lists the optimization levels at which llc may run: those named, or else 0 and 2.
func (t Toolchain) OptLevels() []int { return cmp.Or(t.levels, defaultLevels).members() }

// Consumers lists the programs that may compile the module. If none is named, that is the Khronos translator for spir
// and spir64, which llc does not have, and llc for the rest. The translator takes only kernels.
func (t Target) Consumers() (list []Consumer) {
	if t.Family != Kernel {
		return []Consumer{LLC}
	}
	for _, index := range t.Toolchain.consumers.members() {
		list = append(list, consumers[index])
	}
	switch {
	case list != nil:
		return list
	case t.Arch == "spir" || t.Arch == "spir64":
		return []Consumer{Translator}
	}
	return []Consumer{LLC}
}

// Tools describes the toolchains that are possible, as in "llc 22 or 23 at -O0 or -O2".
func (t Target) Tools() string {
	releases := either("", t.Toolchain.Possible())
	if !t.IsSPIRV() {
		return "LLVM " + releases
	}
	var tools []string
	for _, consumer := range t.Consumers() {
		tool := string(consumer)
		if consumer == LLC {
			tool += " " + releases + " at " + either("-O", t.Toolchain.OptLevels())
		} else if t.Toolchain.releases != 0 {
			tool += " " + releases
		}
		tools = append(tools, tool)
	}
	return strings.Join(tools, ", or ")
}

func either(prefix string, numbers []int) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = prefix + strconv.Itoa(n)
	}
	return strings.Join(words, " or ")
}

// A set holds numbers below 64.
type set uint64

func setOf(members ...int) (s set) {
	for _, n := range members {
		s |= 1 << n
	}
	return s
}

func (s set) members() (list []int) {
	for ; s != 0; s &= s - 1 {
		list = append(list, bits.TrailingZeros64(uint64(s)))
	}
	return list
}

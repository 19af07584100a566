package debuginfo

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/internal/llvm/release"
)

func values(prefix, names string) (list []uint64) {
	for name := range strings.FieldsSeq(names) {
		list = append(list, mdnode.ValueOf(prefix+name))
	}
	return list
}

func tag(name string) uint64 { return mdnode.ValueOf("DW_TAG_" + name) }

func flag(name string) uint64 { return mdnode.ValueOf("DIFlag" + name) }

var (
	arrayTag, enumerationTag, memberPointerTag = tag("array_type"), tag("enumeration_type"), tag("ptr_to_member_type")
	setTag, variableTag, variantPartTag        = tag("set_type"), tag("variable"), tag("variant_part")
	aliasTag, subrangeTag                      = tag("template_alias"), tag("subrange_type")

	pointerTags  = values("DW_TAG_", "pointer_type reference_type rvalue_reference_type")
	memberTags   = values("DW_TAG_", "member inheritance variable")
	setEncodings = values("DW_ATE_", "boolean signed signed_char unsigned unsigned_char")

	staticMemberFlag, vectorFlag, blockByRefFlag = flag("StaticMember"), flag("Vector"), flag("ReservedBit4")
	artificialFlag, allCallsFlag                 = flag("Artificial"), flag("AllCallsDescribed")
)

var tags = [mdnode.KindCount][]uint64{
	mdnode.BasicType:      values("DW_TAG_", "base_type unspecified_type string_type"),
	mdnode.FixedPointType: values("DW_TAG_", "base_type"),
	mdnode.StringType:     values("DW_TAG_", "string_type"),
	mdnode.DerivedType: values("DW_TAG_", `member pointer_type typedef const_type reference_type rvalue_reference_type inheritance variable
		ptr_to_member_type volatile_type restrict_type atomic_type immutable_type friend set_type template_alias LLVM_ptrauth_type`),
	mdnode.CompositeType:          values("DW_TAG_", "structure_type class_type array_type union_type enumeration_type variant_part variant namelist"),
	mdnode.ImportedEntity:         values("DW_TAG_", "imported_declaration imported_module"),
	mdnode.TemplateValueParameter: values("DW_TAG_", "template_value_parameter GNU_template_template_param GNU_template_parameter_pack"),
}

// lateTags has the releases that refuse a tag which later ones take.
var lateTags = map[uint64]release.Set{variableTag: until(17), aliasTag: until(18), tag("variant"): until(20)}

// tagOf is 0 for a tag that no check asks about.
func tagOf(n metadata.Node) uint64 {
	value, _ := n.Field(tagField).Uint()
	return value
}

func checkTag(c *checker, n metadata.Node) *fault {
	item, value := n.Field(tagField), tagOf(n)
	refusers := release.All
	switch {
	case item.Form == mdnode.Absent:
		return nil
	case !slices.Contains(tags[n.Kind()], value):
	case lateTags[value] != 0 && counts(c.pass, lateTags[value]):
		refusers = lateTags[value]
	default:
		return nil
	}
	return faultf(item.Span(), "a %s cannot have the tag %s", n.Kind(), item.Decode().Text).in(refusers)
}

var exclusiveFlags = [...]struct {
	both  uint64
	names string
}{
	{flag("LValueReference") | flag("RValueReference"), "DIFlagLValueReference and DIFlagRValueReference"},
	{flag("TypePassByValue") | flag("TypePassByReference"), "DIFlagTypePassByValue and DIFlagTypePassByReference"},
}

func checkFlags(_ *checker, n metadata.Node) *fault {
	item := n.Field(flagsField)
	flags := item.Flags()
	for _, pair := range exclusiveFlags {
		if flags&pair.both == pair.both {
			return faultf(item.Span(), "%s exclude each other", pair.names)
		}
	}
	return nil
}

// first is the first fault that one of the checks finds for the releases at hand.
func (c *checker) first(n metadata.Node, checks ...func(*checker, metadata.Node) *fault) *fault {
	for _, check := range checks {
		if found := check(c, n); found.applies(c.pass) {
			return found
		}
	}
	return nil
}

func checkFixedPointType(c *checker, n metadata.Node) *fault {
	encoding, _ := n.Field(encodingField).Uint()
	kind, _ := field(n, "kind").Uint()
	rational := kind == mdnode.ValueOf("Rational")
	switch {
	case !slices.Contains(values("DW_ATE_", "signed_fixed unsigned_fixed"), encoding):
		return faultf(n.Field(encodingField).Span(), "a DIFixedPointType needs the encoding DW_ATE_signed_fixed or DW_ATE_unsigned_fixed")
	case rational && field(n, "factor").IsSet():
		return faultf(field(n, "factor").Span(), "a rational fixed-point type has a numerator and a denominator, and no factor")
	case !rational && (field(n, "numerator").IsSet() || field(n, "denominator").IsSet()):
		return faultf(field(n, "kind").Span(), "only a rational fixed-point type has a numerator and a denominator")
	}
	return checkTag(c, n)
}

func checkDerivedType(c *checker, n metadata.Node) *fault {
	return c.first(n, checkTag, checkExtraData, checkDerivedRole)
}

var addressSpaceField = mdnode.FieldOf("dwarfAddressSpace")

func checkDerivedRole(c *checker, n metadata.Node) *fault {
	const noSpace = 1<<32 - 1
	switch value, space := tagOf(n), n.Field(addressSpaceField); {
	case value == variableTag && n.Field(flagsField).Flags()&staticMemberFlag == 0:
		return faultf(n.Field(tagField).Span(), "a DIDerivedType with the tag DW_TAG_variable needs DIFlagStaticMember")
	case space.Form == mdnode.Number && space.Value != noSpace && !slices.Contains(pointerTags, value):
		return faultf(space.Span(), "only a pointer or a reference has a 'dwarfAddressSpace'").see(n.Field(tagField).Span(), "the tag is here")
	case value == setTag:
		return checkSetBase(c, n.Field(baseTypeField))
	}
	return nil
}

func checkSetBase(c *checker, item metadata.Item) *fault {
	base := item.Node(c.pass)
	encoding, _ := base.Field(encodingField).Uint()
	refusers := release.All
	switch kind := base.Kind(); {
	case kind == mdnode.Unknown, kind == mdnode.CompositeType && tagOf(base) == enumerationTag:
		return nil
	case kind == mdnode.BasicType && slices.Contains(setEncodings, encoding):
		return nil
	case kind == mdnode.SubrangeType:
		refusers = until(21)
	}
	return faultf(item.Span(), "the base of a set must be an enumeration, an integer or a boolean, which %s is not", item.Name()).
		seeNode(c.pass, item).in(refusers)
}

func checkExtraData(c *checker, n metadata.Node) *fault {
	item, value := n.Field(extraDataField), tagOf(n)
	switch {
	case !item.IsSet():
	case value == memberPointerTag:
		return wrongKind(c.pass, item, mdnode.Types, "'extraData' of a pointer to a member", "the class's type")
	case value == aliasTag:
		return wrongKind(c.pass, item, 1<<mdnode.Tuple, "'extraData' of a template alias", "a list of parameters").in(since(22))
	case slices.Contains(memberTags, value):
		if list := item.Node(c.pass); list.Kind() == mdnode.Tuple && list.Len() == 1 && list.At(0).Kind(c.pass) == mdnode.Constant {
			return nil
		}
		const kinds = 1<<mdnode.Constant | 1<<mdnode.Text | 1<<mdnode.ObjCProperty
		return wrongKind(c.pass, item, kinds, "'extraData' of a member", "a constant, a list of one, a string or a property").in(since(22))
	}
	return nil
}

func checkCompositeType(c *checker, n metadata.Node) *fault {
	return c.first(n, checkTag, checkFlags, checkElements, checkCompositeRole)
}

func checkElements(c *checker, n metadata.Node) *fault {
	item := n.Field(elementsField)
	list := item.Node(c.pass)
	if c.isFirst(list, elementsField) {
		if i := slices.IndexFunc(list.Slots(), func(slot mdnode.Slot) bool { return slot.Form == mdnode.Null }); i >= 0 {
			return badElement(c.pass, item, list.At(i), "nodes", "null").in(since(21))
		}
	}
	if n.Field(flagsField).Flags()&vectorFlag == 0 || item.Kind(c.pass) == mdnode.Unknown {
		return nil
	}
	const ranges mdnode.Kinds = 1<<mdnode.Unknown | 1<<mdnode.Subrange | 1<<mdnode.SubrangeType
	if only := list.At(0); list.Len() != 1 || !ranges.Has(only.Kind(c.pass)) && tagOf(only.Node(c.pass)) != subrangeTag {
		return faultf(item.Span(), "the elements of a vector must be exactly one DISubrange").seeNode(c.pass, item)
	}
	return nil
}

var (
	discriminatorField = mdnode.FieldOf("discriminator")
	arrayFields        = []mdnode.Field{mdnode.FieldOf("dataLocation"), mdnode.FieldOf("associated"), mdnode.FieldOf("allocated"), mdnode.FieldOf("rank")}
)

func isGiven(item metadata.Item) bool { return item.Form != mdnode.Absent && item.Form != mdnode.Null }

func checkCompositeRole(_ *checker, n metadata.Node) *fault {
	value := tagOf(n)
	for _, item := range n.Items() {
		switch {
		case !isGiven(item):
		case item.Field() == discriminatorField && value != variantPartTag:
			return faultf(item.Span(), "only a DW_TAG_variant_part has a 'discriminator'")
		case slices.Contains(arrayFields, item.Field()) && value != arrayTag:
			return faultf(item.Span(), "only a DW_TAG_array_type has %s", quoted(item))
		case item.Field() == flagsField && item.Flags()&blockByRefFlag != 0:
			return faultf(item.Span(), "bit 4 of the flags, once DIFlagBlockByrefStruct, may no longer be set")
		}
	}
	if base := n.Field(baseTypeField); value == arrayTag && !isGiven(base) {
		return faultf(base.Span(), "an array needs the type of its elements, as 'baseType'").in(since(18))
	}
	return nil
}

func checkSubrange(c *checker, n metadata.Node) *fault {
	count, upper := field(n, "count"), field(n, "upperBound")
	if isGiven(count) && isGiven(upper) {
		return faultf(upper.Span(), "a %s takes 'count' or 'upperBound', but not both", n.Kind()).see(count.Span(), "the count is here")
	}
	for _, name := range []string{"lowerBound", "stride"} {
		if item := field(n, name); n.Kind() == mdnode.GenericSubrange && !isGiven(item) {
			return faultf(item.Span(), "a DIGenericSubrange needs '%s'", name)
		}
	}
	for _, item := range n.Items() {
		if n.Kind() == mdnode.GenericSubrange && (item.Form == mdnode.Integer || item.Form == mdnode.Typed) {
			return faultf(item.Span(), "%s of a DIGenericSubrange takes its number without a type", quoted(item))
		}
	}
	if value, typed := count.Int(); typed && value < -1 {
		return faultf(count.Span(), "'count' cannot be less than -1")
	}
	if !isGiven(count) && !isGiven(upper) && counts(c.pass, until(18)) && !isFortran(c.pass) {
		return faultf(count.Span(), "a %s needs 'count' or 'upperBound'", n.Kind()).in(until(18))
	}
	return nil
}

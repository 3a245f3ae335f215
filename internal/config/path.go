package config

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
)

// Path leads from a resource to one of its parts, as an entry of ignore_changes does.
type Path []Step

// Step is one step of a Path.
type Step struct {
	Name  string
	Index int
	kind  stepKind
	// key is where the name of a key comes from, if that is the configuration.
	key *Value
}

type stepKind uint8

const (
	nameStep stepKind = iota
	keyStep
	elementStep
)

// PathOf returns the path that a dotted one stands for, where each block on the way is the only one of its type.
func PathOf(dotted string) Path {
	var path Path
	for i, name := range strings.Split(dotted, ".") {
		if i > 0 {
			path = append(path, Step{kind: elementStep})
		}
		path = append(path, Step{Name: name})
	}
	return path
}

// PathTo returns the path that an entry of ignore_changes names.
func PathTo(entry hcl.Traversal) Path {
	var path Path
	for i, step := range entry {
		if index, indexed := step.(hcl.TraverseIndex); !indexed {
			path = path.Then(stepName(entry, i))
		} else if key := fromPrimitive(index.Key); key.IsString() {
			path = path.ThenKey(key.string())
		} else {
			position, _ := key.Number()
			path = append(path, Step{Index: int(position), kind: elementStep})
		}
	}
	return path
}

// Then returns the path to an argument, or to all blocks of a type.
func (p Path) Then(name string) Path { return append(slices.Clip(p), Step{Name: name}) }

// ThenKey returns the path to an entry of a map.
func (p Path) ThenKey(key string) Path { return append(slices.Clip(p), Step{Name: key, kind: keyStep}) }

// Path returns where the block is in its resource.
func (b *Block) Path() Path {
	if b.Parent == nil {
		return nil
	}
	return append(b.Parent.Path().Then(b.Name), Step{Index: b.position, kind: elementStep})
}

// DottedPath returns the types of the blocks that lead to this one, as Blocks takes them.
func (b *Block) DottedPath() string {
	if b.Parent == nil || b.Parent.Parent == nil {
		return b.Name
	}
	return b.Parent.DottedPath() + "." + b.Name
}

// Exact reports whether the position of every block on the way is known.
func (p Path) Exact() bool {
	return !slices.ContainsFunc(p, func(step Step) bool { return step.kind == elementStep && step.Index == unknownPosition })
}

// String returns the path as ignore_changes takes it. A position that is not known shows as 0.
func (p Path) String() string {
	var out strings.Builder
	for i, step := range p {
		switch {
		case step.kind == elementStep:
			out.WriteString("[" + strconv.Itoa(max(0, step.Index)) + "]")
		case step.kind == keyStep:
			out.WriteString("[" + string(hclwrite.TokensForValue(cty.StringVal(step.Name)).Bytes()) + "]")
		case i > 0:
			out.WriteString("." + step.Name)
		default:
			out.WriteString(step.Name)
		}
	}
	return out.String()
}

// Overlaps reports whether one of two paths leads into the other, or may.
func (p Path) Overlaps(other Path) bool {
	for i := range min(len(p), len(other)) {
		a, b := p[i], other[i]
		if a.Name != b.Name || (a.Index != b.Index && a.Index != unknownPosition && b.Index != unknownPosition) {
			return false
		}
	}
	return true
}

// Keyed reports whether the path leads into a map.
func (p Path) Keyed() bool {
	return slices.ContainsFunc(p, func(step Step) bool { return step.kind == keyStep })
}

// Quotable reports whether a message may show all keys on the path.
func (p Path) Quotable() bool {
	return !slices.ContainsFunc(p, func(step Step) bool { return step.key != nil && !step.key.Quotable() })
}

// At returns what is written at a path: the argument or key in each block on the way, which is null where it is
// left out, and whether there are blocks at the path itself. Blocks that the inputs switch off count.
func (b *Block) At(path Path) (fields []Field, hasBlocks bool) {
	children := b.AllBlocks(path[0].Name)
	if len(path) > 2 && path[1].kind == elementStep {
		for _, child := range children {
			if child.position == unknownPosition || child.position == path[1].Index {
				inChild, blocksInChild := child.At(path[2:])
				fields, hasBlocks = append(fields, inChild...), hasBlocks || blocksInChild
			}
		}
		return fields, hasBlocks
	}
	field := b.Field(path[0].Name)
	hasBlocks = field.Argument() == nil && len(children) > 0
	for _, step := range path[1:] {
		if step.kind == keyStep && !field.IsNull() {
			field = field.Member(step.Name)
		}
	}
	return []Field{field}, hasBlocks
}

// UsuallyMap reports whether the providers that the rules know give an argument of this name the type map.
func UsuallyMap(argument string) bool {
	return slices.Contains([]string{
		"tags", "tags_all", "volume_tags", "labels", "resource_labels", "user_labels", "annotations",
		"app_settings", "triggers", "keepers", "variables", "environment_variables",
	}, argument)
}

package lint

import (
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
)

// possibleFindings tells which of a rule's findings hold only for some values of an input that nobody has set.
type possibleFindings struct {
	// faultyChoices counts the faulty values that may arrive at each site.
	faultyChoices map[choice]int
	faultyBlocks  map[faultyBlock]bool
	// clean has, for each faulty argument, a block without the fault that is made from the same text, or nil.
	clean map[faultyArgument]*config.Block
}

type choice struct {
	pitfall *Pitfall
	site    config.Site
}

type faultyArgument struct {
	pitfall  *Pitfall
	resource *config.Resource
	argument *hclsyntax.Attribute
}

type faultyBlock struct {
	faultyArgument
	block *config.Block
}

func argumentOf(f Finding) faultyArgument {
	return faultyArgument{f.Pitfall, f.Place.block.Instance.Resource, f.Place.value.Argument()}
}

func newPossibleFindings(findings []Finding) possibleFindings {
	p := possibleFindings{map[choice]int{}, map[faultyBlock]bool{}, map[faultyArgument]*config.Block{}}
	for _, f := range findings {
		if f.Place.value != nil {
			p.faultyChoices[choice{f.Pitfall, f.Place.value.Site()}]++
			p.faultyBlocks[faultyBlock{argumentOf(f), f.Place.block}] = true
		}
	}
	return p
}

func (p possibleFindings) contains(f Finding) bool {
	return slices.ContainsFunc(slices.Concat(f.Place.causes, f.Causes), (*config.Value).Assumed) ||
		restsOnUnusedDefault(f) || (f.Place.value != nil && (p.valueMayBeChosen(f) || p.blockMayBeChosen(f)))
}

// valueMayBeChosen reports whether unknown inputs choose among several values, not all of which have the fault.
func (p possibleFindings) valueMayBeChosen(f Finding) bool {
	field := f.Place.value
	return !f.Place.certain() && p.faultyChoices[choice{f.Pitfall, field.Site()}] != field.Choices()
}

// blockMayBeChosen reports whether unknown inputs may bring in a clean instance, or member of a dynamic block, without this one.
func (p possibleFindings) blockMayBeChosen(f Finding) bool {
	block, argument := f.Place.block, argumentOf(f)
	if block.Presence != config.Uncertain {
		return false
	}
	clean, searched := p.clean[argument]
	if !searched {
		copies := block.Copies()
		if i := slices.IndexFunc(copies, func(other *config.Block) bool { return !p.faultyBlocks[faultyBlock{argument, other}] }); i >= 0 {
			clean = copies[i]
		}
		p.clean[argument] = clean
	}
	return clean != nil && !config.Implies(clean.Existence, block.Existence)
}

// restsOnUnusedDefault reports whether a resource that the inputs switch off has the fault only with
// the value that another input has now. Whoever switches it on may well set that one too.
func restsOnUnusedDefault(f Finding) bool {
	return f.Place.block.Instance.Presence == config.SwitchedOff && slices.ContainsFunc(f.Causes, func(cause *config.Value) bool {
		return cause.FromInput() && cause.Known() && !cause.IsList() && !cause.IsMap()
	})
}

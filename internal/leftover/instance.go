package leftover

import (
	"github.com/hashicorp/hcl/v2"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/config"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/plan"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/syntax"
)

// instances finds what the addresses of a plan stand for in the source.
type instances struct {
	root         *config.Module
	hasTofuFiles bool
	// positions has, for each block that was looked at, the position of each instance key. A block that is not repeated has "".
	positions map[*config.Resource]map[string]int
}

// find returns the instance at an address as the Block of a Source, or else the nearest text that there is.
func (in instances) find(address plan.Address) Source {
	found := Source{Module: in.root}
	at := func(text hcl.Range, gap Gap) Source {
		found.Text, found.Gap = text, gap
		return found
	}
	for i, name := range address {
		declaration := found.Module.ByAddress[name.Block]
		switch {
		case declaration == nil && in.hasTofuFiles:
			return at(found.Module.FirstLine(), InTofuFile)
		case declaration == nil:
			return at(found.Module.FirstLine(), NoGap)
		case declaration.Type == "output":
			return at(outputValue(declaration), NoGap)
		}
		resource := found.Module.Resource(name.Block)
		if resource.Multiplier() != nil {
			found.repeated = append(found.repeated, resource)
		}
		position, exists := in.positionIn(resource, name.Key)
		switch {
		case !exists && resource.Multiplier() != nil:
			return at(resource.Multiplier().SrcRange, NoGap)
		case !exists:
			return at(syntax.Header(declaration.Block), NoGap)
		case i == len(address)-1:
			found.Block = &resource.Instances()[position].Block
		case found.Module.Calls(name.Block)[position].Child == nil:
			return at(found.Module.Calls(name.Block)[position].Source(), NotInstalled)
		default:
			found.Module = found.Module.Calls(name.Block)[position].Child
		}
	}
	return found
}

func (in instances) positionIn(resource *config.Resource, key *plan.Value) (int, bool) {
	if in.positions[resource] == nil {
		positions := map[string]int{}
		for i, instance := range resource.Instances() {
			switch text, repeated := instance.Key.Text(); {
			case instance.Presence == config.SwitchedOff || instance.Symbolic():
			case repeated:
				positions[config.Keyed("", text)] = i
			default:
				positions[""] = i
			}
		}
		in.positions[resource] = positions
	}
	wanted := ""
	if key != nil {
		wanted = config.Keyed("", key.Text)
	}
	position, found := in.positions[resource][wanted]
	return position, found
}

func outputValue(output *syntax.Declaration) hcl.Range {
	if value := output.Body.Attributes["value"]; value != nil {
		return value.SrcRange
	}
	return syntax.Header(output.Block)
}

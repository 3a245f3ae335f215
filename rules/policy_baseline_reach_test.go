package rules

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

// reports checks what the three rules about changed parameters say against HEAD, as "set_trigger notice", separated by commas.
func (c checkout) reports(want string, args ...string) (messages string) {
	c.Helper()
	args = append(args, "--only="+policySetTrigger.Name, "--only="+policyParameterDefault.Name)
	issues, err := c.tflint.Lint(c.dir, c.arguments("git:HEAD", args)...)
	var got []string
	for _, issue := range issues {
		got, messages = append(got, strings.TrimPrefix(issue.Rule.Name, "converge_policy_")+" "+issue.Severity()), messages+issue.Message+"\n"
	}
	if slices.Sort(got); err != nil || strings.Join(got, ", ") != want {
		c.Errorf("with %v: want %q, got %q, %v\n%s", args, want, got, err, messages)
	}
	return messages
}

// setOf returns a set with local.parameters, whose trigger has an input unless that is "".
func setOf(name, parameters, trigger, more string) harness.Files {
	lifecycle := ""
	if trigger != "" {
		lifecycle = "lifecycle {\nreplace_triggered_by = [terraform_data.shape]\n}\n"
		more += fmt.Sprintf("resource \"terraform_data\" \"shape\" {\ninput = %s\n}\n", trigger)
	}
	return harness.Files{"main.tf": fmt.Sprintf(
		"locals {\nparameters = %s\n}\nresource \"azurerm_policy_set_definition\" \"guard\" {\nname = %s\nparameters = jsonencode(local.parameters)\n%s}\n%s",
		parameters, name, lifecycle, more)}
}

func setOfBuiltIns(name, lookup, members, trigger string) harness.Files {
	return setOf(name, "merge([for member in data.azurerm_policy_definition.member : jsondecode(member.parameters)]...)", trigger,
		fmt.Sprintf("data \"azurerm_policy_definition\" \"member\" {\nfor_each = toset(%s)\n%s = each.key\n}\n", members, lookup))
}

const (
	guardName    = `"guard"`
	oneMember    = `["Audit newts"]`
	twoMembers   = `["Audit newts", "Audit frogs"]`
	digestOfThem = "md5(jsonencode(local.parameters))"
)

var baselineReachTests = map[string]func(c checkout){
	"built-in members change": func(c checkout) {
		c.commit(setOfBuiltIns(guardName, "display_name", twoMembers, ""))
		c.reports("set_trigger notice")
		c.write(setOfBuiltIns(guardName, "display_name", `["Audit frogs", "Audit newts"]`, ""))
		c.reports("set_trigger notice")
		c.write(setOfBuiltIns(guardName, "display_name", `["Audit newts", "Audit toads"]`, ""))
		if got, want := c.reports("set_trigger warning"), `gains the member "Audit toads" and loses the member "Audit frogs"`; !strings.Contains(got, want) {
			c.Errorf("want %q in %q", want, got)
		}
		c.write(setOfBuiltIns(`"guard-v2"`, "display_name", oneMember, ""))
		c.reports("set_trigger notice")
	},
	"built-in members change at a call": func(c checkout) {
		caller := func(members string) harness.Files {
			return harness.Files{"main.tf": "module \"guard\" {\nsource = \"./guard\"\nmembers = " + members + "\n}\n"}
		}
		c.write(harness.Files{"guard/main.tf": setOfBuiltIns(guardName, "display_name", "var.members", "")["main.tf"] + "variable \"members\" {}\n"})
		c.commit(caller(twoMembers))
		c.write(caller(oneMember))
		c.reports("set_trigger warning")
	},
	"a file that a given value picks is not compared": func(c checkout) {
		module := definitionOf(`"tags"`, `file("${var.file}.json")`) + "variable \"file\" {}\n"
		c.commit(harness.Files{"main.tf": module, "old.json": stringTier, "new.json": arrayTier, "prod.tfvars": `file = "old"`})
		c.write(harness.Files{"prod.tfvars": `file = "new"`})
		c.reports("parameter_default notice")
	},
	"a member is looked up in another way": func(c checkout) {
		c.commit(setOfBuiltIns(guardName, "display_name", oneMember, ""))
		c.write(setOfBuiltIns(guardName, "name", `["11111111-1111-1111-1111-111111111111"]`, ""))
		c.reports("set_trigger notice")
	},
	"a trigger that comes with the change does not fire": func(c checkout) {
		c.commit(setOfBuiltIns(guardName, "display_name", oneMember, ""))
		c.write(setOfBuiltIns(guardName, "display_name", twoMembers, digestOfThem))
		c.reports("set_trigger warning")
		c.commit(setOfBuiltIns(guardName, "display_name", oneMember, digestOfThem))
		c.write(setOfBuiltIns(guardName, "display_name", twoMembers, digestOfThem))
		c.reports("")
	},
	"a trigger that is raised by hand": func(c checkout) {
		c.commit(setOfBuiltIns(guardName, "display_name", oneMember, "1"))
		c.write(setOfBuiltIns(guardName, "display_name", twoMembers, "1"))
		c.reports("set_trigger warning")
		c.write(setOfBuiltIns(guardName, "display_name", twoMembers, "2"))
		c.reports("set_trigger notice")
	},
	"a trigger on the count misses a new type": func(c checkout) {
		for trigger, want := range map[string]string{"length(local.parameters)": "breaking_change error", digestOfThem: "breaking_change notice"} {
			c.commit(setOf(guardName, stringTier, trigger, ""))
			c.write(setOf(guardName, arrayTier, trigger, ""))
			c.reports(want)
		}
	},
	"a given value is not compared": func(c checkout) {
		c.commit(setOf(guardName, "var.parameters", "", "variable \"parameters\" {\ntype = any\ndefault = "+stringTier+"\n}\n"))
		c.reports("")
		c.write(harness.Files{"terraform.tfvars": "parameters = " + arrayTier})
		c.reports("parameter_default notice, set_trigger notice")
	},
	"parameters that could not be read then": func(c checkout) {
		c.commit(harness.Files{"main.tf": definitionFromFile, "tags.json": "not JSON"})
		c.write(harness.Files{"tags.json": stringTier})
		c.reports("parameter_default notice")
	},
	"a file that was missing then": func(c checkout) {
		c.commit(harness.Files{"main.tf": definitionOf(`"tags"`, `try(file("tags.json"), "{}")`)})
		c.write(harness.Files{"tags.json": stringTier})
		c.reports("breaking_change notice")
	},
	"a name that cannot be matched": func(c checkout) {
		const declarations = "variable \"prefix\" {}\ndata \"azurerm_subscription\" \"current\" {}\n"
		c.commit(setOf(`"${var.prefix}-guard"`, stringTier, "", declarations))
		c.reports("")
		c.write(setOf(`"${var.prefix}-guard-v2"`, arrayTier, "", declarations))
		c.reports("")
		for _, name := range []string{`"${terraform.workspace}-guard"`, "data.azurerm_subscription.current.display_name"} {
			c.commit(setOf(name, stringTier, "", declarations))
			c.reports("parameter_default notice")
		}
	},
	"a policy that the defaults switch off": func(c checkout) {
		c.commit(setOf(guardName+"\ncount = var.enabled ? 1 : 0", stringTier, "", "variable \"enabled\" {\ndefault = false\n}\n"))
		c.reports("parameter_default notice")
		c.reports("", "--var=enabled=true")
	},
}

func TestBaselineSilencesOnlyWhatItCompares(t *testing.T) { inCheckouts(t, baselineReachTests) }

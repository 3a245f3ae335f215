//go:build linux

package main

import (
	"strconv"
	"strings"

	"github.com/tflint-converge/tflint-ruleset-converge/internal/dev/harness"
)

// shape is an ordinary idiom whose cost could grow faster than its size.
type shape struct {
	name string
	// small is a tenth of the large size.
	small int
	text  func(size int) string
}

var shapes = []shape{
	{"flags", 4, featureFlags},
	{"splat", 300, parentsFromSplat},
	{"tags", 200, standaloneTags},
	{"rules", 200, inlineAndStandaloneRules},
	{"ignores", 200, ignoredSettings},
}

// witness is a fault that every run has to report, so that no figure comes from a run that did nothing.
const witness = `resource "azurerm_automation_schedule" "witness" {
  timezone = "UTC"
}
`

func (s shape) files(size int) harness.Files {
	return harness.Files{"main.tf": s.text(size), "witness.tf": witness}
}

// numbered repeats a text, with the number of the round for {n} and that of the next for {next}.
func numbered(rounds int, text string) string {
	var all strings.Builder
	for n := range rounds {
		all.WriteString(strings.NewReplacer("{n}", strconv.Itoa(n), "{next}", strconv.Itoa(n+1)).Replace(text))
	}
	return all.String()
}

// featureFlags has a chain of maps, to each of which an unset flag may add a setting.
func featureFlags(size int) string {
	return numbered(size, "variable \"feature_{n}\" {\n  type = bool\n}\n") +
		"locals {\n  settings_0 = {}\n" +
		numbered(size, "  settings_{next} = var.feature_{n} ? merge(local.settings_{n}, { FEATURE_{n} = \"1\" }) : local.settings_{n}\n") +
		"}\nresource \"azurerm_linux_function_app\" \"shop\" {\n  app_settings = local.settings_" + strconv.Itoa(size) + "\n}\n"
}

// parentsFromSplat has instances that each pick their parent from a list of all.
func parentsFromSplat(size int) string {
	return strings.ReplaceAll(`resource "aws_route_table" "zone" {
  count = SIZE
}
resource "aws_route" "outbound" {
  count          = SIZE
  route_table_id = element(aws_route_table.zone[*].id, count.index)
}
`, "SIZE", strconv.Itoa(size))
}

// standaloneTags has as many tag resources as their parent has tags of its own.
func standaloneTags(size int) string {
	return "resource \"aws_vpc\" \"shop\" {\n  tags = {\n" + numbered(size, "    inline_{n} = \"yes\"\n") + "  }\n}\n" +
		numbered(size, `resource "aws_ec2_tag" "tag_{n}" {
  resource_id = aws_vpc.shop.id
  key         = "standalone_{n}"
  value       = "yes"
}
`)
}

// inlineAndStandaloneRules has as many standalone rules as their group has dynamic ones, which an unset input switches on.
func inlineAndStandaloneRules(size int) string {
	return "variable \"open\" {}\nresource \"aws_security_group\" \"shop\" {\n" + numbered(size, `  dynamic "ingress" {
    for_each = var.open ? [1] : []
    content {
      protocol    = "tcp"
      from_port   = {n}
      to_port     = {n}
      cidr_blocks = ["10.1.0.0/16"]
    }
  }
`) + "}\n" + numbered(size, `resource "aws_security_group_rule" "port_{n}" {
  type              = "ingress"
  security_group_id = aws_security_group.shop.id
  protocol          = "tcp"
  from_port         = {n}
  to_port           = {n}
  cidr_blocks       = ["10.2.0.0/16"]
}
`)
}

// ignoredSettings has an entry of ignore_changes for each key of a map.
func ignoredSettings(size int) string {
	return "resource \"azurerm_linux_web_app\" \"shop\" {\n  app_settings = {\n" + numbered(size, "    SETTING_{n} = \"1\"\n") +
		"  }\n  lifecycle {\n    ignore_changes = [\n" + numbered(size, "      app_settings[\"SETTING_{n}\"],\n") + "    ]\n  }\n}\n"
}

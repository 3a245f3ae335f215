package harness

import (
	_ "embed" // for Stack
	"fmt"
	"strconv"
	"strings"
)

// Stack is ten resources of types that the rules look at. @ is its number, and START a time of day.
//
//go:embed stack.tf.txt
var Stack string

const stackSize = 10

// Preamble has the providers, variables and locals that a Stack needs.
const Preamble = `terraform {
  required_providers {
    aws     = { source = "hashicorp/aws", version = "~> 6.0" }
    azurerm = { source = "hashicorp/azurerm", version = "~> 4.0" }
    google  = { source = "hashicorp/google", version = "~> 7.0" }
  }
}

variable "stage" {
  type    = string
  default = "live"
}

locals {
  tags = { stage = var.stage, team = "shop" }
}
`

func numbered(i int) string {
	start := "06:00"
	if i%10 == 0 {
		start = "6:00"
	}
	return strings.NewReplacer("@", strconv.Itoa(i), "START", start).Replace(Stack)
}

// Stacks returns a large module for benchmarks, and the number of its findings.
func Stacks(resources, perFile int) (files Files, findings int) {
	files = Files{"main.tf": Preamble}
	for file := range resources / perFile {
		var text strings.Builder
		for i := range perFile / stackSize {
			text.WriteString(numbered(file*perFile/stackSize + i))
		}
		files[fmt.Sprintf("stacks%d.tf", file)] = text.String()
	}
	return files, resources / stackSize / 10
}

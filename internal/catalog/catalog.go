// Package catalog lists the providers that rows describe.
package catalog

import "github.com/tflint-converge/tflint-ruleset-converge/internal/config"

// Described returns what the model has to know of the providers.
func Described() config.Providers {
	return config.Providers{
		{Name: "aws", Source: "hashicorp/aws", Scope: []string{"region"}},
		{Name: "azurerm", Source: "hashicorp/azurerm"},
		{Name: "google", Source: "hashicorp/google", Variants: []string{"google-beta"}},
		{Name: "pagerduty", Source: "pagerduty/pagerduty"},
	}
}

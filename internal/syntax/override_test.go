package syntax

import (
	"slices"
	"testing"

	"github.com/hashicorp/hcl/v2/hclsyntax"
)

func load(files map[string]string) *Module {
	sources := map[string][]byte{}
	for name, text := range files {
		sources[name] = []byte(text)
	}
	return Load(sources, Parse)
}

func TestAnOverrideFileReplacesConstraints(t *testing.T) {
	requirements := load(map[string]string{
		"main.tf": `terraform {
  required_version = ">= 0.13"
  required_providers {
    aws    = { source = "acme/aws", version = "1.0.0" }
    google = { version = "5.0.0" }
  }
}`,
		"a_override.tf": `terraform { required_version = ">= 1.2" }
terraform { required_version = "< 2.0" }`,
		"b_override.tf": `terraform {
  required_providers { aws = { version = "6.0.0" } }
}`,
	}).Requirements
	if !slices.Equal(requirements.Terraform, []string{">= 1.2", "< 2.0"}) {
		t.Errorf("required_version is %q, not all that the last file with one has", requirements.Terraform)
	}
	if aws := requirements.Providers["aws"]; ProviderAt(requirements.Source("aws")) != "aws" || !slices.Equal(aws.Constraints, []string{"6.0.0"}) {
		t.Errorf("an entry is not replaced whole: %v", aws)
	}
	if google := requirements.Providers["google"]; !slices.Equal(google.Constraints, []string{"5.0.0"}) {
		t.Errorf("another entry is not kept: %v", google)
	}
}

func TestAnEmptyProvidersMapOverridesNothing(t *testing.T) {
	module := load(map[string]string{
		"main.tf":     `module "a" { providers = { aws = aws.west } }`,
		"override.tf": `module "a" { providers = {} }`,
	})
	if passed, ok := argumentExpr(module.ByAddress["module.a"].Body, "providers").(*hclsyntax.ObjectConsExpr); !ok || len(passed.Items) != 1 {
		t.Errorf("the call passes %v", passed)
	}
}

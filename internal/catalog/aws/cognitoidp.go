package aws

import (
	"github.com/tflint-converge/tflint-ruleset-converge/internal/lint"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/row"
	"github.com/tflint-converge/tflint-ruleset-converge/internal/when"
)

var cognitoidp = row.Set{
	Dropped: []row.Dropped{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_cognito_user_pool"}, Path: "user_attribute_update_settings", Fault: "no attributes",
				Effect: lint.Diff, Evidence: Repo.Issue(34904),
			},
			When:   when.Is("user_attribute_update_settings.attributes_require_verification_before_update", when.Empty),
			Reason: "names no attribute and is not read back",
			Remove: row.SafeFix,
		},
	},
	Missing: []row.Missing{
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_cognito_identity_provider"}, Path: "provider_details", Fault: "Google's endpoints left out",
				Effect: lint.Diff, Evidence: "https://github.com/lgallard/terraform-aws-cognito-user-pool/pull/416",
			},
			When: when.Equals("provider_type", "Google"),
			Part: when.Part{when.Entries(
				"attributes_url", "attributes_url_add_attributes", "authorize_url", "oidc_issuer", "token_request_method", "token_url",
			)},
			Advice: "set it and the other keys that Cognito adds for Google, or add them to ignore_changes",
			Ignore: row.IgnoreSafe,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_cognito_identity_provider"}, Path: "provider_details",
				Fault:  "SAML's `ActiveEncryptionCertificate` left out",
				Effect: lint.Diff, Evidence: "https://github.com/lgallard/terraform-aws-cognito-user-pool/issues/135",
			},
			When:   when.Equals("provider_type", "SAML"),
			Part:   when.Part{when.Entry("ActiveEncryptionCertificate")},
			Advice: `add provider_details["ActiveEncryptionCertificate"] to ignore_changes`,
			Ignore: row.IgnoreSafe,
		},
		{
			Pitfall: lint.Pitfall{
				Types: []string{"aws_cognito_user_pool"}, Path: "schema.string_attribute_constraints",
				Fault:  "left out of a `String` attribute",
				Effect: lint.Diff, Fixed: "5.9.0", Evidence: Repo.Issue(32445),
			},
			When:   when.Equals("schema.attribute_data_type", "String"),
			Advice: "add the block with the lengths that the plan shows",
		},
	},
}

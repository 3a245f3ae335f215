package syntax

import (
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// Lock is what a dependency lock file says.
type Lock struct {
	// versions has the release of each provider, as ProviderAt names it, for each host that it is locked from.
	versions map[string]map[string]string
}

// ParseLock reads a dependency lock file. One that does not parse locks nothing.
func ParseLock(source []byte) *Lock {
	lock := &Lock{map[string]map[string]string{}}
	file, diags := hclsyntax.ParseConfig(source, ".terraform.lock.hcl", hcl.InitialPos)
	body, ok := file.Body.(*hclsyntax.Body)
	if diags.HasErrors() || !ok {
		return lock
	}
	for _, block := range body.Blocks {
		if version, ok := Text(argumentExpr(block.Body, "version")); ok && block.Type == "provider" && len(block.Labels) == 1 {
			provider := ProviderAt(block.Labels[0])
			if lock.versions[provider] == nil {
				lock.versions[provider] = map[string]string{}
			}
			host, _ := splitHost(block.Labels[0])
			lock.versions[provider][host] = version
		}
	}
	return lock
}

// Empty reports whether no provider is locked.
func (l *Lock) Empty() bool { return len(l.versions) == 0 }

// Releases returns the locked releases that a module's resources of a provider may run with. There are
// several if nothing tells which host is meant, as in a folder that both Terraform and OpenTofu have locked.
func (l *Lock) Releases(provider string, required Requirements) []string {
	byHost := maps.Clone(l.versions[provider])
	if host, _ := splitHost(required.Providers[provider].Source); byHost[host] != "" {
		return []string{byHost[host]}
	}
	// An entry whose host is spelt out under another local name is that name's.
	for _, localName := range slices.Sorted(maps.Keys(required.Providers)) {
		if host, _ := splitHost(required.Providers[localName].Source); len(byHost) > 1 && required.Provider(localName) == provider {
			delete(byHost, host)
		}
	}
	return slices.Sorted(maps.Values(byHost))
}

// OpenTofu reports whether OpenTofu has written the file, and Terraform has not.
func (l *Lock) OpenTofu() bool {
	names := func(program string) bool {
		for _, byHost := range l.versions {
			for host := range byHost {
				if slices.Contains(strings.Split(host, "."), program) {
					return true
				}
			}
		}
		return false
	}
	return names("opentofu") && !names("terraform")
}

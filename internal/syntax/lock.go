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
	entries []lockEntry
}

type lockEntry struct{ source, version string }

// ParseLock reads a dependency lock file. One that does not parse locks nothing.
func ParseLock(source []byte) *Lock {
	lock := &Lock{}
	file, diags := hclsyntax.ParseConfig(source, ".terraform.lock.hcl", hcl.InitialPos)
	body, ok := file.Body.(*hclsyntax.Body)
	if diags.HasErrors() || !ok {
		return lock
	}
	for _, block := range body.Blocks {
		if version, ok := Text(argumentExpr(block.Body, "version")); ok && block.Type == "provider" && len(block.Labels) == 1 {
			lock.entries = append(lock.entries, lockEntry{block.Labels[0], version})
		}
	}
	return lock
}

// Empty reports whether no provider is locked.
func (l *Lock) Empty() bool { return len(l.entries) == 0 }

// Releases returns the locked releases that a module's resources of a provider may run with. There are
// several if nothing tells which host is meant, as in a folder that both Terraform and OpenTofu have locked.
// providerAt names the provider at a source address.
func (l *Lock) Releases(provider string, required Requirements, providerAt func(source string) string) []string {
	byHost := map[string]string{}
	for _, entry := range l.entries {
		if providerAt(entry.source) == provider {
			host, _ := splitHost(entry.source)
			byHost[host] = entry.version
		}
	}
	if host, _ := splitHost(required.Providers[provider].Source); byHost[host] != "" {
		return []string{byHost[host]}
	}
	// An entry belongs to another local name if that name's source has the entry's host.
	for _, localName := range slices.Sorted(maps.Keys(required.Providers)) {
		if host, _ := splitHost(required.Providers[localName].Source); len(byHost) > 1 && providerAt(required.Source(localName)) == provider {
			delete(byHost, host)
		}
	}
	return slices.Sorted(maps.Values(byHost))
}

// OpenTofu reports whether OpenTofu has written the file, and Terraform has not.
func (l *Lock) OpenTofu() bool {
	names := func(program string) bool {
		return slices.ContainsFunc(l.entries, func(entry lockEntry) bool {
			host, _ := splitHost(entry.source)
			return slices.Contains(strings.Split(host, "."), program)
		})
	}
	return names("opentofu") && !names("terraform")
}

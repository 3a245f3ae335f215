package safety

import (
	"fmt"
	"strings"
)

// A loop is the count or for_each of a resource or a call, and the expressions that give one instance its values.
type loop struct {
	head   string
	values []string
}

// loop repeats something that needs one value of each domain, or leaves it single.
func (g *generator) loop(domains ...domain) loop {
	plain := func(head string) loop {
		l := loop{head: head}
		for _, d := range domains {
			l.values = append(l.values, g.value(d))
		}
		return l
	}
	from := func(head, member string) loop {
		l := loop{head: head}
		for i := range domains {
			l.values = append(l.values, fmt.Sprintf("%s.a%d", member, i))
		}
		return l
	}
	switch g.IntN(12) {
	case 0:
		return plain("count = " + g.condition() + " ? 1 : 0\n")
	case 1:
		return plain("for_each = toset(" + g.words() + ")\n")
	case 2, 3:
		return from("for_each = "+g.table(domains)+"\n", "each.value")
	case 4:
		list := g.local("values(" + g.table(domains) + ")")
		return from("count = length("+list+")\n", list+"[count.index]")
	case 5:
		// The value is also the instance's key.
		l := plain("")
		l.head, l.values[0] = "for_each = toset(["+l.values[0]+"])\n", pick(g, "each.key", "each.value")
		return l
	}
	return plain("")
}

// table gives a map of objects with the attributes a0, a1 and so on.
func (g *generator) table(domains []domain) string {
	row := func(value func(domain) string) string {
		var attributes []string
		for i, d := range domains {
			attributes = append(attributes, fmt.Sprintf("a%d = %s", i, value(d)))
		}
		return "{ " + strings.Join(attributes, ", ") + " }"
	}
	anyValue := func(d domain) string { return pick(g, d...) }
	passed := []string{"{ c = " + row(anyValue) + " }", "{ a = " + row(anyValue) + ", c = " + row(anyValue) + " }"}
	typed := "map(object(" + row(func(domain) string { return "string" }) + "))"
	return g.either(
		func() string { return g.local("{ a = " + row(g.value) + ", b = " + row(g.value) + " }") },
		func() string { return g.variable(pick(g, typed, ""), "{ a = "+row(g.literal)+" }", passed...) },
		func() string {
			return "merge({ a = " + row(g.value) + " }, " + g.variable(typed, "{}", passed...) + ")"
		},
		func() string { return "{ for word in " + g.words() + " : word => " + row(g.value) + " }" },
		func() string {
			return "{ for k, v in { a = " + row(g.value) + ", b = " + row(g.value) + ` } : k => v if k == "a" || ` + g.condition() + " }"
		},
		func() string {
			optional := row(func(d domain) string { return "optional(string, " + g.literal(d) + ")" })
			passed = append(passed, "{ c = {} }")
			for i, d := range domains {
				passed = append(passed, d.each(fmt.Sprintf("{ c = { a%d = %%s } }", i))...)
			}
			return g.variable("map(object("+optional+"))", pick(g, "{}", "{ a = {} }"), passed...)
		},
	)
}

// nested writes a block whose body has one value of a domain, as it is or as a dynamic block that makes at most one.
func (g *generator) nested(name, body string, d domain) string {
	dynamic := func(members, value string) string {
		return fmt.Sprintf("dynamic %q {\nfor_each = %s\ncontent {\n%s\n}\n}\n", name, members, fmt.Sprintf(body, value))
	}
	switch g.IntN(8) {
	case 0:
		return dynamic(g.condition()+" ? [1] : []", g.value(d))
	case 1:
		return dynamic("["+g.value(d)+"]", name+".value")
	case 2:
		return dynamic(g.variable("list(string)", pick(g, "[]", "["+g.literal(d)+"]"), d.each("[%s]")...), name+".value")
	}
	return fmt.Sprintf("%s {\n%s\n}\n", name, fmt.Sprintf(body, g.value(d)))
}

// resource writes a resource with a fault, and returns its address.
func (g *generator) resource(f *fault, head, body string) string {
	name := g.name("r")
	if len(f.arguments) > 0 && g.oneIn(10) {
		body += "\nlifecycle {\nignore_changes = [" + pick(g, f.arguments...) + "]\n}"
	}
	g.write("resource %q %q {\n%s%s\n}", f.resourceType, name, head, strings.TrimSpace(body))
	address := f.resourceType + "." + name
	switch {
	case head == "":
		g.instances = append(g.instances, sharedInstances{"[" + address + "]", address, f})
	case strings.HasPrefix(head, "count"):
		g.instances = append(g.instances, sharedInstances{address, "", f})
	default:
		g.instances = append(g.instances, sharedInstances{"values(" + address + ")", "", f})
	}
	return address
}

// repeated writes a resource whose body has one value of each domain, here or in a module that is called.
func (g *generator) repeated(f *fault, body string, domains ...domain) {
	l := g.loop(domains...)
	var here, inModule []any
	for i, value := range l.values {
		here, inModule = append(here, value), append(inModule, fmt.Sprint("var.a", i))
	}
	// A body that names a variable of this module has to stay in it.
	if strings.Contains(body, "var.") || !g.oneIn(6) {
		g.resource(f, l.head, fmt.Sprintf(body, here...))
		return
	}
	call := g.call(l.head, fmt.Sprintf("resource %q \"main\" {\n%s\n}\n\noutput \"made\" {\nvalue = %[1]s.main\n}", f.resourceType, fmt.Sprintf(body, inModule...)), l.values...)
	if l.head == "" {
		g.instances = append(g.instances, sharedInstances{"[" + call + ".made]", call + ".made", f})
	}
}

// switched returns the count of something that may be switched off, or nothing.
func (g *generator) switched() string {
	if g.oneIn(3) {
		return "count = " + g.condition() + " ? 1 : 0\n"
	}
	return ""
}

// sometimes returns a line that sets an argument for the callers that ask for it, or nothing.
func (g *generator) sometimes(name string, d domain) string {
	if g.oneIn(5) {
		return name + " = " + g.nullable(d) + "\n"
	}
	return ""
}

package safety

import (
	"fmt"
	"slices"
)

// A domain is the HCL of the values that an argument may have. The first leads to the fault, and is written most often.
type domain []string

// each puts every value of the domain into a format.
func (d domain) each(format string) []string {
	texts := make([]string, len(d))
	for i, value := range d {
		texts[i] = fmt.Sprintf(format, value)
	}
	return texts
}

func (g *generator) literal(d domain) string {
	if g.oneIn(5) {
		return pick(g, d...)
	}
	return d[0]
}

func (g *generator) share(d domain, expression string) string {
	g.shared = append(g.shared, sharedValue{expression, d})
	return expression
}

// value returns an expression that gives a value of the domain in every deployment.
// Many are plain, because a module tests the gate best when only one thing stands against its fix.
func (g *generator) value(d domain) string {
	switch g.IntN(6) {
	case 0:
		return d[0]
	case 1:
		return g.share(d, g.local(d[0]))
	}
	return g.nestedValue(d, g.IntN(4))
}

func (g *generator) nestedValue(d domain, depth int) string {
	earlier := slices.DeleteFunc(slices.Clone(g.shared), func(s sharedValue) bool { return s.domain[0] != d[0] })
	switch {
	case len(earlier) > 0 && g.oneIn(2):
		return pick(g, earlier...).expression
	case depth > 0:
		return g.passedOn(d, func() string { return g.nestedValue(d, depth-1) })
	case g.oneIn(3):
		return g.share(d, g.fromInput(d))
	case g.oneIn(2):
		return g.share(d, g.local(g.literal(d)))
	}
	return g.literal(d)
}

func (g *generator) fromInput(d domain) string {
	return g.either(
		func() string { return g.variable(pick(g, "string", ""), g.literal(d), d...) },
		func() string { return g.variable("string", g.literal(d), d...) },
		func() string { return g.variable("string", "", d...) },
		func() string {
			return g.variable("object({ x = optional(string, "+g.literal(d)+") })", pick(g, "{}", ""), append(d.each("{ x = %s }"), "{}")...) + ".x"
		},
		func() string {
			return g.variable("object({ x = string })", "{ x = "+g.literal(d)+" }", d.each("{ x = %s }")...) + ".x"
		},
		func() string { return g.variable("list(string)", "["+g.literal(d)+"]", d.each("[%s]")...) + "[0]" },
		func() string {
			fallback := fmt.Sprintf("{ dev = %s, prod = %s }", g.literal(d), g.literal(d))
			return fmt.Sprintf("%s[%s]", g.variable("map(string)", fallback, d.each("{ dev = %[1]s, prod = %[1]s }")...), g.stage())
		},
		func() string {
			return g.local("yamldecode(file("+g.dataFile(".yaml", d.each("x: %s\n")...)+"))") + ".x"
		},
		func() string { return "jsondecode(file(" + g.dataFile(".json", d.each("{\"x\": %s}\n")...) + ")).x" },
		func() string { return g.dataSource(d) },
	)
}

func (g *generator) dataSource(d domain) string {
	name := g.name("d")
	g.write("data \"aws_ssm_parameter\" %q {\nname = %[1]q\n}", name)
	var results []string
	for _, quoted := range d {
		results = append(results, quoted[1:len(quoted)-1])
	}
	g.input("data.aws_ssm_parameter."+name, results...)
	return "data.aws_ssm_parameter." + name + ".insecure_value"
}

// passedOn returns an expression that gives one of its inner values, or what an input has in their place.
func (g *generator) passedOn(d domain, inner func() string) string {
	return g.either(
		func() string { return g.share(d, g.local(inner())) },
		func() string { return g.share(d, g.local("{ x = "+inner()+" }")+".x") },
		func() string { return fmt.Sprintf("(%s ? %s : %s)", g.condition(), inner(), inner()) },
		func() string { return fmt.Sprintf("%s[%s]", g.byStage(d, inner), g.stage()) },
		func() string { return fmt.Sprintf("lookup({ prod = %s }, %s, %s)", inner(), g.stage(), inner()) },
		func() string { return fmt.Sprintf(`lookup(%s, "x", %s)`, g.overrides(d), inner()) },
		func() string { return fmt.Sprintf("merge({ x = %s }, %s).x", inner(), g.overrides(d)) },
		func() string { return fmt.Sprintf("try(%s.x, %s)", g.overrides(d), inner()) },
		func() string {
			return fmt.Sprintf("try(yamldecode(file(%s)).x, %s)", g.dataFile(".yaml", append([]string{"z: 1\n"}, d.each("x: %s\n")...)...), inner())
		},
		func() string { return fmt.Sprintf("coalesce(%s, %s)", g.nullable(d), inner()) },
		func() string { return fmt.Sprintf("(%[1]s != null ? %[1]s : %s)", g.nullable(d), inner()) },
		func() string {
			return fmt.Sprintf("concat(%s, [%s])[0]", g.variable("list(string)", "[]", d.each("[%s]")...), inner())
		},
		func() string {
			return fmt.Sprintf("element([%s, %s], %s)", inner(), inner(), g.variable("number", "0", "1"))
		},
		func() string { return fmt.Sprintf("[for x in [%s] : x][0]", inner()) },
		func() string { return fmt.Sprintf("{ for k, v in %s : k => v }[%s]", g.byStage(d, inner), g.stage()) },
		func() string {
			return fmt.Sprintf(pick(g, `"${%s}"`, "tostring(%s)", "jsondecode(jsonencode([%s]))[0]", `zipmap(["x"], [%s]).x`, "values({ x = %s })[0]"), inner())
		},
		func() string { return g.share(d, g.call("", "output \"x\" {\nvalue = var.a0\n}", inner())+".x") },
		func() string {
			return g.share(d, g.call("", "output \"x\" {\nvalue = var.a0 ? var.a1 : var.a2\n}", g.condition(), inner(), inner())+".x")
		},
		func() string {
			name := g.name("r")
			g.write("resource \"aws_ssm_parameter\" %q {\ninsecure_value = %s\n}", name, inner())
			return g.share(d, "aws_ssm_parameter."+name+".insecure_value")
		},
	)
}

func (g *generator) byStage(d domain, inner func() string) string {
	table := g.local(fmt.Sprintf("{ dev = %s, prod = %s }", inner(), inner()))
	g.share(d, table+pick(g, ".dev", ".prod"))
	return table
}

func (g *generator) nullable(d domain) string { return g.variable("string", "null", d...) }

func (g *generator) overrides(d domain) string {
	return g.variable("map(string)", "{}", d.each("{ x = %s }")...)
}

// stage gives "dev" or "prod".
func (g *generator) stage() string {
	return g.either(
		func() string { return g.variable("string", `"dev"`, `"prod"`) },
		func() string { return g.fromInput(domain{`"dev"`, `"prod"`}) },
		func() string { return `(terraform.workspace == "prod" ? "prod" : "dev")` },
		func() string { return g.local(`"dev"`) },
	)
}

// words gives a list, which is most often empty by default.
func (g *generator) words() string {
	return g.either(
		func() string { return g.variable("list(string)", "[]", `["a"]`, `["a", "b"]`) },
		func() string { return g.variable("list(string)", pick(g, "[]", `["a"]`), "[]", `["a", "b"]`) },
		func() string { return g.local("jsondecode(file(" + g.dataFile(".json", "[]\n", "[\"a\"]\n") + "))") },
	)
}

func (g *generator) condition() string {
	return g.either(
		func() string { return g.variable("bool", pick(g, "true", "false"), "true", "false") },
		func() string { return g.stage() + pick(g, ` == "prod"`, ` == "dev"`) },
		func() string { return "length(" + g.words() + pick(g, ") > 0", ") == 0") },
		func() string { return g.local(pick(g, "true", "false")) },
		func() string {
			if len(g.shared) == 0 {
				return "true"
			}
			s := pick(g, g.shared...)
			return s.expression + " == " + pick(g, s.domain...)
		},
	)
}

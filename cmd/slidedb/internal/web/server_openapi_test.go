package web

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/cmd/internal/api"
)

// A document is openapi.json, for one test.
type document struct {
	*testing.T
	root any
}

// at follows a path from a node, and any $ref on the way.
func (d document) at(node any, path ...string) any {
	d.Helper()
	object, _ := node.(map[string]any)
	if ref, ok := object["$ref"].(string); ok {
		target := d.at(d.root, strings.Split(ref, "/")[1:]...)
		if target == nil {
			d.Fatalf("%s leads nowhere", ref)
		}
		return d.at(target, path...)
	}
	if len(path) == 0 {
		return node
	}
	return d.at(object[path[0]], path[1:]...)
}

func describe(t *testing.T) document {
	t.Helper()
	d := document{T: t}
	if err := json.Unmarshal(description, &d.root); err != nil {
		t.Fatal(err)
	}
	return d
}

func TestDescriptionListsEveryRouteAndParameter(t *testing.T) {
	d := describe(t)
	described, served := map[string][]string{}, map[string][]string{"GET /": nil}
	for path, item := range d.at(d.root, "paths").(map[string]any) {
		for method, operation := range item.(map[string]any) {
			var names []string
			parameters, _ := d.at(operation, "parameters").([]any)
			for _, parameter := range parameters {
				names = append(names, d.at(parameter, "name").(string))
			}
			if fields, ok := d.at(operation, "requestBody", "content", "application/json", "schema", "properties").(map[string]any); ok {
				names = slices.Collect(maps.Keys(fields))
			}
			slices.Sort(names)
			described[strings.ToUpper(method)+" "+path] = names
		}
	}
	for path, op := range routes {
		served[op.method+" "+path] = slices.Sorted(slices.Values(api.Parameters(op.operation)))
	}
	if !maps.EqualFunc(described, served, slices.Equal) {
		t.Errorf("described %v\nserved %v", described, served)
	}
	for _, limit := range []string{
		fmt.Sprintf(`"maximum": %d,`, maxCount), fmt.Sprintf("At most %d bytes", maxBody), fmt.Sprintf("a reply %d", maxReply),
		fmt.Sprintf(`"maxLength": %d,`, maxPattern), fmt.Sprintf("%v by default", DefaultTimeout),
	} {
		if !strings.Contains(string(description), limit) {
			t.Errorf("the description lacks %s", limit)
		}
	}
}

func TestResponsesFitTheirSchemas(t *testing.T) {
	d, a := describe(t), handler(openAPI(t, ""))
	for _, c := range []struct{ target, body, status string }{
		{"/api/solve?board=867254301&steps&all", "", "200"},
		{"/api/solve?board=134802765&steps&all", "", "200"},
		{"/api/explain?board=867254301", "", "200"},
		{"/api/explain?board=134802765", "", "200"},
		{"/api/solve?board=867254301&notation=cell", "", "200"},
		{"/api/explain?board=867254301&notation=tile", "", "200"},
		{"/api/stats", "", "200"},
		{"/api/sample?count=2", "", "200"},
		{"/api/validate", `{"board": "123456708", "answer": "LRRR"}`, "200"},
		{"/api/validate", `{"board": "134802765", "answer": "?"}`, "200"},
		{"/api/solve?board=867254301&metric=multi-tile", "", "200"},
		{"/api/explain?board=867254301&metric=multi-tile", "", "200"},
		{"/api/stats?metric=multi-tile", "", "200"},
		{"/api/validate", `{"board": "123456708", "answer": "R", "metric": "multi-tile"}`, "200"},
		{"/api/solve?effort=0&board=" + hard5x5, "", "200"},
		{"/api/explain?effort=0&board=" + hard5x5, "", "200"},
		{"/api/sample?size=4x4&unsolvable", "", "200"},
		{"/api/validate", `{"board": "` + hard5x5 + `", "answer": "?", "effort": 0}`, "200"},
		{"/api/play", `{"board": "134802765", "moves": "UL"}`, "200"},
		{"/api/play", `{"board": "` + hard5x5 + `", "moves": "R"}`, "200"},
		{"/api/validate", `{"board": "123456708", "answer": "3,3", "notation": "cell"}`, "200"},
		{"/api/play", `{"board": "123456078", "moves": "U", "solution": "RR"}`, "200"},
		{"/api/solve?metric=multi-tile&board=" + easy3x4, "", "200"},
		{"/api/options", "", "200"},
		{"/api/solve", "", "4XX"},
		{"/healthz", "", "200"},
	} {
		path, _, _ := strings.Cut(c.target, "?")
		method := strings.ToLower(routes[path].method)
		schema := d.at(d.root, "paths", path, method, "responses", c.status, "content", "application/json", "schema")
		var value any
		if err := json.Unmarshal(request(a, c.target, c.body).Body.Bytes(), &value); err != nil {
			t.Fatal(err)
		}
		d.fits(schema, value, c.target)
	}
}

// fits checks a value's type, and that every field is described and every described field there.
func (d document) fits(schema, value any, where string) {
	d.Helper()
	kind := "null"
	switch value := value.(type) {
	case bool:
		kind = "boolean"
	case string:
		kind = "string"
	case float64:
		kind = "number"
		if value == float64(int(value)) {
			kind = "integer"
		}
	case []any:
		kind = "array"
		for _, item := range value {
			d.fits(d.at(schema, "items"), item, where+"[]")
		}
	case map[string]any:
		kind = "object"
		properties := d.properties(schema)
		for name, field := range value {
			d.fits(properties[name], field, where+" "+name)
		}
		for name, property := range properties {
			if _, ok := value[name]; !ok && !strings.HasPrefix(fmt.Sprint(property.(map[string]any)["description"]), "Only ") {
				d.Errorf("%s has no %s", where, name)
			}
		}
	}
	if allowed := fmt.Sprint(d.at(schema, "type")); !strings.Contains(allowed, kind) {
		d.Errorf("%s is %s, but is described as %s", where, kind, allowed)
	}
}

// properties returns a schema's own, and those of the schemas that it extends.
func (d document) properties(schema any) map[string]any {
	all := map[string]any{}
	own, _ := d.at(schema, "properties").(map[string]any)
	maps.Copy(all, own)
	bases, _ := d.at(schema, "allOf").([]any)
	for _, base := range bases {
		maps.Copy(all, d.properties(base))
	}
	return all
}

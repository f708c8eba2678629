package report

import (
	"encoding/xml"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/record"
	"github.com/slidedb/slidedb/lookup/validate"
)

type test struct {
	XMLName xml.Name `xml:"testcase"`
	Class   string   `xml:"classname,attr"`
	Name    string   `xml:"name,attr"`
	Failure *fault   `xml:"failure"`
	Error   *fault   `xml:"error"`
}

type fault struct {
	Type    string `xml:"type,attr"`
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

func caseTest(c Case) test {
	t := test{Name: fmt.Sprintf("%s: %v", c.ID, c.Board)}
	if !c.Passed {
		t.Failure = &fault{string(c.Verdict), c.Detail, Goal(c.Goal) + "\n" + excerpt(c.Answer, 12) + excerpt(c.Stderr, 12)}
	}
	return t
}

// A junit is a JUnit XML report. Its counts come first, so the tests wait in a temporary file.
type junit struct {
	spool                   *os.File
	encoder                 *xml.Encoder
	tests, failures, errors int
}

func newJUnit() (*junit, error) {
	spool, err := os.CreateTemp("", "slidedb-junit-*")
	if err != nil {
		return nil, err
	}
	encoder := xml.NewEncoder(spool)
	encoder.Indent("    ", "  ")
	return &junit{spool: spool, encoder: encoder}, nil
}

func (j *junit) add(t test) error {
	if j.tests++; t.Failure != nil {
		j.failures++
	} else if t.Error != nil {
		j.errors++
	}
	t.Class, t.Name = "slidedb", record.Printable(t.Name)
	return j.encoder.Encode(t)
}

func (j *junit) writeTo(w io.Writer) error {
	if _, err := j.spool.Seek(0, io.SeekStart); err != nil {
		return err
	}
	counts := fmt.Sprintf(`tests="%d" failures="%d" errors="%d"`, j.tests, j.failures, j.errors)
	_, err := io.Copy(w, io.MultiReader(
		strings.NewReader(xml.Header+"<testsuites "+counts+">\n  <testsuite name=\"slidedb validate\" "+counts+">\n"),
		j.spool,
		strings.NewReader("\n  </testsuite>\n</testsuites>\n"),
	))
	return err
}

func (j *junit) close() {
	j.spool.Close()
	os.Remove(j.spool.Name())
}

// AuditJUnit writes an audit as one test, with its text report if it failed.
func AuditJUnit(w io.Writer, a validate.Audit, text string) error {
	j, err := newJUnit()
	if err != nil {
		return err
	}
	defer j.close()
	t := test{Name: "the heuristic is admissible"}
	if !a.Admissible {
		t.Failure = &fault{"not-admissible", "wrong on " + plural(a.Overestimates+a.Invalid, "board"), text}
	}
	if err := j.add(t); err != nil {
		return err
	}
	return j.writeTo(w)
}

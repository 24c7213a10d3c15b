package web

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	kit "kucha/internal/testing/testkit"
)

// addressInDocs matches `/sets/ID`, and `…/test`, which goes on from the set or class before it.
var addressInDocs = regexp.MustCompile("`(…?)(/(?:[a-z][^` ]*)?)`")

func TestDocumentedAddressesOpen(t *testing.T) {
	t.Parallel()
	v, _ := classWork(t)
	v.post("/sets/1/test", "state=open")
	code := kit.Must(v.stored(1).Places(t.Context()))(t)[0].Code
	example := strings.NewReplacer("ID", "1", "CODE", code, "FAMILY", "bishops")
	opened := 0
	for _, page := range kit.Must(filepath.Glob("../../docs/*.md"))(t) {
		if filepath.Base(page) == "architecture.md" {
			continue
		}
		var owner string
		for _, found := range addressInDocs.FindAllStringSubmatch(string(kit.Must(os.ReadFile(page))(t)), -1) {
			address := found[2]
			if found[1] != "" {
				address = owner + address
			} else if before, _, ok := strings.Cut(address, "/ID"); ok {
				owner = before + "/ID"
			}
			if status := v.get(example.Replace(address)).status; status != 200 {
				t.Errorf("%s shows %s, whose status is %d", filepath.Base(page), address, status)
			}
			opened++
		}
	}
	if opened == 0 {
		t.Error("the docs show no address")
	}
}

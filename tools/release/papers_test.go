package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	kit "kucha/internal/testing/testkit"
)

// owed are the licences that are easiest to lose, each with words that it must hold.
var owed = map[string]string{
	"go/LICENSE": "The Go Authors",
	"github.com/agnivade/levenshtein/License.txt":  "Agniva De Sarker",
	"github.com/tetratelabs/wazero/LICENSE":        "Apache License",
	"github.com/tetratelabs/wazero/NOTICE":         "wazero authors",
	"codeberg.org/go-fonts/liberation/LICENSE-SIL": "SIL OPEN FONT LICENSE",
	"modernc.org/libc/LICENSE-3RD-PARTY.md":        "musl",
	"pdfium/pdfium.txt":                            "PDFium Authors",
	"pdfium/abseil.txt":                            "Apache License",
	"pdfium/agg23.txt":                             "Maxim Shemanarev",
	"pdfium/brotli.txt":                            "Brotli Authors",
	"pdfium/emscripten.txt":                        "Emscripten authors",
	"pdfium/freetype.txt":                          "The FreeType Project",
	"pdfium/harfbuzz.txt":                          "HarfBuzz",
	"pdfium/icu.txt":                               "Unicode",
	"pdfium/lcms.txt":                              "Marti Maria",
	"pdfium/libjpeg_turbo.ijg":                     "Independent JPEG Group",
	"pdfium/libjpeg_turbo.md":                      "libjpeg-turbo",
	"pdfium/libopenjpeg.txt":                       "Louvain",
	"pdfium/musl.txt":                              "Rich Felker",
	"pdfium/zlib.txt":                              "Mark Adler",
}

func wantLicences(t *testing.T, archive fs.FS, modules []string) {
	t.Helper()
	for name, words := range owed {
		if text, err := fs.ReadFile(archive, "licences/"+name); !bytes.Contains(text, []byte(words)) {
			t.Errorf("%s does not say %q: %v", name, words, err)
		}
	}
	for _, module := range modules {
		if found, _ := fs.Glob(archive, "licences/"+module+"/L[Ii][Cc]*"); len(found) == 0 {
			t.Errorf("%s has no licence", module)
		}
	}
}

func TestAnArchiveCarriesItsLicences(t *testing.T) {
	t.Chdir("../..")
	stage, sources := t.TempDir(), kit.Must(sourceFolders([]string{"CGO_ENABLED=0", "GOOS=windows"}))(t)
	if err := addPapers(stage, sources); err != nil {
		t.Fatal(err)
	}
	_, packed, err := pack(os.DirFS(stage), true)
	if err != nil {
		t.Fatal(err)
	}
	archive := kit.Must(zip.NewReader(bytes.NewReader(packed), int64(len(packed))))(t)
	wantLicences(t, archive, slices.Collect(maps.Keys(sources)))
}

func TestPDFiumsLicencesAreThoseOfTheBuildInUse(t *testing.T) {
	build := regexp.MustCompile(`go-pdfium v\S+`).Find(kit.Must(os.ReadFile("../../go.mod"))(t))
	if build == nil || !bytes.Contains(kit.Must(os.ReadFile("licences/pdfium/README.md"))(t), build) {
		t.Errorf("see what %s embeds, and renew licences/pdfium", build)
	}
}

func TestAReleaseStopsAtOnceWithoutWine(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	err := release("1.0.0", []string{"linux/amd64", "windows/386"}, false)
	if err == nil || !strings.Contains(err.Error(), "-skip-wine") {
		t.Errorf("got %v", err)
	}
}

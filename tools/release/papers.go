package main

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

const goLicenses = "github.com/google/go-licenses/v2@v2.0.1"

var legalFile = regexp.MustCompile(`(?i)licen[cs]e|^(notice|copying|patents)`)

// saveLicences gathers the licence of each package that is compiled in, and fails on one that is unknown or forbidden.
func saveLicences(tools, stage, goRoot string, env []string) error {
	licences := filepath.Join(stage, "licences")
	// Built with -trimpath, the tool does not know GOROOT, and passes over every package as Go's own.
	err := run(append(env, "GOROOT="+goRoot),
		filepath.Join(tools, "go-licenses"), "save", "./cmd/kucha", "--ignore", "kucha", "--save_path", licences)
	if err == nil {
		_, err = os.Stat(licences)
	}
	return err
}

// addPapers puts the guides beside the program, and the licences that go-licenses does not see:
// Go's, those inside PDFium, and any but the first of a module, such as the fonts'.
func addPapers(stage string, sources map[string]string) error {
	licences := filepath.Join(stage, "licences")
	err := errors.Join(
		os.CopyFS(filepath.Join(stage, "docs"), os.DirFS("docs")),
		os.CopyFS(filepath.Join(stage, "examples"), os.DirFS("examples")),
		os.CopyFS(licences, os.DirFS("tools/release/licences")))
	for _, name := range []string{"README.md", "README.ru.md", "CHANGELOG.md", "LICENSE", "NOTICE"} {
		err = errors.Join(err, copyFile(name, stage))
	}
	for name, dir := range sources {
		entries, unread := os.ReadDir(dir)
		err = errors.Join(err, unread)
		for _, entry := range entries {
			if !entry.IsDir() && legalFile.MatchString(entry.Name()) {
				err = errors.Join(err, copyFile(filepath.Join(dir, entry.Name()), filepath.Join(licences, name)))
			}
		}
	}
	return err
}

// sourceFolders tells where Go is, and each module that the program takes code from.
func sourceFolders(env []string) (map[string]string, error) {
	const nameAndDir = `{{if .Goroot}}go|{{.Root}}{{else if not .Module.Main}}{{.Module.Path}}|{{.Module.Dir}}{{end}}`
	list, err := command(env, "go", "list", "-deps", "-f", nameAndDir, "./cmd/kucha").Output()
	dirs := map[string]string{}
	for line := range strings.Lines(string(list)) {
		name, dir, _ := strings.Cut(strings.TrimSpace(line), "|")
		dirs[name] = dir
	}
	return dirs, err
}

func copyFile(path, dir string) error {
	text, err := os.ReadFile(path)
	to := filepath.Join(dir, filepath.Base(path))
	_ = os.Remove(to) // a copy that go-licenses made is read-only
	return errors.Join(err, os.MkdirAll(dir, 0o755), os.WriteFile(to, text, 0o644))
}

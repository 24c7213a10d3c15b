// Command release builds the archives for Windows, macOS and Linux into dist/.
// Run it from the repository's root: go run ./tools/release 1.0.0
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const allTargets = "windows/amd64,windows/386,windows/arm64,darwin/amd64,darwin/arm64,linux/amd64,linux/arm64"

// underWine are the targets that Wine runs.
var underWine = []string{"windows/amd64", "windows/386"}

func main() {
	log.SetFlags(0)
	targets := flag.String("targets", allTargets, "the systems to build for")
	skipWine := flag.Bool("skip-wine", false, "release the Windows archives without running them")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: go run ./tools/release [-targets SYSTEM/PROCESSOR,...] [-skip-wine] VERSION")
	}
	if err := release(flag.Arg(0), strings.Split(*targets, ","), *skipWine); err != nil {
		log.Fatal(err)
	}
}

// release writes nothing to dist/ until every archive has passed.
func release(version string, targets []string, skipWine bool) error {
	tried := func(target string) bool { return !skipWine && slices.Contains(underWine, target) }
	if _, err := exec.LookPath("wine"); err != nil && slices.ContainsFunc(targets, tried) {
		return errors.New("the Windows archives are tested under Wine, which is missing: " +
			"install the packages that docs/architecture.md lists, or give -skip-wine")
	}
	scratch, err := os.MkdirTemp("", "kucha-release-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	if err := run([]string{"GOBIN=" + scratch}, "go", "install", goLicenses); err != nil {
		return err
	}
	archives, sums := map[string][]byte{}, ""
	for _, target := range targets {
		name, archive, err := build(version, target, scratch)
		if err == nil && tried(target) {
			err = spendDay(filepath.Join(scratch, name), archive)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		archives[name], sums = archive, sums+fmt.Sprintf("%x  %s\n", sha256.Sum256(archive), name)
	}
	archives["SHA256SUMS"] = []byte(sums)
	err = os.MkdirAll("dist", 0o755)
	for name, data := range archives {
		err = errors.Join(err, os.WriteFile(filepath.Join("dist", name), data, 0o644))
	}
	fmt.Print(sums)
	return err
}

func build(version, target, scratch string) (name string, archive []byte, err error) {
	system, processor, _ := strings.Cut(target, "/")
	name = fmt.Sprintf("kucha-%s-%s-%s", version, strings.Replace(system, "darwin", "macos", 1), processor)
	stage, env := filepath.Join(scratch, name), []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + processor}
	log.Print(name)
	linkerFlags := "-s -w -X main.version=" + version
	if err := run(env, "go", "build", "-trimpath", "-ldflags", linkerFlags, "-o", stage+"/", "./cmd/kucha"); err != nil {
		return "", nil, err
	}
	if err := run(env, "go", "vet", "-trimpath", "./..."); err != nil { // CI vets for its own system only
		return "", nil, err
	}
	sources, err := sourceFolders(env)
	if err != nil {
		return "", nil, err
	}
	if err := errors.Join(saveLicences(scratch, stage, sources["go"], env), addPapers(stage, sources)); err != nil {
		return "", nil, err
	}
	extension, archive, err := pack(os.DirFS(stage), system == "windows")
	return name + extension, archive, err
}

// spendDay takes an archive through day_test.go.
func spendDay(path string, archive []byte) error {
	if err := os.WriteFile(path, archive, 0o644); err != nil {
		return err
	}
	return run([]string{"KUCHA_ARCHIVE=" + path},
		"go", "test", "-v", "-count=1", "-timeout=30m", "-run=TeachersDay", "./tools/release")
}

func run(env []string, args ...string) error {
	cmd := command(env, args...)
	cmd.Stdout = os.Stdout
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w", cmd, err)
	}
	return nil
}

func command(env []string, args ...string) *exec.Cmd {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	return cmd
}

func pack(files fs.FS, zipped bool) (extension string, archive []byte, err error) {
	var out bytes.Buffer
	if zipped {
		w := zip.NewWriter(&out)
		err = errors.Join(w.AddFS(files), w.Close())
		return ".zip", out.Bytes(), err
	}
	compressed := gzip.NewWriter(&out)
	w := tar.NewWriter(compressed)
	err = errors.Join(w.AddFS(files), w.Close(), compressed.Close())
	return ".tar.gz", out.Bytes(), err
}

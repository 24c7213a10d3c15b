package main

import (
	"bufio"
	"debug/buildinfo"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	kit "kucha/internal/testing/testkit"
)

// computer is a new Wine prefix with an archive unpacked in it.
type computer struct {
	prefix string
	// home is the teacher's folder, where commands run. Programs know it as windowsHome.
	home string
}

const windowsHome = `C:\Мои документы\11 «А» №1`

func newComputer(t *testing.T, archive fs.FS) computer {
	prefix := t.TempDir()
	c := computer{prefix, filepath.Join(prefix, "drive_c", "Мои документы", "11 «А» №1")}
	t.Cleanup(c.cutPower)
	if err := os.CopyFS(filepath.Join(c.home, "Куча"), archive); err != nil {
		t.Fatal(err)
	}
	c.boot(t)
	compiler, libraries := "x86_64-w64-mingw32-gcc", "system32"
	succeed(t, exec.Command(compiler, "-municode", "-o", c.path("hold.exe"), "testdata/hold.c"))
	if strings.Contains(c.build(t).String(), "GOARCH=386") {
		compiler, libraries = "i686-w64-mingw32-gcc", "syswow64"
	}
	library := filepath.Join(prefix, "drive_c", "windows", libraries, "bcryptprimitives.dll")
	if _, err := os.Stat(library); err != nil {
		succeed(t, exec.Command(compiler, "-shared", "-Wl,--kill-at", "-o", library, "testdata/wine8.c"))
	}
	return c
}

// boot starts Wine's server. One that a command started would keep that command's output open.
func (c computer) boot(t *testing.T) {
	for _, step := range [][]string{{"wineserver", "--persistent"}, {"wine", "wineboot"}} {
		if err := c.command(step...).Run(); err != nil {
			t.Fatalf("%s: %v", step, err)
		}
	}
}

// cutPower kills every program of this prefix.
func (c computer) cutPower() {
	_, _ = c.command("wineserver", "--kill").Run(), c.command("wineserver", "--wait").Run()
}

func (c computer) path(name string) string { return filepath.Join(c.home, name) }

func (c computer) build(t *testing.T) *buildinfo.BuildInfo {
	return kit.Must(buildinfo.ReadFile(c.path("Куча/kucha.exe")))(t)
}

func (c computer) command(args ...string) *exec.Cmd {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = c.home
	cmd.Env = append(os.Environ(), "WINEPREFIX="+c.prefix, "WINEDEBUG=-all", "LC_ALL=C.UTF-8", "DISPLAY=",
		"WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=") // no downloads, and nothing in the user's menu
	return cmd
}

func (c computer) kucha(args ...string) *exec.Cmd {
	return c.command(append([]string{"wine", windowsHome + `\Куча\kucha.exe`}, args...)...)
}

// hold keeps a file open in another Windows program.
func (c computer) hold(t *testing.T, name string) (release func()) {
	cmd := c.command("wine", "hold.exe", name)
	input := kit.Must(cmd.StdinPipe())(t)
	if line := start(t, cmd); !strings.HasPrefix(line, "held") {
		t.Fatalf("%s is not held: %q", name, line)
	}
	return func() { _, _ = input.Close(), cmd.Wait() }
}

// start leaves a program running, at most until the test ends, and gives its first line.
func start(t *testing.T, cmd *exec.Cmd) string {
	out := bufio.NewReader(kit.Must(cmd.StdoutPipe())(t))
	cmd.Stderr = os.Stderr
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	line, _ := out.ReadString('\n')
	go func() { _, _ = io.Copy(io.Discard, out) }()
	return line
}

// succeed gives a command's output.
func succeed(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var complaints strings.Builder
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, out, &complaints)
	}
	return string(out)
}

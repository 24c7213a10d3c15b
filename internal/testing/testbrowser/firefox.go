package testbrowser

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"
)

// Firefox is a headless Firefox, driven through Marionette, its own protocol, since Debian has no geckodriver.
type Firefox struct {
	tb      testing.TB
	conn    net.Conn
	replies *bufio.Reader
}

// Port 0 is any free one. The pages are at an IP address, so with no names resolved Firefox talks to nobody else.
const firefoxSettings = `user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("browser.newtabpage.enabled", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
`

// StartFirefox runs a Firefox with an empty profile. Without one it skips the test, which in CI is a failure.
func StartFirefox(tb testing.TB) *Firefox {
	tb.Helper()
	program := firstFound(os.Getenv("KUCHA_FIREFOX"), "firefox-esr", "firefox")
	need(tb, program, "no Firefox on PATH or in KUCHA_FIREFOX")
	f, profile := &Firefox{tb: tb}, tb.TempDir()
	f.check(os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o644))
	log, logged, err := os.Pipe()
	f.check(err)
	cmd := exec.Command(program, "--headless", "--marionette", "--no-remote", "--profile", profile)
	cmd.Env, cmd.Stdout = append(os.Environ(), "HOME="+profile), logged
	f.check(cmp.Or(cmd.Start(), logged.Close()))
	tb.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		_ = log.SetReadDeadline(time.Now().Add(patience))
		_, _ = io.Copy(io.Discard, log) // it ends with the last child process, which may still write to the profile
		_ = log.Close()
	})

	f.conn, err = net.Dial("tcp", "127.0.0.1:"+f.announcedPort(log))
	f.check(err)
	tb.Cleanup(func() { _ = f.conn.Close() })
	f.replies = bufio.NewReader(f.conn)
	f.receive() // the greeting
	f.must("NewSession", object{})
	return f
}

type object = map[string]any

func (f *Firefox) check(err error) {
	f.tb.Helper()
	if err != nil {
		f.tb.Fatal("Firefox: ", err)
	}
}

func (f *Firefox) announcedPort(log *os.File) string {
	f.tb.Helper()
	_ = log.SetReadDeadline(time.Now().Add(2 * patience))
	listening := regexp.MustCompile(`Listening on port (\d+)`)
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if port := listening.FindStringSubmatch(lines.Text()); port != nil {
			return port[1]
		}
	}
	f.tb.Fatal("Firefox has not started")
	return ""
}

// receive reads a message, which is its length, a colon and JSON.
func (f *Firefox) receive() []byte {
	f.tb.Helper()
	f.check(f.conn.SetDeadline(time.Now().Add(2 * patience)))
	var length int
	_, err := fmt.Fscanf(f.replies, "%d:", &length)
	message := make([]byte, length)
	_, short := io.ReadFull(f.replies, message)
	f.check(cmp.Or(err, short))
	return message
}

// send carries out a WebDriver command.
func (f *Firefox) send(command string, arguments object) (value any, refusal error) {
	f.tb.Helper()
	request, err := json.Marshal([]any{0, 1, "WebDriver:" + command, arguments})
	f.check(err)
	_, err = fmt.Fprintf(f.conn, "%d:%s", len(request), request)
	f.check(err)
	var failure, result object
	f.check(json.Unmarshal(f.receive(), &[]any{new(int), new(int), &failure, &result}))
	if failure != nil {
		return nil, fmt.Errorf("%s %v: %v", command, arguments, failure["message"])
	}
	return result["value"], nil
}

func (f *Firefox) must(command string, arguments object) any {
	f.tb.Helper()
	value, err := f.send(command, arguments)
	f.check(err)
	return value
}

// until waits for an expression to give something other than false or null, on a page that has loaded.
func (f *Firefox) until(expression string) any {
	f.tb.Helper()
	script := func(text string) object { return object{"script": "return " + text, "args": []any{}} }
	loaded := script("document.readyState === 'complete' && " + expression)
	for start := time.Now(); time.Since(start) < patience; time.Sleep(50 * time.Millisecond) {
		value, _ := f.send("ExecuteScript", loaded) // it fails while the page is changing
		if value != nil && value != false {
			return value
		}
	}
	f.tb.Fatalf("never true: %s\n%v", expression, f.must("ExecuteScript", script("document.body.innerText")))
	return nil
}

// element waits for an element, and gives the id that a command wants.
func (f *Firefox) element(selector string) any {
	f.tb.Helper()
	const idKey = "element-6066-11e4-a52e-4f735466cecf" // fixed by the WebDriver standard
	return f.until(fmt.Sprintf("document.querySelector(%q)", selector)).(object)[idKey]
}

// Open goes to an address.
func (f *Firefox) Open(url string) { f.tb.Helper(); f.must("Navigate", object{"url": url}) }

// Type adds to a field's text by key presses.
func (f *Firefox) Type(selector, text string) {
	f.tb.Helper()
	f.must("ElementSendKeys", object{"id": f.element(selector), "text": text})
}

// Click clicks the middle of an element with the mouse.
func (f *Firefox) Click(selector string) {
	f.tb.Helper()
	f.must("ElementClick", object{"id": f.element(selector)})
}

// Expect waits until an element shows the text.
func (f *Firefox) Expect(selector, text string) {
	f.tb.Helper()
	f.Ensure(fmt.Sprintf("[...document.querySelectorAll(%q)].some(e => e.innerText.includes(%q))", selector, text))
}

// Ensure waits until a script's condition holds.
func (f *Firefox) Ensure(condition string) { f.tb.Helper(); f.until(condition) }

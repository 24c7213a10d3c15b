package web

import "testing"

func TestASetsPageWarnsOfLettersThatTheFontLacks(t *testing.T) {
	t.Parallel()
	v := start(t, t.TempDir(), false).visitor()
	v.post("/new", "family=exam&count=2&seed=1").want(t, 200, "!в шрифте нет")
	v.post(setPath(1, "/work"), "title=Зачёт <b>李</b>")
	v.get(setPath(1, "")).want(t, 200, "название «Зачёт &lt;b&gt;李&lt;/b&gt;»: в шрифте нет 李")
}

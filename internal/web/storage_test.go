package web

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"kucha/game"
	"kucha/internal/store/setdir"
	"kucha/internal/testing/testbrowser"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
)

func setFileOf(set *game.Set) []byte {
	var file bytes.Buffer
	_ = set.WriteJSON(&file)
	return file.Bytes()
}

func folderOf(t *testing.T, files map[string][]byte) string {
	dir := t.TempDir()
	for name, data := range files {
		path := filepath.Join(dir, name)
		if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, data, 0o600) != nil {
			t.Fatal(path)
		}
	}
	return dir
}

func TestImportingAndBringingBackInABrowser(t *testing.T) {
	t.Parallel()
	teacher, s := testbrowser.Start(t), start(t, t.TempDir(), false)
	first, second := testsets.Generated(t, "exam", 2, 1), testsets.Generated(t, "exam", 2, 2)
	teacher.Open(s.base)
	teacher.Upload("[name=folder]", folderOf(t, map[string][]byte{
		"a/set.json": setFileOf(first), "a/key.xlsx": nil, "b/set.json": []byte("{"),
		first.Code + "-set (1).json": setFileOf(first), second.Code + "-set.json": setFileOf(second),
	}))
	teacher.Follow("#import")
	teacher.Expect("#taken", first.Code)
	teacher.Expect("#taken", second.Code)
	teacher.Expect("#present", first.Code)
	teacher.Expect("#left-out", "b/set.json")
	teacher.Inspect("imported")

	other, set := classWork(t)
	other.sheet("a.csv", rightRow(set, "Андреева Анна", 1))
	backup := folderOf(t, map[string][]byte{"kucha.db": []byte(other.get("/backup").body)})
	teacher.Open(s.base)
	teacher.Upload("[name=file]", filepath.Join(backup, "kucha.db"))
	teacher.Follow("#import")
	teacher.Expect("#taken", "В списке 4 ученика")
	teacher.Inspect("imported-backup")

	s.app.StartUpkeep(t.Context(), func(err error) { t.Error(err) })()
	teacher.Open(s.base + "/sets/3/delete")
	teacher.Expect("form", "В течение 30 дней")
	teacher.Follow("#sure")
	teacher.Inspect("home-with-copies")
	teacher.Follow("#deleted")
	teacher.Inspect("deleted")
	teacher.Open(s.base)
	teacher.Follow("#restore")
	teacher.Expect("#taken", "возвращён из удалённых")
}

func TestADeletedSetIsOutOfEverythingUntilItIsBroughtBack(t *testing.T) {
	t.Parallel()
	v, set := classWork(t)
	v.sheet("a.csv", rightRow(set, "Андреева Анна", 1))
	v.post("/sets/1/test", "state=open")
	seat := "/p/" + kit.Must(v.stored(1).Places(t.Context()))(t)[1].Code
	results := v.get("/sets/1/files/results.json").body

	v.post("/sets/1/delete", "sure=1").want(t, 200, "!"+set.Code, "Удалённые комплекты: 1")
	v.get("/classes/1").want(t, 200, "!/sets/1")
	v.get("/sets/1/marks").want(t, 404)
	v.get(seat).want(t, 403, "Такого кода нет")
	v.get("/deleted").want(t, 200, set.Code)

	v.post("/deleted/2", "").want(t, 404)
	v.post("/deleted/1", "").want(t, 200, "Комплект возвращён")
	v.get("/classes/1").want(t, 200, "/sets/1")
	v.get(seat).want(t, 200, "Борисов")
	v.get("/sets/1/files/results.json").want(t, 200, results)
}

func TestASetIsImportedOnceUnlessItsPupilsDiffer(t *testing.T) {
	t.Parallel()
	v, set := start(t, t.TempDir(), false).visitor(), testsets.Generated(t, "exam", 1, 1)
	v.upload("/import", "file", "set.json", setFileOf(set)).want(t, 200, "Комплект добавлен")
	downloaded := []byte(v.get("/sets/1/files/" + setdir.SetJSON).body)
	v.upload("/import", "folder", set.Code+"-set.json", downloaded).want(t, 200, "Уже есть", "Ничего нового")
	set.Variants[0].Student = "Иванов Иван"
	v.upload("/import", "file", "set.json", setFileOf(set)).want(t, 200, "Комплект добавлен", "/sets/2")
	v.upload("/import", "file", "key.xlsx", []byte("PK")).want(t, 400, "не комплект и не резервная копия")
	v.post("/import", "copy=../kucha.db").want(t, 400, "копии уже нет")
}

func TestOnlyTheTeacherReachesImportsAndDeletedSets(t *testing.T) {
	t.Parallel()
	v := start(t, t.TempDir(), true).visitor()
	v.get("/import").want(t, 403)
	v.get("/deleted").want(t, 403)
	v.post("/deleted/1", "").want(t, 403)
}

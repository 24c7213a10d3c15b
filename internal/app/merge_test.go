package app_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"kucha/game"
	"kucha/internal/app"
	"kucha/internal/base/msg"
	"kucha/internal/school"
	kit "kucha/internal/testing/testkit"
	"kucha/internal/testing/testsets"
	"kucha/templates/solution"
)

// perfect is a row with the right answers to a paper, under the number printed on it.
func perfect(name string, paper *game.Variant) string {
	return fmt.Sprint(name, ";", paper.Number, ";", strings.Join(solution.KeyTexts(paper, msg.Russian), ";"))
}

func (c computer) addPaper(name string) *game.Variant {
	number := kit.Must(c.set(1).AddPaper(c.t.Context(), name))(c.t)
	return c.set(1).Set.Variant(number)
}

// totals lists who has a work in set 1, with their points, or with ? if it waits.
func (c computer) totals() string {
	var all []string
	for _, result := range kit.Must(c.set(1).Marks(c.t.Context(), msg.English))(c.t).Results {
		total := fmt.Sprint(result.Total)
		if result.Pending > 0 {
			total = "?"
		}
		all = append(all, result.Author.Name+" "+total)
	}
	slices.Sort(all)
	return strings.Join(all, ", ")
}

func exchange(a, b computer) {
	fromA, fromB := a.backup(), b.backup()
	a.wantImport(fromB, "!\n-")
	b.wantImport(fromA, "!\n-")
}

func twoComputers(t *testing.T) (home, lesson computer) {
	home, lesson = teaching(t), newComputer(t)
	lesson.wantImport(home.backup())
	return home, lesson
}

func TestTwoPapersUnderOneNumberAreEachMarkedByTheirOwnKey(t *testing.T) {
	home, lesson := twoComputers(t)
	gleb, dasha := home.addPaper("Гусев Глеб"), lesson.addPaper("Дорина Дарья")
	spare := lesson.addPaper("")
	home.addPaper("")
	home.wantImport(lesson.backup(), "Variants were added: 6, 7", "Variant 4 of the other copy is variant 6 here")
	for range 2 {
		home.upload(perfect("Гусев Глеб", gleb), perfect("Дорина Дарья", dasha), perfect("Чужой Человек", spare))
		if got := home.totals(); got != "Гусев Глеб 3, Дорина Дарья 3, Чужой Человек ?" {
			t.Errorf("got %s", got)
		}
	}
	if exchange(home, lesson); lesson.totals() != home.totals() {
		t.Errorf("on the other computer: %s", lesson.totals())
	}
}

func TestATestOnARenumberedPaperArrivesWithItsSeat(t *testing.T) {
	home, lesson := twoComputers(t)
	home.addPaper("Гусев Глеб")
	paper := lesson.addPaper("Дорина Дарья")
	must(t, lesson.set(1).MoveTest(app.Running))
	sitting := lesson.sit(3)
	_, _, err := sitting.SaveDraft(typed(4, solution.KeyTexts(paper, msg.Russian)[0]))
	must(t, err)
	home.wantImport(lesson.backup(), "drafts added: 1")
	seat := kit.Must(home.Sit(t.Context(), sitting.Code))(t)
	if seat.Variant != 5 || seat.Draft.Variant != 5 || !seat.Paper.Key().Equal(paper.Key()) {
		t.Errorf("got %+v", seat.Seat)
	}
}

func TestCopiesThatGrowApartAgainAndAgainStayOneWork(t *testing.T) {
	t.Parallel()
	for seed := range uint64(6) {
		for !growApart(t, seed) {
			t.Logf("seed %d: two copies drew one game", seed)
		}
	}
}

// growApart reports false if two copies happen to draw the same game, which a merge rightly takes for one paper.
func growApart(t *testing.T, seed uint64) bool {
	random := rand.New(rand.NewPCG(seed, 0))
	all := []computer{teaching(t), newComputer(t), newComputer(t)}
	if seed%2 == 1 {
		must(t, all[0].set(1).Give(app.Giving{})) // its newcomers are guests
	}
	all[1].wantImport(all[0].backup())
	all[2].wantImport(all[0].backup())
	names, papers := []string{"Гусев Глеб", "Дорина Дарья", "Ежов Егор", "Жукова Жанна", "Зуев Захар"}, 3
	drawn := map[string]bool{}
	draw := func(paper *game.Variant) { drawn[string(kit.Must(paper.Games[0].Task.MarshalJSON())(t))] = true }
	for _, name := range names {
		c := all[random.IntN(3)]
		paper := c.addPaper(name)
		draw(paper)
		if papers++; random.IntN(2) == 0 {
			c.wantImport(all[random.IntN(3)].backup())
			number := kit.Must(c.set(1).ReplaceVariant(t.Context(), paper.Number))(t)
			paper, papers = c.set(1).Set.Variant(number), papers+1
			draw(paper)
		}
		if 3+len(drawn) < papers {
			return false
		}
		c.upload(perfect(name, paper))
		all[random.IntN(3)].wantImport(all[random.IntN(3)].backup())
	}
	for _, pair := range [][2]int{{0, 1}, {1, 2}, {0, 1}} {
		exchange(all[pair[0]], all[pair[1]])
	}
	for _, c := range all {
		story := c.story(1)
		c.wantImport(all[random.IntN(3)].backup(), "!\n+", "!left as it is")
		c.wantStory(1, story)
		entries := kit.Must(c.Entries(t.Context()))(t)
		if got := c.totals(); len(entries) != 1 || entries[0].Variants != papers || got != strings.Join(names, " 3, ")+" 3" {
			t.Errorf("seed %d: %s in %+v, want %d papers", seed, got, entries, papers)
		}
	}
	return true
}

func TestAVariantThatIsReplacedInBothCopiesKeepsBothSuccessors(t *testing.T) {
	home, lesson := twoComputers(t)
	for _, c := range []computer{home, lesson} {
		kit.Must(c.set(1).ReplaceVariant(t.Context(), 2))(t)
	}
	exchange(home, lesson)
	row := perfect("Борисов Борис", lesson.set(1).Set.Variant(4))
	home.upload(row)
	lesson.upload(row)
	if home.totals() != "Борисов Борис ?" || lesson.totals() != "Борисов Борис 3" || len(home.set(1).Set.Variants) != 5 {
		t.Errorf("got %s and %s", home.totals(), lesson.totals())
	}
}

func fileOf(t *testing.T, set *game.Set) app.Upload {
	var data bytes.Buffer
	must(t, set.WriteJSON(&data))
	return app.Upload{Name: "set.json", Data: data.Bytes()}
}

func TestAnAmendedFolderGrowsItsWork(t *testing.T) {
	invented := app.Order{Lang: msg.Russian, Pupils: []string{"Андреева Анна", "Борисов Борис"}}
	own := invented
	own.Tasks = []app.Task{{Task: testsets.Generated(t, "exam", 1, 1).Variants[0].Games[0].Task}}
	for _, order := range []app.Order{invented, own} {
		c, set := newComputer(t), kit.Must(app.MakeSet(t.Context(), order))(t).Set
		c.wantImport(fileOf(t, set), "\n+")
		must(t, c.set(1).Give(app.Giving{NewClass: "11 А"}))
		c.addPaper("Гусев Глеб")
		asked := app.Amendment{Newcomers: []string{"Дорина Дарья"}, Replaced: []int{2}}
		grown := kit.Must(app.Amend(t.Context(), set, asked, app.Order{}))(t)
		c.wantImport(fileOf(t, grown), "Variants were added: 4, 5")
		c.wantImport(fileOf(t, grown), "!\n+")
		c.wantImport(fileOf(t, set), "!\n+")
		var dealt []string
		for _, e := range c.work(1).Entrants {
			dealt = append(dealt, fmt.Sprint(e.Name, " ", e.Variant, e.Guest))
		}
		const want = "Андреева Анна 1 false, Борисов Борис 4 false, Гусев Глеб 3 false, Дорина Дарья 5 false"
		if got := strings.Join(dealt, ", "); got != want || len(kit.Must(c.Entries(t.Context()))(t)) != 1 {
			t.Errorf("got %s", got)
		}
		order.Pupils = []string{"Андреева Анна", "Иванов Иван"} // the same seed for another class
		c.wantImport(fileOf(t, kit.Must(app.MakeSet(t.Context(), order))(t).Set), "\n+", "!were added")
	}
}

// Stored sets hold these fingerprints, so a change to them would let excluded games back in.
func TestAnExcludedGameKeepsItsFingerprint(t *testing.T) {
	var order app.Order
	task := kit.Must(game.Parse([]byte("moves = ['+1', '*3']\nend = 'a + b >= 65'\nstart = '6, S'")))(t)
	order.Count, order.Exclude = 1, []game.Task{task}
	if got := kit.Must(app.MakeSet(t.Context(), order))(t).Order.Excluded; !slices.Equal(got, []string{"3a6bd0126448"}) {
		t.Errorf("got %v", got)
	}
}

func TestTheBrowserFollowsTheOrderOfAnImportedSet(t *testing.T) {
	order := app.Order{Lang: msg.Russian, Pupils: []string{"Андреева Анна"}}
	order.Family, order.Moves = "one-pile", "+7,*5"
	c := newComputer(t)
	c.wantImport(fileOf(t, kit.Must(app.MakeSet(t.Context(), order))(t).Set))
	c.addPaper("Гусев Глеб")
	retake := kit.Must(c.set(1).Retake(t.Context(), func(school.Retaker) bool { return true }))(t)
	for _, v := range slices.Concat(c.set(1).Set.Variants, c.set(retake).Set.Variants) {
		if moves := v.Games[0].Task.Moves; !slices.Equal(moves, []game.Move{{Short: "+7"}, {Short: "*5"}}) {
			t.Errorf("got %v", moves)
		}
	}
}

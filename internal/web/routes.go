package web

import (
	"net/http"

	"kucha/internal/app"
	"kucha/output"
)

// Handler routes the requests.
func (s *Server) Handler() http.Handler {
	mux := http.NewServeMux()
	for pattern, handler := range s.routes() {
		mux.Handle(pattern, handler)
	}
	return s.protect(mux)
}

// asset serves what the pages share with those that work offline.
func asset(kind, text string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", kind+"; charset=utf-8")
		_, _ = w.Write([]byte(text))
	})
}

func (s *Server) routes() map[string]http.Handler {
	routes := map[string]http.Handler{}
	anyone := func(pattern string, page func(*request) error) { routes[pattern] = s.serve(page, maxForm) }
	teacher := func(pattern string, page func(*request) error) {
		routes[pattern] = s.serve(teacherOnly(page), maxUpload)
	}

	routes["GET /static/"] = http.FileServerFS(files)
	routes["GET /static/page.css"] = asset("text/css", output.PageStyle)
	routes["GET /static/review.css"] = asset("text/css", output.ReviewStyle)
	routes["GET /static/review.js"] = asset("text/javascript", output.ReviewScript)
	anyone("/", func(*request) error { return app.ErrNotFound })
	anyone("GET /login", loginPage)
	anyone("POST /login", loginPage)
	anyone("POST /logout", signTeacherOut)
	anyone("GET /p", enterCode)
	anyone("POST /p", enterCode)
	anyone("GET /p/{code}", withSeat(seatPage))
	anyone("GET /p/{code}/stage", withSeat(tellStage))
	anyone("POST /p/{code}/draft", withSeat(saveDraft))
	anyone("POST /p/{code}/leave", withSeat(signOut))
	anyone("GET /p/{code}/review", withSeat(reviewPage))
	anyone("POST /p/{code}/review", withSeat(reviewAnswers))
	anyone("POST /p/{code}/submit", withSeat(submitAnswers))
	anyone("GET /p/{code}"+workbookName, withSeat(seatWorkbook))
	anyone("GET /phone/{secret}", phonePage)
	routes["POST /phone/{secret}"] = s.serve(phonePage, maxPile)
	anyone("GET /practice", startPractice)
	anyone("GET /practice/course/{lesson}", withLesson(lessonPage))
	anyone("GET /practice/course/{lesson}/lesson.pdf", withLesson(downloadLesson))
	anyone("GET /practice/board/{family}", emptyBoardPage)
	anyone("GET /practice/{family}/{level}/{seed}", withPractice(practicePage))
	anyone("GET /practice/{family}/{level}/{seed}/play", withPractice(playPage))
	anyone("GET /practice/{family}/{level}/{seed}"+workbookName, withPractice(practiceWorkbook))

	teacher("GET /{$}", homePage)
	teacher("POST /network", switchNetwork)
	teacher("POST /upgraded", forgetUpgrade)
	teacher("GET /backup", downloadBackup)
	routes["POST /import"] = s.serve(teacherOnly(importFiles), maxImport)
	teacher("GET /import", importedPage)
	teacher("GET /deleted", deletedPage)
	teacher("POST /deleted/{id}", bringBack)
	teacher("GET /new", newSetPage)
	teacher("POST /new", heavy(createSet))
	teacher("GET /course", coursePage)
	teacher("POST /course", heavy(createLesson))
	teacher("GET /task", heavy(withPasted(taskPage)))
	teacher("GET /task"+workbookName, heavy(withPasted(taskWorkbook)))
	teacher("POST /task", heavy(withPasted(setFromTask)))
	teacher("POST /task/read", heavy(readPasted))
	teacher("GET /sets/{id}", withSet(setPage))
	teacher("GET /sets/{id}/variants/{number}", heavy(withSet(variantPage)))
	teacher("GET /sets/{id}/variants/{number}"+workbookName, heavy(withSet(variantWorkbook)))
	teacher("GET /sets/{id}/variants/{number}/paper.pdf", heavy(withSet(downloadPaper)))
	teacher("POST /sets/{id}/amend", heavy(withSet(amendSet)))
	teacher("GET /sets/{id}/files/{name}", heavy(withSet(downloadFile)))
	teacher("GET /sets/{id}/delete", withSet(confirmDeletion))
	teacher("POST /sets/{id}/delete", withSet(deleteConfirmed))
	teacher("GET /sets/{id}/marks", heavy(withSet(marksPage)))
	routes["POST /sets/{id}/upload"] = s.serve(forPiles(withSet(uploadSheet)), maxPile)
	teacher("GET /sets/{id}/photos", withSet(photosPage))
	teacher("POST /sets/{id}/photos", withSet(savePhotos))
	teacher("POST /sets/{id}/phone", withSet(endPhoneLink))
	teacher("POST /sets/{id}/chat", heavy(withSet(pasteChat)))
	teacher("GET /sets/{id}/homework", heavy(withSet(homeworkPage)))
	teacher("POST /sets/{id}/homework", withSet(sendKeys))
	teacher("GET /sets/{id}/homework/{name}", heavy(withSet(downloadLetters)))
	teacher("POST /sets/{id}/retake", heavy(withSet(makeRetake)))
	teacher("GET /sets/{id}/retake", withSet(countedPage))
	teacher("POST /sets/{id}/counted", withSet(saveCounted))
	teacher("POST /sets/{id}/undo", withSet(undoUpload))
	teacher("POST /sets/{id}/answer", withSet(answerQuestions))
	teacher("POST /sets/{id}/absent", withSet(markMissingAbsent))
	teacher("GET /sets/{id}/pupils/{pupil}", heavy(withSet(attemptsPage)))
	teacher("POST /sets/{id}/pupils/{pupil}", withSet(changeAttempts))
	teacher("GET /sets/{id}/work", withSet(workPage))
	teacher("POST /sets/{id}/work", withSet(saveWork))
	teacher("POST /sets/{id}/settle", withSet(settleCell))
	teacher("POST /sets/{id}/scale", withSet(saveScale))
	teacher("GET /sets/{id}/grid", withSet(gridPage))
	teacher("POST /sets/{id}/grid", withSet(saveGrid))
	teacher("GET /sets/{id}/test", withSet(testPage))
	teacher("POST /sets/{id}/test", withSet(changeTest))
	teacher("GET /sets/{id}/codes", heavy(withSet(codesPage)))

	teacher("GET /classes", classesPage)
	teacher("POST /classes", createClass)
	teacher("GET /classes/{id}", withClass(journalPage))
	teacher("GET /classes/{id}/journal.xlsx", withClass(downloadJournal))
	teacher("GET /classes/{id}/pupils", withClass(rollPage))
	teacher("POST /classes/{id}/pupils", withClass(changeRoll))
	teacher("GET /classes/{id}/pupils/{pupil}", heavy(withClass(profilePage)))
	teacher("POST /classes/{id}/pupils/{pupil}", withClass(changePupil))
	return routes
}

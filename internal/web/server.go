// Package web is the application in the browser: the teacher's pages, the pupils' test and
// their practice. A handler reads its request, calls internal/app, and fills in a view.
package web

import (
	"crypto/rand"
	"embed"
	"runtime"
	"time"

	"kucha/internal/app"
)

//go:embed pages static
var files embed.FS

// Server is the application over one workspace.
type Server struct {
	app *app.Workspace
	// log is told of failures that are not the user's.
	log func(error)
	// secret admits the teacher while the network is open. It lasts one run.
	secret  string
	signing []byte
	network network
	guesses guesses
	posts   posts
	pastes  pastes
	phones  phoneLinks
	// Solver work is rationed, and separately, so that practice cannot starve the teacher.
	teacherWork, practiceWork workshop
}

// New makes the application.
func New(workspace *app.Workspace, log func(error)) *Server {
	return &Server{
		app: workspace, log: log, secret: rand.Text(), signing: []byte(rand.Text()), guesses: newGuesses(),
		phones:       phoneLinks{secrets: map[int64]string{}},
		network:      network{interfaces: localAddresses},
		teacherWork:  workshop{make(chan struct{}, 2), 2 * time.Minute},
		practiceWork: workshop{make(chan struct{}, max(2, runtime.GOMAXPROCS(0)/2)), 3 * time.Second},
	}
}

// Package pdf gives the text of a PDF, or pictures of its pages.
//
// PDFium finds the characters. It runs as WebAssembly, so it needs no cgo, sees no files, and can be stopped.
// The lines are laid out here, since PDFium's own text has no trace of an exponent or a picture.
package pdf

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/klippa-app/go-pdfium"
	pdferrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"kucha/internal/base/msg"
)

// Limits on one file.
const (
	maxPages  = 300
	maxMemory = 512 << 20
	// maxTime ends the work on a file that is built to take for ever. PDFium has no steps to count.
	maxTime = 90 * time.Second
)

// Text gives the lines of each page, with a form feed between pages. A page is laid out, and compared with its
// picture, if it matters by its bare text and the text of the page before. The others keep their bare text.
func Text(ctx context.Context, data []byte, matters func(before, bare string) bool) (string, error) {
	limited, cancel := context.WithTimeoutCause(ctx, maxTime, msg.New("document.too_much"))
	defer cancel()
	var pages []string
	before := ""
	err := eachPage(limited, requests.OpenDocument{File: &data}, func(s *source, number int) error {
		s.text = ask(s, s.FPDFText_LoadPage, requests.FPDFText_LoadPage{Page: s.page}).TextPage
		defer ask(s, s.FPDFText_ClosePage, requests.FPDFText_ClosePage{TextPage: s.text})
		text, notes := s.bareText(), s.notes()
		noted := slices.ContainsFunc(notes, func(n note) bool { return matters("", n.text) })
		if noted || matters(before, text) || strings.TrimSpace(text) == "" {
			p := s.look()
			p.notes = notes
			text = p.text(number)
		}
		pages, before = append(pages, text), text
		return s.err
	})
	if err != nil {
		return "", err
	}
	return strings.Join(pages, "\f"), nil
}

// eachPage visits the pages of a file, and gives each the time limit.
func eachPage(ctx context.Context, file requests.OpenDocument, visit func(s *source, number int) error) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	timer := time.AfterFunc(maxTime, func() { stop(msg.New("document.too_much")) })
	defer timer.Stop()
	err := withEngine(ctx, func(engine pdfium.Pdfium) error {
		return visitPages(engine, file, func(s *source, number int) error {
			timer.Reset(maxTime)
			return cmp.Or(visit(s, number), ctx.Err())
		})
	})
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return worded(err)
}

// worded turns PDFium's failures into messages.
func worded(err error) error {
	switch text := new(msg.Text); {
	case err == nil, errors.As(err, &text):
		return err
	case errors.Is(err, pdferrors.ErrPassword), errors.Is(err, pdferrors.ErrSecurity):
		return msg.New("document.encrypted")
	}
	return msg.New("document.damaged")
}

func withEngine(ctx context.Context, use func(pdfium.Pdfium) error) error {
	pool, err := start(ctx, compiled())
	if err != nil && ctx.Err() == nil { // the cache only saves time, and may be full or spoilt
		pool, err = start(ctx, nil)
	}
	if err != nil {
		return msg.New("document.no_engine", err)
	}
	defer func() { _ = pool.Close() }()
	engine, err := pool.GetInstanceWithContext(ctx)
	if err != nil {
		return msg.New("document.no_engine", err)
	}
	return use(engine)
}

// compiled keeps PDFium's machine code between runs: to compile it takes seconds.
var compiled = sync.OnceValue(func() wazero.CompilationCache {
	if dir, err := os.UserCacheDir(); err == nil {
		if cache, err := wazero.NewCompilationCacheWithDir(filepath.Join(dir, "kucha", "pdfium")); err == nil {
			return cache
		}
	}
	return wazero.NewCompilationCache()
})

// watchdog stops PDFium when it next asks for memory after its context is done. The runtime's own way, a check in
// every loop, makes all the work several times slower.
var watchdog = experimental.FunctionListenerFactoryFunc(func(f api.FunctionDefinition) experimental.FunctionListener {
	if !slices.Contains(f.ExportNames(), "malloc") {
		return nil
	}
	return experimental.FunctionListenerFunc(
		func(ctx context.Context, _ api.Module, _ api.FunctionDefinition, _ []uint64, _ experimental.StackIterator) {
			if err := ctx.Err(); err != nil {
				panic(err) // the runtime makes it the call's error
			}
		})
})

func start(ctx context.Context, cache wazero.CompilationCache) (pdfium.Pool, error) {
	const memoryPage = 64 << 10
	runtime := wazero.NewRuntimeConfig().
		WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
		WithMemoryLimitPages(maxMemory / memoryPage).
		WithCompilationCache(cache)
	return webassembly.Init(webassembly.Config{
		Context: experimental.WithFunctionListenerFactory(ctx, watchdog), MaxTotal: 1, RuntimeConfig: runtime,
		FSConfig: wazero.NewFSConfig(), Stdout: io.Discard, Stderr: io.Discard,
	})
}

func visitPages(engine pdfium.Pdfium, file requests.OpenDocument, visit func(s *source, number int) error) error {
	opened, err := engine.OpenDocument(&file)
	if err != nil {
		return err
	}
	count, err := engine.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: opened.Document})
	if err != nil {
		return err
	}
	if count.PageCount > maxPages {
		return msg.New("document.pages", count.PageCount, maxPages)
	}
	var before references.FPDF_PAGE
	for i := 0; i < count.PageCount && err == nil; i++ {
		if file.FileReader != nil && i > 0 { // an open document keeps every image that it has read
			if _, err = engine.FPDF_CloseDocument(&requests.FPDF_CloseDocument{Document: opened.Document}); err != nil {
				return err
			}
			if opened, err = engine.OpenDocument(&file); err != nil {
				return err
			}
		}
		s := &source{Pdfium: engine}
		page := ask(s, s.FPDF_LoadPage, requests.FPDF_LoadPage{Document: opened.Document, Index: i}).Page
		if file.FileReader == nil && i > 0 { // only now, or their fonts would be loaded again
			ask(s, s.FPDF_ClosePage, requests.FPDF_ClosePage{Page: before})
		}
		s.page, before = requests.Page{ByReference: &page}, page
		err = visit(s, i+1)
	}
	return err
}

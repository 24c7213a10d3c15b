// Package pdf gives the text of a PDF.
//
// PDFium finds the characters. It runs as WebAssembly, so it needs no cgo, sees no files, and can be stopped.
// The lines are laid out here, since PDFium's own text has no trace of an exponent or a picture.
package pdf

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/klippa-app/go-pdfium"
	pdferrors "github.com/klippa-app/go-pdfium/errors"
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

// Text gives the lines of each page, with a form feed between pages.
func Text(ctx context.Context, data []byte) (string, error) {
	limited, cancel := context.WithTimeout(ctx, maxTime)
	defer cancel()
	text, err := read(limited, data)
	switch worded := new(msg.Text); {
	case err == nil, errors.As(err, &worded) && limited.Err() == nil:
		return text, err
	case ctx.Err() != nil:
		return "", ctx.Err()
	case limited.Err() != nil:
		return "", msg.New("document.too_much")
	case errors.Is(err, pdferrors.ErrPassword), errors.Is(err, pdferrors.ErrSecurity):
		return "", msg.New("document.encrypted")
	}
	return "", msg.New("document.damaged")
}

func read(ctx context.Context, data []byte) (string, error) {
	pool, err := start(ctx, compiled())
	if err != nil && ctx.Err() == nil { // the cache only saves time, and may be full or spoilt
		pool, err = start(ctx, nil)
	}
	if err != nil {
		return "", msg.New("document.no_engine", err)
	}
	defer func() { _ = pool.Close() }()
	engine, err := pool.GetInstanceWithContext(ctx)
	if err != nil {
		return "", msg.New("document.no_engine", err)
	}
	return readPages(ctx, engine, data)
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

func start(ctx context.Context, cache wazero.CompilationCache) (pdfium.Pool, error) {
	const memoryPage = 64 << 10
	runtime := wazero.NewRuntimeConfig().
		WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
		WithMemoryLimitPages(maxMemory / memoryPage).
		WithCloseOnContextDone(true).
		WithCompilationCache(cache)
	return webassembly.Init(webassembly.Config{
		Context: ctx, MaxTotal: 1, RuntimeConfig: runtime,
		FSConfig: wazero.NewFSConfig(), Stdout: io.Discard, Stderr: io.Discard,
	})
}

func readPages(ctx context.Context, engine pdfium.Pdfium, data []byte) (string, error) {
	opened, err := engine.OpenDocument(&requests.OpenDocument{File: &data})
	if err != nil {
		return "", err
	}
	count, err := engine.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: opened.Document})
	if err != nil {
		return "", err
	}
	if count.PageCount > maxPages {
		return "", msg.New("document.pages", count.PageCount, maxPages)
	}
	pages := make([]string, count.PageCount)
	for i := range pages {
		s := source{Pdfium: engine, page: requests.Page{ByIndex: &requests.PageByIndex{Document: opened.Document, Index: i}}}
		p := page{glyphs: s.glyphs(), shapes: s.shapes()}
		if err := errors.Join(s.err, ctx.Err()); err != nil {
			return "", err
		}
		pages[i] = p.text(i + 1)
	}
	return strings.Join(pages, "\f"), nil
}

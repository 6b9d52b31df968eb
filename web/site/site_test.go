package site_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"

	"perceptronlab/web/site"
)

func TestOnlyFilesNamedByContentAreCachedForEver(t *testing.T) {
	handler := site.Handler(fstest.MapFS{"index.html": {}, "worker.js": {}, "app.1a2b.bin": {}})
	for _, c := range []struct {
		path    string
		status  int
		forEver bool
	}{
		{"/", http.StatusOK, false},
		{"/worker.js", http.StatusOK, false},
		{"/app.1a2b.bin", http.StatusOK, true},
		{"/app.gone.bin", http.StatusNotFound, false},
	} {
		w := httptest.NewRecorder()
		handler.ServeHTTP(w, httptest.NewRequest(http.MethodGet, c.path, nil))
		if caching := w.Header().Get("Cache-Control"); w.Code != c.status || strings.Contains(caching, "immutable") != c.forEver {
			t.Errorf("%s: status %d, Cache-Control %q", c.path, w.Code, caching)
		}
	}
}

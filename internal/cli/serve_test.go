package cli

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"perceptronlab/web/site"
)

func withSite(t *testing.T) {
	site.Files = fstest.MapFS{"index.html": {Data: []byte("the page")}}
	t.Cleanup(func() { site.Files = nil })
}

func TestServeAnswersOnLoopbackUntilInterrupted(t *testing.T) {
	withSite(t)
	ctx, interrupt := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	status := make(chan int, 1)
	go func() {
		defer out.Close()
		status <- execute(ctx, []string{"serve", "--port", "0", "--lang", "en"}, nil, out, io.Discard, nil)
	}()
	line, _ := bufio.NewReader(printed).ReadString('\n')
	url := strings.TrimSpace(strings.TrimPrefix(line, "Perceptron Lab is at "))
	if !strings.HasPrefix(url, "http://127.0.0.1:") {
		t.Fatalf("printed %q", line)
	}
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if body, _ := io.ReadAll(response.Body); string(body) != "the page" {
		t.Errorf("served %q", body)
	}
	interrupt()
	if got := <-status; got != exitDone {
		t.Errorf("exit status %d", got)
	}
}

func TestServeSaysWhyItCannot(t *testing.T) {
	refuses := func(wantStatus int, want string, flags ...string) {
		t.Helper()
		var message strings.Builder
		status := execute(t.Context(), append([]string{"serve", "--lang", "en"}, flags...), nil, io.Discard, &message, nil)
		if status != wantStatus || !strings.Contains(message.String(), want) {
			t.Errorf("%v: status %d and %q, want %d and %q", flags, status, message.String(), wantStatus, want)
		}
	}
	refuses(exitBadInput, "./build.sh serve")
	refuses(exitBadUsage, "--host needs an address", "--host", "")
	refuses(exitBadInput, "en, zh", "--lang", "fr")

	withSite(t)
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	refuses(exitBadInput, "Cannot serve on "+busy.Addr().String(), "--port", strconv.Itoa(busy.Addr().(*net.TCPAddr).Port))
}

package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"perceptronlab/render/locale"
	"perceptronlab/sim/problem"
	"perceptronlab/web/site"
)

func serveCommand(lang locale.Lang) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: lang.T("serve.short"),
		Example: `  perceptronlab serve
  perceptronlab serve --host 0.0.0.0 --port 8000`,
		Args: cobra.NoArgs,
	}
	host := cmd.Flags().String("host", "127.0.0.1", lang.T("serve.flag.host"))
	// Browsers keep progress by address, so the port is the same from day to day where it can be.
	port := cmd.Flags().Uint16("port", 8958, lang.T("serve.flag.port"))
	addLangFlag(cmd, lang.T("serve.flag.lang"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *host == "" { // which Listen would take as every address
			return usageError{problem.New("serve.no-host")}
		}
		if site.Files == nil {
			return problem.New("serve.no-site")
		}
		address := net.JoinHostPort(*host, strconv.Itoa(int(*port)))
		listener, err := net.Listen("tcp", address)
		if err != nil && !cmd.Flags().Changed("port") {
			listener, err = net.Listen("tcp", net.JoinHostPort(*host, "0"))
		}
		if err != nil {
			return problem.New("serve.cannot-listen", "address", address, "cause", errors.Unwrap(err))
		}
		for _, url := range siteURLs(listener.Addr().(*net.TCPAddr)) {
			fmt.Fprintln(cmd.OutOrStdout(), lang.T("serve.at", "url", url))
		}
		fmt.Fprintln(cmd.ErrOrStderr(), lang.T("serve.stop"))

		server := &http.Server{Handler: site.Handler(site.Files), ReadHeaderTimeout: 30 * time.Second}
		context.AfterFunc(cmd.Context(), func() { server.Close() })
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	}
	return cmd
}

// siteURLs returns what to type into a browser: for a server on every address, this machine's IPv4 ones.
func siteURLs(listening *net.TCPAddr) []string {
	var urls []string
	if listening.IP.IsUnspecified() {
		addresses, _ := net.InterfaceAddrs()
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil {
				urls = append(urls, fmt.Sprintf("http://%s:%d/", network.IP, listening.Port))
			}
		}
	}
	if urls == nil {
		return []string{"http://" + listening.String() + "/"}
	}
	return urls
}

package cli

import (
	"bufio"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// fileFlags name the files that go with FILE. They are no settings, since a link holds the points instead.
var fileFlags = []string{"labels", "test-file", "test-labels"}

func flagText(cmd *cobra.Command, name string) string {
	return strings.TrimSpace(cmd.Flags().Lookup(name).Value.String())
}

// readPoints makes the points of FILE, which has been read from path, and of the files that go with it.
func readPoints(cmd *cobra.Command, path string, data *dataset.File, given run.Settings, pace sim.Pace) (*dataset.Set, []error, error) {
	data, err := addLabels(cmd, data, "labels", given.Format(), pace)
	if err != nil {
		return nil, nil, err
	}
	test, err := readTestFile(cmd, data, given.Format(), pace)
	if err != nil {
		return nil, nil, err
	}
	points, reading, err := data.Select(test, given.ColumnsIn(data.Table), pace)
	switch {
	case err != nil && path == "-" || errors.Is(err, sim.ErrStopped):
		return nil, nil, nameFlags(err)
	case err != nil:
		return nil, nil, cannotRead(path, nameFlags(err))
	case data.Table != nil && data.Table.Picture.Pixels() > 0 && given.Format().Pixels == "":
		reading.Notes = append(reading.Notes, problem.New("cli.like-pictures", "shape", data.Table.Picture))
	}
	return points, reading.Notes, nil
}

// readTestFile returns nil if there is none.
func readTestFile(cmd *cobra.Command, train *dataset.File, format dataset.Format, pace sim.Pace) (test *dataset.File, err error) {
	path := flagText(cmd, "test-file")
	if path == "" && flagText(cmd, "test-labels") != "" {
		return nil, usageError{problem.New("cli.needs-test-file")}
	}
	if path == "" {
		return nil, nil
	}
	err = withFile(cmd, path, func(file *bufio.Reader) (err error) {
		test, err = dataset.Open(file, train.TestFormat(format), pace)
		return nameFlags(err)
	})
	if err != nil {
		return nil, err
	}
	return addLabels(cmd, test, "test-labels", format, pace)
}

// addLabels gives data the labels in the file that a flag names, if it names one.
func addLabels(cmd *cobra.Command, data *dataset.File, flag string, format dataset.Format, pace sim.Pace) (*dataset.File, error) {
	path := flagText(cmd, flag)
	if path == "" {
		return data, nil
	}
	err := withFile(cmd, path, func(file *bufio.Reader) error {
		labels, err := dataset.OpenLabels(file, format, pace)
		if err == nil {
			data, err = data.WithLabels(labels, pace)
		}
		return nameFlags(err)
	})
	return data, err
}

// mendedBy has, for some problems of a file, the message that adds the flags to mend them. Their own
// words cannot, as the app shows them too.
var mendedBy = map[string]string{
	"data.encoding":          "cli.use-encoding",
	"data.no-features":       "cli.use-features",
	"data.too-many-classes":  "cli.use-label",
	"data.pick-classes":      "cli.use-classes",
	"data.needs-labels":      "cli.use-labels",
	"data.only-labels":       "cli.use-labels",
	"data.test-needs-labels": "cli.use-test-labels",
	"data.not-a-pixel":       "cli.use-pixels",
}

func nameFlags(err error) error {
	for key, withFlags := range mendedBy {
		if problem.Is(err, key) {
			return problem.New(withFlags, "cause", err)
		}
	}
	return err
}

//go:build !js

package dataset

import (
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/transform"
)

func newGB18030() transform.Transformer { return simplifiedchinese.GB18030.NewDecoder() }

package assets_test

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// rivals gives, for each term as Chinese interviews say it, the other translations of the same thing.
var rivals = map[string][]string{
	"权重": {"权值"}, "感知机": {"感知器"}, "学习率": {"学习速率"}, "激活函数": {"激励函数"}, "隐藏层": {"隐含层", "隐层"},
	"反向传播": {"后向传播"}, "梯度消失": {"梯度弥散"}, "过拟合": {"过度拟合"}, "正则化": {"正规化"},
	"批量归一化": {"批标准化", "批量标准化"}, "Dropout": {"丢弃法", "随机失活"},
}

func TestTheChineseKeepsToTheTermsOfInterviews(t *testing.T) {
	unused := maps.Clone(rivals)
	for _, pattern := range []string{"messages/zh/*.json", "lessons/*.json", "exercises/*.json", "../README.zh.md"} {
		paths, _ := filepath.Glob(pattern) // only a bad pattern fails
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			for term, others := range rivals {
				if strings.Contains(string(text), term) {
					delete(unused, term)
				}
				for _, other := range others {
					if strings.Contains(string(text), other) {
						t.Errorf("%s says %s for %s", path, other, term)
					}
				}
			}
		}
	}
	if len(unused) > 0 {
		t.Errorf("nothing speaks of %v", unused)
	}
}

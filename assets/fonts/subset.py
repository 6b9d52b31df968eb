#!/usr/bin/python3
"""Cuts the fonts in this folder from Debian's packages.

    apt-get install python3-fonttools fonts-inter fonts-dejavu-core fonts-noto-cjk
    assets/fonts/subset.py

Run it again when a message or lesson uses a character that the fonts lack; a test says when.
"""

import unicodedata
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

HERE = Path(__file__).resolve().parent
SYSTEM = Path("/usr/share/fonts")


def span(first, last):
    return set(range(first, last + 1))


def codes(text):
    return set(map(ord, text))


ASCII = span(0x20, 0x7E)
LATIN = span(0xA0, 0x17F) | span(0x218, 0x21B)
GREEK = span(0x386, 0x3CE)
CYRILLIC = span(0x400, 0x45F) | codes("Ґґ")
PUNCTUATION = codes("\u2009\u202f‐‑–—‘’‚“”„†•…‰′″‹›€№™")
SCRIPTS = span(0x2070, 0x209C) | codes("ᵢⱼᵣᵤᵥᵀᴸᴺᵃᵇᶜᵈᵉʰʲᵏˡᵐᵖʳˢᵗˣʸᶻ")
SIGNS = codes(
    "‖∂∇∆∑∏√∫≤≥≠≈≡≪≫−∓∗∘∙⋅⋯⋮∝∞∈∉∀∃∅∩∪⊂∧∨⊕⊗⊙⊤⊥∥∠∣∼∴ℓℝ⟦⟧⟨⟩⌈⌉⌊⌋⅓⅔⅛"
    "←↑→↓↔↕↖↗↘↙↦↩↵↶↷↺↻⇄⇐⇒⇔⇧⌘⌫✓✔✕✗▾▸▴◂▲▼▶◀△▽●○◐■□◆◇★☆☀☾☰⚙⚠\ufffd"
)
# DejaVu's accents sit over the letter before them with no layout table; Inter's do not.
ACCENTS = span(0x300, 0x30C)


def is_wide(code):
    return code >= 0x2E80 and unicodedata.east_asian_width(chr(code)) in "WF"


def used_in_assets():
    files = [p for p in HERE.parent.rglob("*") if p.suffix in (".json", ".md", ".txt")]
    return {code for p in files for code in codes(p.read_text("utf-8")) if code >= 0x20}


def common_hanzi():
    """The 3,755 characters of GB 2312, level 1."""
    pairs = (bytes([row, cell]) for row in range(0xB0, 0xD8) for cell in range(0xA1, 0xFF))
    return {ord(text) for pair in pairs if len(text := pair.decode("gb2312", "ignore")) == 1}


def make_digits_tabular(font):
    table = font["GSUB"].table
    tabular = {}
    for record in table.FeatureList.FeatureRecord:
        if record.FeatureTag == "tnum":
            for index in record.Feature.LookupListIndex:
                for part in table.LookupList.Lookup[index].SubTable:
                    tabular.update(getattr(part, "ExtSubTable", part).mapping)
    for cmap in font["cmap"].tables:
        for code in codes("0123456789") & cmap.cmap.keys():
            cmap.cmap[code] = tabular.get(cmap.cmap[code], cmap.cmap[code])
    # SemiBold's tabular 4 is a few units narrower than the rest.
    names, metrics = font.getBestCmap(), font["hmtx"]
    for code in codes("123456789"):
        metrics[names[code]] = (metrics[names[ord("0")]][0], metrics[names[code]][1])


def cut(source, name, wanted, number=-1, prepare=None):
    """Writes the wanted characters of a font to name, and returns those that it has."""
    font = TTFont(SYSTEM / source, fontNumber=number, recalcTimestamp=False)
    if prepare:
        prepare(font)
    options = subset.Options(
        layout_features=[], hinting=False, name_IDs=[0, 1, 2], notdef_outline=True
    )
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "BASE", "MATH", "FFTM", "VORG", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=wanted)
    subsetter.subset(font)
    font.save(HERE / name)
    print(f"{name}: {len(font.getBestCmap())} characters, {(HERE / name).stat().st_size} bytes")
    return set(font.getBestCmap())


def main():
    used = used_in_assets()
    wide = set(filter(is_wide, used))
    narrow = ASCII | LATIN | GREEK | CYRILLIC | PUNCTUATION | SCRIPTS | SIGNS | (used - wide)
    # Inter lacks the small triangles, and its large ones would not match DejaVu's. Its ‖ is too tall.
    from_inter = narrow - ACCENTS - codes("▲▼▶◀△▽‖")
    inter = cut("opentype/inter/Inter-Regular.otf", "sans.otf", from_inter, prepare=make_digits_tabular)
    cut("opentype/inter/Inter-SemiBold.otf", "sans-bold.otf", from_inter, prepare=make_digits_tabular)
    cut("truetype/dejavu/DejaVuSans.ttf", "signs.ttf", (narrow - inter) | ACCENTS)
    cut("truetype/dejavu/DejaVuSansMono.ttf", "mono.ttf", ASCII | codes("αβγδεηθλμσΣ·×−←→≤≥…"))

    noto, simplified = "opentype/noto/NotoSansCJK-Regular.ttc", 2
    punctuation = span(0x3000, 0x3011) | span(0x3014, 0x3017) | span(0xFF01, 0xFF5E) | codes("￥")
    cut(noto, "chinese.otf", common_hanzi() | punctuation | codes("鸢萼阈") | wide, simplified)
    cut(noto, "chinese-first.otf", wide, simplified)
    cut(noto, "chinese-name.otf", codes("中文"), simplified)


if __name__ == "__main__":
    main()

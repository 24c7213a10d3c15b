package docx_test

import (
	"errors"
	"strings"
	"testing"

	"kucha/internal/base/msg"
	"kucha/internal/intake/document/docx"
	"kucha/internal/testing/testkit"
)

func run(text string, properties ...string) string {
	return "<w:r><w:rPr>" + strings.Join(properties, "") + "</w:rPr><w:t>" + text + "</w:t></w:r>"
}

func p(content ...string) string { return "<w:p>" + strings.Join(content, "") + "</w:p>" }

func inRun(content string) string { return "<w:r>" + content + "</w:r>" }

func m(text string) string { return "<m:r><m:rPr/><m:t>" + text + "</m:t></m:r>" }

func math(content ...string) string { return "<m:oMath>" + strings.Join(content, "") + "</m:oMath>" }

func item(list, level, text string) string {
	return p(`<w:pPr><w:numPr><w:ilvl w:val="`+level+`"/><w:numId w:val="`+list+`"/></w:numPr></w:pPr>`, run(text))
}

func code(instruction string) string { return inRun("<w:instrText>" + instruction + "</w:instrText>") }

func field(instruction, result string) string {
	mark := func(kind string) string { return inRun(`<w:fldChar w:fldCharType="` + kind + `"/>`) }
	return mark("begin") + instruction + mark("separate") + result + mark("end")
}

const (
	white  = `<w:color w:val="FFFFFF"/>`
	raised = `<w:vertAlign w:val="superscript"/>`
	symbol = `<w:rFonts w:ascii="Symbol" w:hAnsi="Symbol"/>`
	box    = `<w:txbxContent><w:p><w:r><w:t>19</w:t></w:r></w:p></w:txbxContent>`
)

var otherParts = map[string]string{
	"word/styles.xml": `<w:styles>
		<w:style w:styleId="Sign"><w:rPr>` + symbol + `</w:rPr></w:style>
		<w:style w:styleId="Asked"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>
		<w:style w:styleId="Hard"><w:basedOn w:val="Asked"/></w:style>
		<w:style w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style></w:styles>`,
	"word/numbering.xml": `<w:numbering>
		<w:abstractNum w:abstractNumId="7">
			<w:lvl w:ilvl="0"><w:start w:val="19"/><w:numFmt w:val="decimal"/><w:lvlText w:val="Задание %1."/></w:lvl>
			<w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="russianLower"/><w:lvlText w:val="%2)"/></w:lvl>
			<w:lvl w:ilvl="2"><w:numFmt w:val="bullet"/><w:lvlText w:val="&#xF0A7;"/></w:lvl>
		</w:abstractNum>
		<w:num w:numId="1"><w:abstractNumId w:val="7"/></w:num>
		<w:num w:numId="2"><w:abstractNumId w:val="7"/>
			<w:lvlOverride w:ilvl="0"><w:startOverride w:val="19"/></w:lvlOverride></w:num></w:numbering>`,
	"word/comments.xml": `<w:comments><w:comment w:id="0">` + p(run("75.")) + `</w:comment></w:comments>`,
	"word/footnotes.xml": `<w:footnotes><w:footnote w:id="2">` +
		p(run(" не подряд"), inRun(`<w:footnoteReference w:id="2"/>`)) + `</w:footnote></w:footnotes>`,
}

func TestTheTextIsWhatWordShows(t *testing.T) {
	for name, c := range map[string]struct{ body, want string }{
		"runs": {p(run("ка"), "<w:hyperlink>", run("мень"), "</w:hyperlink>") + p(run("куча")), "камень\nкуча"},
		"tabs and breaks": {
			p(`<w:pPr><w:tabs><w:tab/></w:tabs></w:pPr>`, run("1"), inRun("<w:tab/>"), run("2"), inRun("<w:br/>"), run("3"),
				inRun("<w:noBreakHyphen/>"), run("й")),
			"1\t2\n3-й",
		},
		"a table": {
			"<w:tbl><w:tr><w:tc>" + p(run("20")) + "</w:tc><w:tc>" + p(run("а")) + p(run("б")) + "</w:tc></w:tr>" +
				"<w:tr><w:trPr><w:del/></w:trPr><w:tc>" + p(run("нет")) + "</w:tc></w:tr></w:tbl>",
			"20\tа\nб",
		},
		"a list": {
			item("1", "0", "А") + item("1", "1", "Б") + item("1", "1", "В") + item("1", "2", "Г") + item("1", "0", "Д") +
				item("1", "1", "Е") + item("2", "0", "Ж") + item("2", "0", "З") + item("0", "0", "И"),
			"Задание 19. А\nа) Б\nб) В\n• Г\nЗадание 20. Д\nа) Е\nЗадание 19. Ж\nЗадание 20. З\nИ",
		},
		"a style's list": {
			p(`<w:pPr><w:pStyle w:val="Hard"/></w:pPr>`, run("А")) + p(`<w:pPr><w:pStyle w:val="Loop"/></w:pPr>`, run("Б")),
			"Задание 19. А\nБ",
		},
		"symbols": {
			p(inRun(`<w:sym w:font="Symbol" w:char="F0A3"/><w:sym w:font="Symbol" w:char="00B3"/>`),
				run("£ &#xF0B3;&#xF031;2 S", symbol), run("¹", `<w:rStyle w:val="Sign"/>`), run("£")),
			"≤≥≤ ≥12 \uFFFD≠£",
		},
		"the same codes in another font": {
			p(inRun(`<w:sym w:font="Wingdings" w:char="F0A3"/>`), run("&#xF0B3;", `<w:rFonts w:ascii="Wingdings 2"/>`)),
			"\uFFFD\uFFFD",
		},
		"scripts": {
			p(run("2"), run("1", raised), run("0", raised, "<w:b/>"), run(" 2"), run("й", raised), run(" ", raised), run("11"),
				run("2", `<w:vertAlign w:val="subscript"/>`)),
			"2^10 2-й 11₂",
		},
		"equations": {
			p(math(m("1≤S≤"), "<m:sSup><m:sSupPr/><m:e>", m("2"), "</m:e><m:sup>", m("k+1"), "</m:sup></m:sSup>")) +
				p("<m:oMathPara>", math("<m:d><m:e>", m("7,S"), "</m:e></m:d>"), "</m:oMathPara>") +
				p(math(m("1"), "<m:f><m:num>", m("1"), "</m:num><m:den>", m("2"), "</m:den></m:f>", m(";"))) +
				p(math("<m:rad><m:e>", m("49"), "</m:e></m:rad><w:del>", m("5"), "</w:del>")),
			"1≤S≤2^(k+1)\n(7,S)\n1 1/2 ;\n⟦формула⟧",
		},
		"tracked changes": {
			p(`<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>`, run("5"), "<w:del><w:r><w:delText>1</w:delText><w:tab/></w:r></w:del>") +
				p("<w:ins>", run("2"), "</w:ins><w:moveFrom>", run("3"), "</w:moveFrom><w:moveTo>", run("4"), "</w:moveTo>"),
			"524",
		},
		"hidden and struck": {
			p(run("1", "<w:vanish/>"), run("2", `<w:vanish w:val="0"/>`), run("3", "<w:strike/>")), "2⟦зачёркнуто: 3⟧",
		},
		"pictures and objects": {
			p(run("а"), inRun("<w:drawing><wp:inline><a:blip/></wp:inline></w:drawing>"), run("б"),
				inRun("<w:object><o:OLEObject/></w:object>"), inRun("<w:pict><v:shape><v:imagedata/></v:shape></w:pict>")),
			"а⟦рисунок⟧б⟦формула⟧⟦рисунок⟧",
		},
		"floating things": {
			p(run("а"), inRun("<mc:AlternateContent><mc:Choice><w:drawing><wp:anchor>"+box+"</wp:anchor></w:drawing>"+
				"</mc:Choice><mc:Fallback><w:pict>"+box+"</w:pict></mc:Fallback></mc:AlternateContent>"),
				inRun("<w:drawing><wp:anchor/></w:drawing><w:drawing><wp:anchor><a:blip/></wp:anchor></w:drawing>"), run("б")),
			"19\nаб\n⟦рисунок⟧",
		},
		"fields": {
			p(field(code("IF ")+field(code("REF a"), run("7"))+run("5"), run("19")), field(code(" E")+code(`Q \f(1;2)`), "")),
			"19⟦формула⟧",
		},
		"raised by position": {
			p(run("2"), run("6", `<w:position w:val="10"/>`), run("1", `<w:position w:val="-3pt"/>`),
				run("0", `<w:position w:val="1"/>`)),
			"2^6₁0",
		},
		"unseen": {
			p(run("1", white), run("2", `<w:sz w:val="2"/>`), run("3", white, `<w:shd w:fill="000080"/>`),
				run("4", `<w:highlight w:val="black"/>`)) +
				"<w:tbl><w:tr><w:tc>" + p(run("5", white)) + `</w:tc><w:tc><w:tcPr><w:shd w:fill="000080"/></w:tcPr>` +
				p(run("6", white)) + "</w:tc></w:tr></w:tbl>",
			"3⟦зачёркнуто: 4⟧\n⟦белым шрифтом: 5⟧\t6",
		},
		"an equation's runs": {
			p(math("<m:r><m:rPr/><w:rPr><w:strike/></w:rPr><m:t>1</m:t></m:r>", m("6"),
				"<m:r><w:rPr><w:vanish/></w:rPr><m:t>2</m:t></m:r><m:r><w:rPr>"+raised+"</w:rPr><m:t>4</m:t></m:r>")),
			"⟦зачёркнуто: 1⟧6^4",
		},
		"a patch": {
			p(run("64"),
				inRun("<w:drawing><wp:anchor><wp:wrapNone/><wps:spPr><a:solidFill/></wps:spPr></wp:anchor></w:drawing>")),
			"64\n⟦фигура поверх текста⟧",
		},
		"a comment":  {p(run("64"), inRun(`<w:commentReference w:id="0"/>`)), "64 ⟦пометка: 75⟧"},
		"a footnote": {p(run("ходят"), inRun(`<w:footnoteReference w:id="2"/>`)), "ходят (не подряд)"},
	} {
		got, err := docx.Text(testkit.Docx(t, c.body, otherParts), nil)
		if got = strings.TrimSuffix(got, "\n"); err != nil || got != c.want {
			t.Errorf("%s: %q, %v; want %q", name, got, err, c.want)
		}
	}
}

// Word on the web numbers its parts.
func TestPartsAreFoundThroughTheirLinks(t *testing.T) {
	link := func(kind, target string) string {
		return `<Relationships><Relationship Id="r1" Type="x/` + kind + `" Target="` + target + `"/></Relationships>`
	}
	got, err := docx.Text(testkit.Zip(t, map[string]string{
		"_rels/.rels":                   link("officeDocument", "/word/document2.xml"),
		"word/_rels/document2.xml.rels": link("numbering", "numbering2.xml"),
		"word/document2.xml":            "<w:document><w:body>" + item("1", "0", "А") + "</w:body></w:document>",
		"word/numbering2.xml":           otherParts["word/numbering.xml"],
	}), nil)
	if got != "Задание 19. А\n" {
		t.Errorf("%q, %v", got, err)
	}
}

func TestABadDocumentIsRefused(t *testing.T) {
	whole := testkit.Docx(t, p(run("куча")), nil)
	for name, c := range map[string]struct {
		data []byte
		key  string
	}{
		"cut short":  {whole[:len(whole)/2], "document.damaged"},
		"bad XML":    {testkit.Docx(t, "<w:p>", nil), "document.damaged"},
		"too deep":   {testkit.Docx(t, strings.Repeat("<w:sdt>", 1000), nil), "document.too_much"},
		"a workbook": {testkit.Zip(t, map[string]string{"xl/workbook.xml": "<workbook/>"}), "document.other_archive"},
	} {
		if _, err := docx.Text(c.data, nil); !errors.Is(err, msg.New(c.key)) {
			t.Errorf("%s: %v, want %s", name, err, c.key)
		}
	}
}

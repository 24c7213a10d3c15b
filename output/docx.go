package output

import (
	"archive/zip"
	"cmp"
	"context"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"io"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/output/doc"
)

//go:embed assets/styles.xml
var wordStyles string

const (
	xmlHead      = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>` + "\n"
	openXML      = "http://schemas.openxmlformats.org/"
	wordSpace    = `xmlns:w="` + openXML + `wordprocessingml/2006/main"`
	relationKind = openXML + "officeDocument/2006/relationships"
	wordType     = "application/vnd.openxmlformats-officedocument.wordprocessingml."

	// wordTypes takes those of the headers.
	wordTypes = xmlHead + `<Types xmlns="` + openXML + `package/2006/content-types">` +
		`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
		`<Default Extension="xml" ContentType="application/xml"/><Default Extension="png" ContentType="image/png"/>` +
		`<Override PartName="/word/document.xml" ContentType="` + wordType + `document.main+xml"/>` +
		`<Override PartName="/word/styles.xml" ContentType="` + wordType + `styles+xml"/>` +
		`<Override PartName="/word/numbering.xml" ContentType="` + wordType + `numbering+xml"/>` +
		`<Override PartName="/word/settings.xml" ContentType="` + wordType + `settings+xml"/>%s</Types>`
	wordHeaderType = `<Override PartName="/word/%s.xml" ContentType="` + wordType + `header+xml"/>`
	wordNumbering  = xmlHead + `<w:numbering ` + wordSpace + `><w:abstractNum w:abstractNumId="0">` +
		`<w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="bullet"/><w:lvlText w:val="–"/></w:lvl>` +
		`</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>`
	// Without this Word opens the file in compatibility mode.
	wordSettings = xmlHead + `<w:settings ` + wordSpace + `><w:compat><w:compatSetting w:name="compatibilityMode" ` +
		`w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat></w:settings>`
	wordHead = xmlHead + `<w:document ` + wordSpace + ` xmlns:r="` + relationKind + `" ` +
		`xmlns:wp="` + openXML + `drawingml/2006/wordprocessingDrawing" ` +
		`xmlns:a="` + openXML + `drawingml/2006/main" xmlns:pic="` + openXML + `drawingml/2006/picture"><w:body>`
	// wordPages ends a section, and takes the header of all its pages but the first.
	wordPages = `<w:sectPr><w:headerReference w:type="default" r:id="%s"/><w:pgSz w:w="11906" w:h="16838"/>` +
		`<w:pgMar w:top="794" w:right="964" w:bottom="850" w:left="964" w:header="400" w:footer="400" w:gutter="0"/>` +
		`<w:titlePg/></w:sectPr>`
	// wordDrawing takes a size, the drawing's number and the picture's.
	wordDrawing = `<w:r><w:drawing><wp:inline><wp:extent %[1]s/><wp:docPr id="%[2]d" name="picture%[2]d"/>` +
		`<a:graphic><a:graphicData uri="` + openXML + `drawingml/2006/picture"><pic:pic>` +
		`<pic:nvPicPr><pic:cNvPr id="%[2]d" name="picture%[2]d"/><pic:cNvPicPr/></pic:nvPicPr>` +
		`<pic:blipFill><a:blip r:embed="picture%[3]d"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>` +
		`<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext %[1]s/></a:xfrm>` +
		`<a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr>` +
		`</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`
)

func relationships(links ...string) string {
	const start = xmlHead + `<Relationships xmlns="` + openXML + `package/2006/relationships">`
	return start + strings.Join(links, "") + `</Relationships>`
}

func relationship(id, kind, target string) string {
	return fmt.Sprintf(`<Relationship Id="%s" Type="%s/%s" Target="%s"/>`, id, relationKind, kind, target)
}

// DOCX writes worksheets as a Word document in which every paragraph has a named style.
// Each section starts a page, and has a header of its own on any further ones.
func DOCX(ctx context.Context, w io.Writer, d doc.Document) error {
	file := wordFile{Writer: zip.NewWriter(w)}
	var headerTypes strings.Builder
	for i := range d.Sections {
		fmt.Fprintf(&headerTypes, wordHeaderType, headerName(i))
	}
	language := choose.If(d.Lang == msg.English, "en-GB", "ru-RU")
	file.put("[Content_Types].xml", fmt.Sprintf(wordTypes, &headerTypes))
	file.put("_rels/.rels", relationships(relationship("main", "officeDocument", "word/document.xml")))
	file.attach("styles", "styles", strings.Replace(wordStyles, "LANGUAGE", language, 1))
	file.attach("numbering", "numbering", wordNumbering)
	file.attach("settings", "settings", wordSettings)

	file.put("word/document.xml", wordHead)
	body := &wordBody{pictures: map[[sha256.Size]byte]int{}}
	var headers [][]doc.Block // of each section's further pages
	for i := range d.Sections {
		section, err := d.Section(i)
		if err := cmp.Or(ctx.Err(), file.err, err); err != nil {
			return err
		}
		headers = append(headers, section.Continued(d.Lang))
		body.blocks(section.Blocks, false)
		body.endSection(fmt.Sprintf(wordPages, headerName(i)), i == d.Sections-1)
		file.write(body.String())
		body.Reset()
	}
	file.write("</w:body></w:document>")

	for i := 0; i < len(headers) && ctx.Err() == nil; i++ {
		file.attach(headerName(i), "header", wordHeader(headers[i]))
	}
	for i := 0; i < len(body.figures) && ctx.Err() == nil; i++ {
		file.picture(fmt.Sprint("picture", i), body.figures[i])
	}
	file.put("word/_rels/document.xml.rels", relationships(file.links...))
	if err := cmp.Or(ctx.Err(), file.err); err != nil {
		return err
	}
	return file.Close()
}

func headerName(section int) string { return fmt.Sprint("header", section+1) }

// wordFile is the archive, with the links from the document to its other parts. It writes nothing after an error.
type wordFile struct {
	*zip.Writer
	part  io.Writer
	links []string
	err   error
}

// put begins a part.
func (f *wordFile) put(name, content string) {
	if f.err == nil {
		f.part, f.err = f.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: fixedDate})
	}
	f.write(content)
}

func (f *wordFile) write(content string) {
	if f.err == nil {
		_, f.err = io.WriteString(f.part, content)
	}
}

func (f *wordFile) attach(name, kind, content string) {
	f.links = append(f.links, relationship(name, kind, name+".xml"))
	f.put("word/"+name+".xml", content)
}

func (f *wordFile) picture(name string, figure doc.Figure) {
	path := "media/" + name + ".png"
	f.links = append(f.links, relationship(name, "image", path))
	f.put("word/"+path, "")
	if f.err == nil {
		f.err = FigurePNG(f.part, figure)
	}
}

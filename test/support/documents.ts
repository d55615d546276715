/** Small made-up files of the binary formats. */
import { crc32, deflateRawSync } from "node:zlib";
import { Header } from "tar/header";

export interface PdfText {
  text: string;
  x: number;
  /** From the top of the page. */
  y: number;
  size?: number;
  font?: "plain" | "bold" | "pi";
}

const PDF_FONTS = `/plain << /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding >>
  /bold << /Type /Font /Subtype /Type1 /BaseFont /Courier-Bold /Encoding /WinAnsiEncoding >>
  /pi << /Type /Font /Subtype /Type1 /BaseFont /Universal-GreekwithMathPi /FirstChar 1 /LastChar 10
    /Widths [${"600 ".repeat(10)}] /Encoding << /Differences [1 /H9252/H11001 10 /H9260] >> >>`;
const PICTURE = "q 500 0 0 700 50 50 cm BI /W 2 /H 2 /BPC 8 /CS /G ID abcd EI Q";

/** Every character is 0.6 em wide. In the font "pi", the codes 1, 2 and 10 draw β, + and κ. */
export function pdfOf(pages: (PdfText[] | "picture")[], trailer = ""): Buffer {
  const draw = ({ text, x, y, size = 10, font = "plain" }: PdfText): string =>
    `BT /${font} ${size} Tf ${x} ${792 - y} Td <${Buffer.from(text, "latin1").toString("hex")}> Tj ET`;
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => `${4 + 2 * index} 0 R`).join(" ")}] >>`,
    `<< /Font << ${PDF_FONTS} >> >>`,
    ...pages.flatMap((page, index) => {
      const content = page === "picture" ? PICTURE : page.map(draw).join("\n");
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources 3 0 R /Contents ${5 + 2 * index} 0 R >>`,
        `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
      ];
    }),
  ];
  let file = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, index) => {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  });
  const end = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + end, "latin1");
}

type Files = Record<string, string | Uint8Array>;

export function zipOf(files: Files): Buffer {
  const fields = (...values: [value: number, bytes: number][]): Buffer =>
    Buffer.from(values.flatMap(([value, bytes]) => Array.from({ length: bytes }, (_, at) => value / 256 ** at)));
  const [members, directory]: Buffer[][] = [[], []];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), Buffer.from(content)];
    const packed = deflateRawSync(data);
    const method = fields([20, 2], [0x800, 2], [8, 2], [0, 4]);
    const entry = Buffer.concat([
      method,
      fields([crc32(data), 4], [packed.length, 4], [data.length, 4], [name.length, 4]),
    ]);
    const member = Buffer.concat([Buffer.from("PK\x03\x04"), entry, name, packed]);
    members.push(member);
    directory.push(Buffer.concat([Buffer.from("PK\x01\x02\x14\0"), entry, fields([0, 10], [offset, 4]), name]));
    offset += member.length;
  }
  const list = Buffer.concat(directory);
  const end = fields([0, 4], [members.length, 2], [members.length, 2], [list.length, 4], [offset, 4], [0, 2]);
  return Buffer.concat([...members, list, Buffer.from("PK\x05\x06"), end]);
}

export function tarOf(files: Files): Buffer {
  const members = Object.entries(files).flatMap(([path, content]) => {
    const [block, data] = [Buffer.alloc(512), Buffer.from(content)];
    new Header({ path, size: data.length, type: "File", mode: 0o644 }).encode(block);
    return [block, data, Buffer.alloc(-data.length & 511)];
  });
  return Buffer.concat([...members, Buffer.alloc(1024)]);
}

/** `body` and `styles` are WordprocessingML. */
export function docxOf(body: string, styles = ""): Buffer {
  const namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
  return zipOf({
    "[Content_Types].xml": "<Types/>",
    "word/document.xml": `<w:document ${namespace}><w:body>${body}</w:body></w:document>`,
    "word/styles.xml": `<w:styles ${namespace}>${styles}</w:styles>`,
  });
}

// Gathers the page's files. Usage: node build.js CARGO_DIR OUT_DIR, which scripts/web does.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

const [cargoDir, out] = process.argv.slice(2).map((dir) => path.resolve(dir));
process.chdir(import.meta.dirname);
const run = (program, ...args) => execFileSync(program, args, { stdio: ["ignore", "inherit", "inherit"] });
const read = (file) => fs.readFileSync(file, "utf8");
const filesIn = (dir) =>
  fs
    .readdirSync(dir, { recursive: true })
    .filter((name) => fs.statSync(path.join(dir, name)).isFile())
    .sort();

/** The faces of Noto Sans CJK, by their place in its files. */
const FACES = { ja: 0, "zh-CN": 2 };
/** In blocks of 512 code points, as src/web/downloads.rs asks for them. */
const SLICES = [
  [0x18, 0x18],
  [0x27, 0x4f],
  [0x56, 0x6b],
];

function cutFonts(dir) {
  const folders = ["/usr/share/fonts", `${process.env.HOME}/Library/Fonts`].filter((folder) => fs.existsSync(folder));
  const installed = folders.flatMap((folder) =>
    fs.readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name)),
  );
  const cut = (weight, face, name, characters) => {
    const font = installed.find((file) => file.endsWith(`NotoSansCJK-${weight}.ttc`));
    if (!font) throw new Error(`NotoSansCJK-${weight}.ttc is not installed`);
    run(
      "hb-subset",
      font,
      `--face-index=${face}`,
      "--no-hinting",
      "--layout-features=kern",
      characters,
      `--output-file=${dir}/${name}.otf`,
    );
  };
  for (const [code, face] of Object.entries(FACES)) {
    cut("Regular", face, `${code}-400`, `--text-file=../assets/languages/${code}.ftl`);
    cut("Bold", face, `${code}-700`, `--text-file=../assets/languages/${code}.ftl`);
  }
  const hex = (number) => number.toString(16);
  for (const [first, last] of SLICES) {
    for (let slice = first; slice <= last; slice++) {
      cut("Bold", FACES.ja, hex(slice), `--unicodes=${hex(slice * 512)}-${hex(slice * 512 + 511)}`);
    }
  }
}

function copyAll(from, extension, to) {
  const names = fs.readdirSync(from).filter((name) => name.endsWith(extension));
  for (const name of names) fs.cpSync(path.join(from, name), path.join(to, name));
  return names.map((name) => path.basename(name, extension));
}

fs.rmSync(out, { recursive: true, force: true });
const own = path.join(out, "new");
fs.mkdirSync(path.join(own, "fonts"), { recursive: true });

const artifacts = read(path.join(cargoDir, "artifacts.json")).trim().split("\n").map(JSON.parse);
const wasm = artifacts.flatMap(({ filenames }) => filenames ?? []).find((file) => file.endsWith("popfall.wasm"));
const generated = artifacts.find(({ out_dir }) => out_dir && fs.existsSync(path.join(out_dir, "pop.pcm"))).out_dir;
fs.cpSync(wasm, path.join(own, "popfall.wasm"));
// A static host offers gzip at best, which leaves it a third larger.
run(
  "xz",
  "--check=crc32",
  `--lzma2=preset=${process.env.POPFALL_WEB_PROFILE === "dev" ? 0 : "9e"},lc=4,pb=0,dict=8M`,
  path.join(own, "popfall.wasm"),
);
fs.cpSync("node_modules/xz-decompress/dist/package/xz-decompress.min.js", path.join(own, "xz.js"));
const sounds = copyAll(generated, ".pcm", path.join(own, "sounds"));
copyAll("../assets/languages", ".ftl", path.join(own, "languages"));
cutFonts(path.join(own, "fonts"));
run(process.execPath, "node_modules/typescript/bin/tsc", "--outDir", own);
run(process.execPath, "node_modules/typescript/bin/tsc", "-p", "tsconfig.worker.json", "--outDir", out);

const files = filesIn(own);
const hash = createHash("sha256").update(
  read("index.html") + read("failures.json") + read(path.join(out, "service-worker.js")),
);
for (const file of files) hash.update(fs.readFileSync(path.join(own, file)));
const version = `v-${hash.digest("hex").slice(0, 12)}`;
fs.renameSync(own, path.join(out, version));

const scripts = files.filter((file) => file.endsWith(".js") && !["worker.js", "xz.js"].includes(file));
const values = {
  version,
  // Chat programs want the picture's whole address.
  address: (process.env.POPFALL_ADDRESS ?? "").replace(/[^/]$/, "$&/"),
  sounds: sounds.join(" "),
  scripts: scripts.map((file) => `<link rel="modulepreload" href="${version}/${file}" />`).join("\n    "),
  failures: JSON.stringify(JSON.parse(read("failures.json"))),
};
fs.writeFileSync(
  path.join(out, "index.html"),
  read("index.html").replace(/{{(\w+)}}/g, (_, name) => values[name]),
);

fs.cpSync("manifest.webmanifest", path.join(out, "manifest.webmanifest"));
fs.cpSync("../assets/art/icon.svg", path.join(out, "icon.svg"));
fs.cpSync("../docs/media/classic.png", path.join(out, "preview.png"));
const xz = "The page unpacks the game with xz-decompress (MIT), https://github.com/httptoolkit/xz-decompress.\n";
fs.writeFileSync(path.join(out, "licenses.txt"), xz + read(path.join(cargoDir, "licenses.txt")));
for (const side of [192, 512])
  run("rsvg-convert", `--width=${side}`, `--output=${out}/icon-${side}.png`, "../assets/art/icon.svg");

const isSlice = (file) => /^fonts.[0-9a-f]+\.otf$/.test(file);
const offline = ["./", "manifest.webmanifest", "icon.svg", "icon-192.png"];
offline.push(...files.filter((file) => !isSlice(file)).map((file) => `${version}/${file.replaceAll(path.sep, "/")}`));
const constants = `const VERSION = ${JSON.stringify(version)};\nconst FILES = ${JSON.stringify(offline)};\n`;
fs.writeFileSync(path.join(out, "service-worker.js"), constants + read(path.join(out, "service-worker.js")));
console.error(`Built ${out}`);

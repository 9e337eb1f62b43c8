// Checks a behavior pack with Blockception's diagnoser, and prints how many reports it made.
// Usage: node check.js PACK

const fs = require("node:fs");
const path = require("node:path");
const { Diagnoser } = require("bc-minecraft-bedrock-diagnoser");
const { MinecraftData, ProjectData } = require("bc-minecraft-bedrock-project");
const { MCProject } = require("bc-minecraft-project");

const folder = path.resolve(process.argv[2]);
const files = fs
  .readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((file) => /\.(json|mcfunction)$/.test(file))
  .map((file) => path.join(folder, file));
/** @type {Map<string, import("bc-minecraft-bedrock-project").TextDocument>} */
const documents = new Map();
for (const uri of files) {
  const text = fs.readFileSync(uri, "utf8");
  documents.set(uri, { uri, getText: () => text });
}

let reports = 0;
/** @type {import("bc-minecraft-bedrock-diagnoser").DiagnoserContext} */
const context = {
  getDocument: (uri) => documents.get(uri),
  getFiles: (under) => files.filter((file) => file.startsWith(under)),
  getProjectData: () => data,
  getDiagnoser: (_, project) => ({ context, project, add: () => reports++, done() {} }),
};
const project = new ProjectData(context);
const data = new MinecraftData(project);
const pack = project.addPack(path.join(folder, "manifest.json"), MCProject.createEmpty());
if (!pack) throw new Error(`${folder} is no pack`);
for (const document of documents.values()) {
  try {
    project.process(document);
  } catch {
    // It gives up on some valid files; its editor extension carries on too.
    reports++;
  }
}
new Diagnoser(context).processPack(pack);
console.log(reports);

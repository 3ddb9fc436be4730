// Reads classes of [name, text] as JSON. Prints Dolos's similarity of each two works of a class, and its CPU seconds.

import { json } from "node:stream/consumers";
import { File } from "@dodona/dolos-core";
import { Dolos } from "@dodona/dolos-lib";

const similarities = [];
for (const works of await json(process.stdin)) {
  const files = works.map(([name, text], i) => new File(`${i}/${name}`, text));
  const table = files.map(() => files.map(() => 0));
  for (const pair of (await new Dolos().analyze(files)).allPairs()) {
    const [a, b] = [pair.leftFile, pair.rightFile].map((file) => Number.parseInt(file.path, 10));
    table[a][b] = table[b][a] = pair.similarity;
  }
  similarities.push(table);
}
const { user, system } = process.cpuUsage();
console.log(JSON.stringify({ similarities, seconds: (user + system) / 1e6 }));

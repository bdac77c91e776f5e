"""The npm package's match, in Node. Its searching requests go to a worker."""

from browsing import built

PROGRAM = """
import { createInterface } from "node:readline";

const match = (await (await import(process.argv[1])).load()).newMatch();
for await (const line of createInterface({ input: process.stdin })) {
  const { method, params } = JSON.parse(line);
  const way = ["think", "hint", "review"].includes(method) ? "requestInWorker" : "request";
  try {
    console.log(JSON.stringify({ result: await match[way](method, params) }));
  } catch ({ code }) {
    console.log(JSON.stringify({ error: { data: { code } } }));
  }
}"""


def node_command():
    return "node", "--input-type=module", "--eval", PROGRAM, (built("js") / "index.js").as_uri()

"""Running a piece of JavaScript with the npm package, in Node or in Chromium."""

import json
import subprocess

# The body of a function of `tacta` and `given`. `failure` tells what a call throws.
FUNCTION = """async (load, given) => {
  const tacta = await load();
  const failure = async (call) => {
    try { await call(); } catch (error) { return [error.name, error.code ?? null, error.message]; }
  };
  const answer = await (async () => { BODY })();
  return JSON.stringify(answer ?? null, (_, value) =>
    typeof value === "bigint" ? `${value}` : ArrayBuffer.isView(value) ? [...value] : value);
}"""


def node(*arguments, stdin=None, cwd=None):
    run = subprocess.run(
        ["node", *arguments], input=stdin, cwd=cwd, capture_output=True, text=True, timeout=300
    )
    assert (run.returncode, run.stderr) == (0, "")
    return run.stdout


def in_node(package, body, given=None, flags=()):
    program = f"""import {{ load }} from "{(package / "index.js").as_uri()}";
        console.log(await ({FUNCTION.replace("BODY", body)})(load, {json.dumps(given)}));"""
    return json.loads(node("--input-type=module", *flags, stdin=program))


def in_page(page, body, given=None):
    program = f"""async (given) =>
        ({FUNCTION.replace("BODY", body)})((await import("/index.js")).load, JSON.parse(given))"""
    return json.loads(page.evaluate(program, json.dumps(given)))


def plain(value):
    return json.loads(json.dumps(value))

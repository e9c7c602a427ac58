// The installed package in a web page, as a game would load it. The argument is the folder that has node_modules.
const assert = require("node:assert/strict");
const { once } = require("node:events");
const fs = require("node:fs");
const http = require("node:http");
const path = require("node:path");
const { launch } = require("../browser/support");

const types = { ".js": "text/javascript", ".wasm": "application/wasm" };

const server = http.createServer((request, response) => {
  const type = types[path.extname(request.url)];
  response.setHeader("Content-Type", type ?? "text/html");
  response.end(type && fs.readFileSync(path.join(process.argv[2], "node_modules/tileproof", request.url)));
});

async function hintBy(script) {
  const engine = await (await import(script)).load();
  return engine.start(engine.deal({ game: "link", deck: ["A"], grid: ["? ?"] })).hint();
}

async function main() {
  await once(server.listen(0, "127.0.0.1"), "listening");
  for (const name of ["chromium", "firefox"]) {
    const browser = await launch(name);
    try {
      const page = await browser.newPage();
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      for (const script of ["/index.js", "/runtime.js"])
        assert.deepEqual(await page.evaluate(hintBy, script), { verdict: "solvable", move: "0,0-0,1" });
    } finally {
      await browser.close();
    }
  }
}

main().finally(() => server.close());

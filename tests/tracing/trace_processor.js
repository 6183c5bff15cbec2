// Runs the WebAssembly build of Perfetto's trace processor, as its web UI does in a worker.
// Usage: node trace_processor.js UI_FOLDER REQUESTS REPLIES, which are files in Perfetto's RPC protocol.
const fs = require("fs");
const path = require("path");
const vm = require("vm");

const [folder, requestFile, replyFile] = process.argv.slice(2);
const replies = [];
const port = {postMessage: (bytes) => replies.push(bytes)};

// What the engine expects of a worker's global scope.
class XMLHttpRequest {
  open(method, file) {
    this.response = fs.readFileSync(path.join(folder, file));
  }
  send() {}
}
Object.assign(globalThis, {self: globalThis, location: {href: ""}, WorkerGlobalScope: class {}, XMLHttpRequest});
globalThis.fetch = async (file) =>
  new Response(fs.readFileSync(path.join(folder, file)), {headers: {"Content-Type": "application/wasm"}});

const engine = fs.readFileSync(path.join(folder, "engine_bundle.js"), "utf8");
// Hiding `process` keeps the engine from noticing that this is not a browser.
vm.runInThisContext(`(function (process) {${engine}\n})`)(undefined);
self.onmessage({data: port});

process.once("beforeExit", () => {
  port.onmessage({data: new Uint8Array(fs.readFileSync(requestFile))});
  fs.writeFileSync(replyFile, Buffer.concat(replies));
});

// The studio as one file, opened from disk and handed a folder. TILEPROOF_STUDIO names the file.
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { Designer, downloads } = require("./support");

class LoneDesigner extends Designer {
  async welcome() {
    await this.page.goto("about:blank");
    await this.page.goto(pathToFileURL(process.env.TILEPROOF_STUDIO).href);
    await this.sees("#welcome");
  }

  async visit(hash) {
    await this.welcome();
    await this.page.evaluate((own) => history.replaceState(null, "", own), hash || "#");
    await this.hand(this.studio.folder);
  }

  async choose(button, ...files) {
    await this.click(button);
    await (await this.page.$("#chooser")).uploadFile(...files);
  }
}

/** Files are dropped on the page, and saved in place. */
class ChromiumDesigner extends LoneDesigner {
  async hand(...files) {
    const hasHiddenNames = fs.readdirSync(this.studio.folder).some((name) => name.includes("<"));
    if (hasHiddenNames) return this.choose("#open-copy", ...files);
    const session = await this.page.createCDPSession();
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    await session.detach();
  }
}

/** In the page. Fills the chooser as Firefox does with a folder, which its driver cannot choose. */
function chooseFolder(files) {
  const transfer = new DataTransfer();
  for (const [name, bytes] of files) {
    const file = new File([Uint8Array.from(bytes)], name.split("/").at(-1));
    transfer.items.add(Object.defineProperty(file, "webkitRelativePath", { value: name }));
  }
  const chooser = document.querySelector("#chooser");
  chooser.files = transfer.files;
  chooser.dispatchEvent(new Event("change"));
}

/** Its driver cannot drop files, so they are chosen. What is saved is downloaded, and then put in the folder. */
class FirefoxDesigner extends LoneDesigner {
  async hand(...paths) {
    if (fs.statSync(paths[0]).isFile()) return this.choose("#open-files", ...paths);
    const files = fs
      .readdirSync(paths[0], { recursive: true })
      .filter((name) => fs.statSync(path.join(paths[0], name)).isFile())
      .map((name) => [`${path.basename(paths[0])}/${name}`, [...fs.readFileSync(path.join(paths[0], name))]]);
    if (files.length === 0) return this.click("#start-empty");
    await this.click("#open-folder");
    await this.page.evaluate(chooseFolder, files);
  }

  async saved(file) {
    await super.saved(file);
    const download = path.join(downloads, path.basename(file));
    await this.until(
      () => fs.statSync(download, { throwIfNoEntry: false })?.size,
      (size) => size > 0,
      `waited for ${file} to be downloaded`,
    );
    fs.renameSync(download, path.join(this.studio.folder, file));
  }
}

module.exports = { loneDesigners: { chromium: ChromiumDesigner, firefox: FirefoxDesigner } };

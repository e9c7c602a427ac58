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
}

/** Files are dropped on the page, and saved in place. */
class ChromiumDesigner extends LoneDesigner {
  async hand(...files) {
    const session = await this.page.createCDPSession();
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await session.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
    await session.detach();
  }
}

/** Nothing can drop a file on Firefox, so they are chosen. What is saved is downloaded, and then put in the folder. */
class FirefoxDesigner extends LoneDesigner {
  async hand(...files) {
    const isFolder = fs.statSync(files[0]).isDirectory();
    if (isFolder && fs.readdirSync(files[0]).length === 0) return this.click("#start-empty");
    await this.click(isFolder ? "#open-folder" : "#open-files");
    await (await this.page.$("#chooser")).uploadFile(...files);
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

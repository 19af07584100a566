// Runs the packaged extension in code-server, which is VS Code in a browser, on a free port of this machine.
import { execFileSync, spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const patience = Number(process.env.LLEGAL_E2E_PATIENCE ?? 60) * 1000;
const extensionRoot = path.resolve(new URL("..", import.meta.url).pathname);

function onPath(name) {
  return (process.env.PATH ?? "").split(path.delimiter).map((dir) => path.join(dir, name)).find((file) => fs.existsSync(file));
}

const prefix = process.env.CODE_SERVER_PREFIX ?? "";
const entry = path.join(prefix, "share/code-server/out/node/entry.js");
const browserPath = process.env.CHROMIUM ?? onPath("chromium");
const vsix = path.join(extensionRoot, "llegal.vsix");

/** Why the tests cannot run, or undefined. */
export const missing = [
  [!fs.existsSync(entry), "CODE_SERVER_PREFIX does not name a conda environment with code-server"],
  [!browserPath, "chromium is not on PATH, and CHROMIUM is not set"],
  [!fs.existsSync(vsix), "llegal.vsix is not built: run make vsix"],
].find(([lacking]) => lacking)?.[1];

export async function eventually(what, check) {
  for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(200)) {
    if (await check()) {
      return;
    }
  }
  throw new Error(`timed out waiting until ${what}`);
}

const userSettings = {
  "workbench.startupEditor": "none",
  "workbench.colorTheme": "Dark Modern",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "files.autoSave": "off",
  "editor.minimap.enabled": false,
  "extensions.autoCheckUpdates": false,
};

export class Workbench {
  async start() {
    this.root = fs.mkdtempSync(path.join(os.tmpdir(), "llegal-e2e-"));
    this.folder = path.join(this.root, "shaders");
    const at = (name) => path.join(this.root, name);
    fs.mkdirSync(path.join(this.folder, ".vscode"), { recursive: true });
    fs.mkdirSync(at("data/User"), { recursive: true });
    fs.writeFileSync(at("config.yaml"), "auth: none\n");
    fs.writeFileSync(at("data/User/settings.json"), JSON.stringify(userSettings));
    this.configure({});
    const node = path.join(prefix, "bin/node");
    const common = [entry, "--config", at("config.yaml"), "--user-data-dir", at("data"), "--extensions-dir", at("extensions")];
    const env = { ...process.env, XDG_DATA_HOME: at("xdg"), EXTENSIONS_GALLERY: "{}" };
    execFileSync(node, [...common, "--install-extension", vsix], { env, stdio: "pipe" });
    const flags = ["--bind-addr", "127.0.0.1:0", "--disable-telemetry", "--disable-update-check", "--disable-workspace-trust", "--disable-proxy"];
    this.server = spawn(node, [...common, ...flags], { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
    let output = "";
    this.server.stdout.on("data", (data) => (output += data));
    await eventually("code-server listens", () => (this.host = /http:\/\/(127\.0\.0\.1:\d+)/.exec(output)?.[1]));
    const args = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-background-networking", "--disable-component-update"];
    this.browser = await chromium.launch({ executablePath: browserPath, args });
    this.page = await this.browser.newPage({ viewport: { width: 1360, height: 760 } });
    this.page.setDefaultTimeout(patience);
    await this.page.goto(`http://${this.host}/?folder=${this.folder}`);
    await this.page.locator(".explorer-folders-view").waitFor();
    await this.command("View: Close Primary Side Bar");
  }

  async stop() {
    await this.browser?.close();
    if (this.server) {
      process.kill(-this.server.pid, "SIGKILL");
    }
    fs.rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Replaces the workspace's settings, which VS Code watches. */
  configure(settings) {
    fs.writeFileSync(path.join(this.folder, ".vscode/settings.json"), JSON.stringify(settings));
  }

  async choose(typed, row) {
    await this.page.locator(".quick-input-box input").fill(typed);
    await this.page.locator(".quick-input-list .monaco-list-row", { hasText: row }).first().click();
  }

  async command(name) {
    await this.page.keyboard.press("F1");
    await this.choose(`>${name}`, name);
  }

  async open(name, text) {
    this.file = path.join(this.folder, name);
    fs.writeFileSync(this.file, text);
    await this.command("View: Close All Editor Groups");
    await this.reopen();
  }

  /** Shows the file that was last opened. */
  async reopen() {
    const name = path.basename(this.file);
    await this.page.keyboard.press("F1");
    await this.choose(this.file, name);
    await this.page.locator(".tab.active", { hasText: name, hasNotText: "↔" }).waitFor();
    await this.page.locator(".view-line").first().waitFor();
  }

  async goTo(line, column) {
    await this.page.keyboard.press("Control+G");
    await this.choose(`:${line}:${column}`, `line ${line}`);
    await this.status(`Ln ${line}, Col ${column}`).waitFor();
  }

  status(text) {
    return this.page.locator(".statusbar-item", { hasText: text });
  }

  squiggles(count) {
    return eventually(`there are ${count} squiggles`, async () => (await this.page.locator(".squiggly-warning").count()) === count);
  }

  /** Saves until the file on disk holds the text, and returns the file. */
  async saved(text) {
    await eventually(`the saved file holds ${text}`, async () => {
      await this.page.keyboard.press("Control+S");
      return fs.readFileSync(this.file, "utf8").includes(text);
    });
    return fs.readFileSync(this.file, "utf8");
  }

  async screenshot(name) {
    await sleep(500); // for animations
    await this.page.screenshot({ path: path.join(extensionRoot, "screenshots", `${name}.png`) });
  }
}

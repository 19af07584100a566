// Runs the packaged extension in code-server, which is VS Code in a browser, on a free port of this machine.
import { execFileSync, spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, errors } from "playwright-core";

const patience = Number(process.env.LLEGAL_E2E_PATIENCE ?? 120) * 1000;
const extensionRoot = path.resolve(new URL("..", import.meta.url).pathname);

export function onPath(name) {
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
  for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(100)) {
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
  "security.workspace.trust.startupPrompt": "always",
  "workbench.quickOpen.closeOnFocusLost": false,
  "workbench.reduceMotion": "on",
  "editor.cursorBlinking": "solid",
  "git.enabled": false,
};

export class Workbench {
  async start() {
    this.root = fs.mkdtempSync(path.join(os.tmpdir(), "llegal-e2e-"));
    const at = (name) => path.join(this.root, name);
    fs.mkdirSync(at("data/User"), { recursive: true });
    fs.writeFileSync(at("config.yaml"), "auth: none\n");
    fs.mkdirSync(at("programs"));
    const tools = Object.fromEntries(["llc", "spirv-val", "llvm-dis", "lit"].map((name) => [name, at(`programs/${name}`)]));
    fs.writeFileSync(at("data/User/settings.json"), JSON.stringify(userSettings));
    // To VS Code this machine is a remote one, whose paths are not among the user's settings.
    fs.mkdirSync(at("data/Machine"));
    fs.writeFileSync(at("data/Machine/settings.json"), JSON.stringify({ "llegal.tools": tools, "llegal.llvmScripts": at("programs") }));
    const node = path.join(prefix, "bin/node");
    const common = [entry, "--config", at("config.yaml"), "--user-data-dir", at("data"), "--extensions-dir", at("extensions")];
    const env = { ...process.env, XDG_DATA_HOME: at("xdg"), EXTENSIONS_GALLERY: "{}" };
    execFileSync(node, [...common, "--install-extension", vsix], { env, stdio: "pipe" });
    const flags = ["--bind-addr", "127.0.0.1:0", "--disable-telemetry", "--disable-update-check", "--disable-proxy"];
    this.server = spawn(node, [...common, ...flags], { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
    let output = "";
    this.server.stdout.on("data", (data) => (output += data));
    await eventually("code-server listens", () => (this.host = /http:\/\/(127\.0\.0\.1:\d+)/.exec(output)?.[1]));
    const args = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-background-networking", "--disable-component-update", "--disable-gpu"];
    this.browser = await chromium.launch({ executablePath: browserPath, args });
    this.page = await this.browser.newPage({ viewport: { width: 1360, height: 760 } });
    this.page.setDefaultTimeout(patience);
    await this.enter("shaders", { trusted: true });
  }

  /** Opens a new folder as the workspace, which starts the extension afresh. */
  async enter(name, { trusted, settings = {} }) {
    this.folder = path.join(this.root, name);
    fs.mkdirSync(path.join(this.folder, ".vscode"), { recursive: true });
    this.configure(settings);
    await this.page.goto(`http://${this.host}/?folder=${this.folder}`);
    await this.page.locator(".monaco-dialog-box .monaco-button", { hasText: trusted ? "Yes, I trust" : "No, I don't" }).click();
    await this.page.locator(".monaco-dialog-box").waitFor({ state: "detached" });
    await this.status("Restricted Mode").waitFor({ state: trusted ? "detached" : "visible" });
    await this.page.locator(".explorer-folders-view").waitFor();
    await this.command("View: Close Primary Side Bar");
  }

  async reload() {
    const loaded = this.page.waitForEvent("load");
    await this.command("Developer: Reload Window");
    await loaded;
    await this.page.locator(".statusbar-item").first().waitFor();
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
    this.settings = settings;
    this.write(".vscode/settings.json", JSON.stringify(settings));
  }

  /** Writes a file of the workspace, and returns its path. */
  write(name, content, options) {
    const file = path.join(this.folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content, options);
    return file;
  }

  /** Writes a shell script where the machine's settings expect a tool. Unlike a change of the settings, that holds at once. */
  program(name, body) {
    return this.write(`../programs/${name}`, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  }

  /** The server inside the installed extension. */
  get bundledServer() {
    const extensions = path.join(this.root, "extensions");
    return path.join(extensions, fs.readdirSync(extensions).find((name) => name.startsWith("llegal.")), "server/llegal");
  }

  /** What the extension has logged since it last started. */
  log() {
    const logs = path.join(this.root, "data/logs");
    const files = fs.readdirSync(logs, { recursive: true }).filter((name) => path.basename(name) === "llegal.log");
    return files.length === 0 ? "" : fs.readFileSync(path.join(logs, files.sort((a, b) => a.localeCompare(b, "en", { numeric: true })).at(-1)), "utf8");
  }

  row(text) {
    return this.page.locator(".quick-input-list .monaco-list-row:visible", { hasText: text }).first();
  }

  async choose(typed, row) {
    await this.page.locator(".quick-input-box input").fill(typed);
    await this.row(row).click();
  }

  /**
   * Repeats an attempt until it does not time out. A palette, a hover or a menu holds what there was when it opened, and any event
   * may close it. Each try may take twice as long as the last, so a slow machine gets there too.
   */
  async retry(what, attempt) {
    let timeout = 1500;
    await eventually(what, async () => {
      timeout *= 2;
      try {
        await attempt({ timeout });
        return true;
      } catch (error) {
        if (!(error instanceof errors.TimeoutError)) {
          throw error;
        }
        await this.page.keyboard.press("Escape");
        return false;
      }
    });
  }

  /** Repeats an action, which must do no harm if it comes twice, until something shows. */
  insist(shown, action) {
    return this.retry(`${shown} shows`, async (limit) => {
      await action(limit);
      await shown.waitFor(limit);
    });
  }

  async quickly(typed, row) {
    await this.insist(this.row(row), async (limit) => {
      await this.page.keyboard.press({ ">": "F1", ":": "Control+G" }[typed[0]] ?? "Control+P"); // listing the commands is slow
      await this.page.locator(".quick-input-box input").fill(typed, limit);
    });
    await this.row(row).click();
  }

  command(name) {
    return this.quickly(`>${name}`, name);
  }

  async closeAll() {
    await this.command("View: Close All Editor Groups");
    await this.page.locator(".tab").first().waitFor({ state: "detached" });
  }

  async open(name, text) {
    this.file = this.write(name, text);
    await this.closeAll();
    await this.reopen();
  }

  /** Shows the file that was last opened. */
  async reopen() {
    const name = path.basename(this.file);
    await this.quickly(this.file, name);
    await this.page.locator(".tab.active", { hasText: name, hasNotText: "↔" }).waitFor();
    await this.page.locator(".editor-instance .monaco-editor.focused .view-line").first().waitFor();
  }

  async goTo(line, column) {
    await this.quickly(`:${line}:${column}`, `line ${line}`);
    await this.status(`Ln ${line}, Col ${column}`).waitFor();
    await this.page.locator(".editor-instance .monaco-editor.focused").waitFor();
  }

  /** Shows the hover at the cursor. */
  hover(text) {
    return this.insist(this.page.locator(".monaco-hover:not(.hidden)", { hasText: text }), () => this.command("Show or Focus Hover"));
  }

  /** Takes a code action at the cursor. */
  async codeAction(title) {
    const rows = this.page.locator(".action-widget .monaco-list-row");
    await this.insist(rows.filter({ hasText: title }).first(), () => this.page.keyboard.press("Control+."));
    await eventually(`${title} is chosen`, async () => {
      const isChosen = (await rows.and(this.page.locator(".focused")).innerText()).includes(title);
      await this.page.keyboard.press(isChosen ? "Enter" : "ArrowDown");
      return isChosen;
    });
  }

  line(text) {
    return this.page.locator(".editor-instance .view-line", { hasText: text }).first();
  }

  toast(text) {
    return this.page.locator(".notification-toast", { hasText: text }).first();
  }

  /** The page in the webview that was opened last. */
  get webview() {
    return this.page.locator("iframe.webview.ready").last().contentFrame().frameLocator("#active-frame");
  }

  status(text) {
    return this.page.locator(".statusbar-item", { hasText: text });
  }

  squiggles(count, severity = "warning") {
    return eventually(`there are ${count} squiggles`, async () => (await this.page.locator(`.squiggly-${severity}`).count()) === count);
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
    await this.page.screenshot({ path: path.join(extensionRoot, "screenshots", `${name}.png`), animations: "disabled" });
  }

  /** Takes a screenshot in each theme. `inLight` runs while the light one is on. */
  async screenshots(name, inLight) {
    const { settings } = this;
    await this.screenshot(`${name}-dark`);
    this.configure({ ...settings, "workbench.colorTheme": "Light Modern" });
    await this.page.locator(".monaco-workbench.vs").waitFor();
    await inLight?.();
    await this.screenshot(`${name}-light`);
    this.configure(settings);
    await this.page.locator(".monaco-workbench.vs-dark").waitFor();
  }
}

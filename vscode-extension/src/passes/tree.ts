import * as vscode from "vscode";
import { counted, inert } from "../text";
import { type Finding, matters, type Pass, type Unit } from "./model";

export type Row =
  | { kind: "unit"; unit: Unit }
  | { kind: "pass"; unit: Unit; pass: Pass }
  | { kind: "finding"; unit: Unit; pass: Pass; finding: Finding; brought: boolean };

const severities = ["error", "warning", "hint"] as const;

const severityIcons = {
  error: new vscode.ThemeIcon("error", new vscode.ThemeColor("problemsErrorIcon.foreground")),
  warning: new vscode.ThemeIcon("warning", new vscode.ThemeColor("problemsWarningIcon.foreground")),
  hint: new vscode.ThemeIcon("lightbulb"),
};
const removedIcon = new vscode.ThemeIcon("check", new vscode.ThemeColor("testing.iconPassed"));

/** With more functions than this, only those that got an error or a warning start expanded. */
const fewUnits = 3;

/** The rows of the pass view: functions, their passes, and the findings that each pass brought or removed. */
export class PassTree implements vscode.TreeDataProvider<Row> {
  private readonly changed = new vscode.EventEmitter<undefined>();
  readonly onDidChangeTreeData = this.changed.event;
  units: Unit[] = [];
  showsUnchanged = false;

  update(change: Partial<Pick<PassTree, "units" | "showsUnchanged">>): void {
    Object.assign(this, change);
    this.changed.fire(undefined);
  }

  shownPasses(unit: Unit): Pass[] {
    return this.showsUnchanged ? unit.passes : unit.passes.filter((pass) => pass.first === true || matters(pass));
  }

  getChildren(row?: Row): Row[] {
    switch (row?.kind) {
      case undefined:
        return this.units.filter((unit) => this.showsUnchanged || unit.passes.some(matters)).map((unit) => ({ kind: "unit", unit }));
      case "unit":
        return this.shownPasses(row.unit).map((pass) => ({ kind: "pass", unit: row.unit, pass }));
      case "pass":
        return [
          ...row.pass.brought.map((finding): Row => ({ ...row, kind: "finding", finding, brought: true })),
          ...row.pass.removed.map((finding): Row => ({ ...row, kind: "finding", finding, brought: false })),
        ];
      case "finding":
        return [];
    }
  }

  getParent(row: Row): Row | undefined {
    if (row.kind === "finding") {
      return { kind: "pass", unit: row.unit, pass: row.pass };
    }
    return row.kind === "pass" ? { kind: "unit", unit: row.unit } : undefined;
  }

  getTreeItem(row: Row): vscode.TreeItem {
    switch (row.kind) {
      case "unit":
        return unitItem(row.unit, this.units.length <= fewUnits);
      case "pass":
        return Object.assign(passItem(row.unit, row.pass), { command: { title: "Show Diff", command: "llegal.passes.showDiff", arguments: [row] } });
      case "finding":
        return Object.assign(findingItem(row.finding, row.brought), { command: { title: "Show in Dump", command: "llegal.passes.showInDump", arguments: [row] } });
    }
  }
}

function item(label: string, fields: Partial<vscode.TreeItem>): vscode.TreeItem {
  return Object.assign(new vscode.TreeItem(inert(label)), fields);
}

function unitItem({ name, passes }: Unit, alwaysExpanded: boolean): vscode.TreeItem {
  const worst = worstOf(passes.flatMap((pass) => pass.brought));
  const expanded = alwaysExpanded || (worst !== undefined && worst !== "hint");
  const later = passes.filter((pass) => !pass.first);
  return item(name, {
    id: name,
    description: `changed by ${later.filter((pass) => pass.changed).length} of ${counted(later.length, "pass", "passes")}`,
    iconPath: new vscode.ThemeIcon(name.startsWith("@") ? "symbol-function" : "symbol-module", worst && severityIcons[worst].color),
    collapsibleState: expanded ? vscode.TreeItemCollapsibleState.Expanded : vscode.TreeItemCollapsibleState.Collapsed,
  });
}

function passItem(unit: Unit, { id, name, first, changed, brought, removed }: Pass): vscode.TreeItem {
  const worst = worstOf(brought);
  const description = [...tally("+", brought), ...tally("−", removed)].join(", ") || (changed || first ? "" : "no change");
  const quietIcon = removed.length > 0 ? removedIcon : new vscode.ThemeIcon(first ? "file" : changed ? "diff-modified" : "dash");
  const { None, Collapsed, Expanded } = vscode.TreeItemCollapsibleState;
  const findings = brought.length + removed.length;
  return item(name, {
    id: `${unit.name} ${id}`,
    description,
    tooltip: [name, description].filter(Boolean).join(": "),
    contextValue: "pass",
    iconPath: worst ? severityIcons[worst] : quietIcon,
    collapsibleState: findings === 0 ? None : findings <= 5 ? Expanded : Collapsed,
  });
}

function findingItem({ rule, severity, message }: Finding, brought: boolean): vscode.TreeItem {
  return item(`${brought ? "+" : "−"} ${rule}`, {
    description: inert(message),
    tooltip: `${brought ? "Brought" : "Removed"} ${severity} ${rule}: ${message}`,
    contextValue: "finding",
    iconPath: brought ? severityIcons[severity] : removedIcon,
  });
}

function worstOf(findings: Finding[]): Finding["severity"] | undefined {
  return severities.find((severity) => findings.some((finding) => finding.severity === severity));
}

function tally(sign: string, findings: Finding[]): string[] {
  return severities.flatMap((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count === 0 ? [] : [sign + counted(count, severity)];
  });
}

import * as vscode from "vscode";
import type { Pick, Toolchain } from "./messages";

interface Option extends vscode.QuickPickItem {
  /** Empty for the automatic choice, and missing for one that is to be typed. */
  value?: string;
}

interface Question {
  title: string;
  options: [value: string, description: string][];
  /** What the user may type instead. */
  other?: { label: string; example: string };
}

const questions: Record<keyof Pick, Question> = {
  target: {
    title: "Target triple",
    options: [
      ["dxil-pc-shadermodel6.6-compute", "DXIL compute shader"],
      ["dxil-pc-shadermodel6.6-pixel", "DXIL pixel shader"],
      ["dxil-pc-shadermodel6.3-library", "DXIL library"],
      ["dxil-pc-shadermodel6.9-library", "DXIL library with native vectors"],
      ["dxil-ms-dx", "final DXIL, as dxc prints it"],
      ["spirv64-unknown-unknown", "SPIR-V for OpenCL, 64-bit"],
      ["spirv32-unknown-unknown", "SPIR-V for OpenCL, 32-bit"],
      ["spirv-unknown-vulkan1.3-compute", "SPIR-V for Vulkan"],
    ],
    other: { label: "Another triple...", example: "dxil-pc-shadermodel6.8-mesh" },
  },
  llvm: {
    title: "LLVM release",
    options: [["23", ""], ["22", ""], ["22,23", "either"]],
    other: { label: "Another release...", example: "19" },
  },
  optLevel: {
    title: "Optimization level",
    options: [["0", "-O0"], ["1", "-O1"], ["2", "-O2, llc's default"], ["3", "-O3"], ["0,2", "either -O0 or -O2"]],
  },
  consumer: {
    title: "Consumer",
    options: [["llc", "LLVM's back end"], ["llvm-spirv", "the Khronos translator, for kernels"], ["llc,llvm-spirv", "either"]],
  },
};

/** Asks for a target, or for one part of the toolchain, and returns that one change. What is picked now has a mark. */
export async function askForPick(picked: Pick, current: Toolchain | undefined): Promise<Pick | undefined> {
  const parts = (["llvm", "optLevel", "consumer"] as const).map((part) => ({
    label: `${questions[part].title}...`,
    description: current?.[part].join(" or ") ?? "",
    iconPath: mark(Boolean(picked[part])),
    part,
  }));
  const items: (Option & { part?: keyof Pick })[] = [separator("target"), ...optionsOf(questions.target, picked.target), separator("toolchain"), ...parts];
  const chosen = await vscode.window.showQuickPick(items, { title: "Check this file for", matchOnDescription: true });
  const part = chosen?.part ?? "target";
  const question = questions[part];
  const option = chosen?.part ? await vscode.window.showQuickPick(optionsOf(question, picked[part]), { title: question.title, matchOnDescription: true }) : chosen;
  if (option === undefined) {
    return undefined;
  }
  const value = option.value ?? (await vscode.window.showInputBox({ title: question.title, placeHolder: question.other?.example ?? "" }));
  return value === undefined ? undefined : { [part]: value };
}

function optionsOf({ options, other }: Question, picked = ""): Option[] {
  const listed: Question["options"] = [["", "from the settings, the file or llegal.toml"], ...options];
  if (!listed.some(([value]) => value === picked)) {
    listed.push([picked, ""]);
  }
  return [
    ...listed.map(([value, description]) => ({ label: value || "Automatic", description, value, iconPath: mark(value === picked) })),
    ...(other ? [{ label: other.label, iconPath: mark(false) }] : []),
  ];
}

function mark(isPicked: boolean): vscode.ThemeIcon {
  return new vscode.ThemeIcon(isPicked ? "check" : "blank");
}

function separator(label: string): Option {
  return { label, kind: vscode.QuickPickItemKind.Separator };
}

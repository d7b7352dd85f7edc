// The builder in English and Chinese. The English of the page's fixed parts is in builder.html.

/** @typedef {"en" | "zh-CN"} Language */

/** @type {Record<Language, Record<string, string>>} */
const TEXT = {
  en: {
    "game.menu": "All, with the menu",
    "preset.arcade": "Arcade",
    "preset.classic": "Classic",
    "preset.remix": "Remix",
    passing: "A score of {0} passes. The grade rises with the score, to 100% at {1}.",
    "sample.score": "Your last run in step 2 scored {0}.",
    copied: "Copied",
    selected: "Selected: press Ctrl+C to copy",
    packing: "Packing…",
    saved: "Made {0}",
    "problem.whole": "{0}: give a whole number from {1} to {2}.",
    "problem.number": "{0}: give a number from {1} to {2}.",
    "problem.game": "A graded activity needs one game. Choose it in step 1.",
    "problem.bundle": "Plain trunk serve cannot make this download. Install Node, and run scripts/serve instead.",
    "problem.download": "The download could not be made: {0}",
  },
  "zh-CN": {
    title: "把游戏放进你的课程 · Stepcade",
    "nav.play": "开始玩",
    "nav.lessons": "课程",
    "nav.embed": "嵌入",
    "nav.verify": "核验回放",
    heading: "把游戏放进你的课程",
    lead: "设置好，试一试，再带走：一行 HTML、一个文件，或一项计分活动。",
    "step.choose": "设置",
    "step.try": "试玩",
    "step.take": "带走",
    game: "游戏",
    "game.menu": "全部（带菜单）",
    preset: "预设",
    "preset.arcade": "街机",
    "preset.classic": "经典",
    "preset.remix": "变奏",
    seed: "种子",
    "seed.hint": "填了种子，每个人的关卡都相同。",
    language: "语言",
    "language.auto": "跟随玩家",
    lab: "实验室工具",
    "lab.timeline": "时间轴",
    "lab.tuning": "调参滑块",
    "lab.hitboxes": "碰撞框",
    "lab.states": "状态",
    "lab.loop": "游戏循环",
    "lab.bot": "机器人",
    sound: "声音",
    muted: "开始时静音",
    tuning: "参数",
    reset: "恢复预设值",
    kind: "形式",
    "kind.iframe": "Iframe",
    "kind.tag": "标签",
    "kind.link": "链接",
    "kind.file": "单个文件",
    "kind.scorm": "SCORM",
    "about.iframe": "适用于 Canvas、Moodle 等带 HTML 视图的编辑器，粘贴进去即可。",
    "about.tag": "适用于允许脚本的页面：普通 HTML、MkDocs、mdBook、reveal.js。一个脚本可供多个游戏使用。",
    "about.link": "按当前设置单独打开游戏。",
    "about.file": "一个 HTML 文件，不需要服务器，也不需要网络。可以上传、用邮件发送，或直接从磁盘打开。",
    "about.scorm": "SCORM 1.2 课件包，会把每位学生的最好成绩写入成绩册。直接上传 zip 文件即可。借助实验室工具的一局不计成绩。",
    height: "高度（像素）",
    fullMarks: "满分所需的得分",
    passMark: "及格线（%）",
    passing: "得分达到 {0} 即及格。成绩随得分提高，得分 {1} 为 100%。",
    sample: "想知道多少分合适，可以先在第 2 步玩一局。",
    "sample.score": "你在第 2 步的上一局得了 {0} 分。",
    local: "这个地址只在本机有效。要给学生使用，请打开已发布网站上的这个页面，或改用单个文件、SCORM 课件包。",
    copy: "复制",
    copied: "已复制",
    selected: "已选中，请按 Ctrl+C 复制",
    download: "下载",
    packing: "正在打包…",
    saved: "已生成 {0}",
    "problem.whole": "{0}：请填写 {1} 到 {2} 之间的整数。",
    "problem.number": "{0}：请填写 {1} 到 {2} 之间的数。",
    "problem.game": "计分活动需要指定一个游戏，请在第 1 步中选择。",
    "problem.bundle": "只用 trunk serve 无法生成这个文件。请安装 Node，然后改为运行 scripts/serve。",
    "problem.download": "无法生成下载文件：{0}",
  },
};

const wanted = new URLSearchParams(location.search).get("lang") || navigator.language;
/** @type {Language} */
export const language = /^zh/i.test(wanted) ? "zh-CN" : "en";

/**
 * @param {string} key
 * @param {(string | number)[]} values For {0}, {1} and so on.
 * @returns {string | undefined}
 */
export function say(key, ...values) {
  return TEXT[language][key]?.replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}

export function translatePage() {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = say(element.getAttribute("data-text") ?? "") ?? element.textContent;
  }
  for (const link of document.querySelectorAll(".site-header a:not(.language)")) {
    const page = link.getAttribute("href") ?? "";
    // The lessons have a folder for each language, where the other pages take a parameter.
    const lessons = language === "en" ? page : page.replace("/", `/${language}/`);
    link.setAttribute("href", page.startsWith("lessons/") ? lessons : `${page}?lang=${language}`);
  }
}
